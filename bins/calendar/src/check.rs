//! `calendar check`.

use calendar::Successor;
use calendar::report::AuditReport;
use cli_common::{Status, output};

use crate::inputs::Season;
use crate::outputs::{Outputs, Times};

pub const EXAMPLES: &str = "\
Examples:
  calendar check league.toml season.xlsx
  calendar check instance.xml solution.xml      RobinX, scored as by its validator
  calendar check league.toml answer.txt         clingo's output, with game(Host,Guest,Round)
  calendar check it.1.json                      with no league, only the round robin is checked
  calendar check league.toml edited.xlsx -o season.html -o season.ics --cards cards.html
  calendar check league.toml season.xlsx -o upload.csv --layout full-time

The status is 1 if a hard rule is broken. No calendar, card or platform file is then written.";

#[derive(clap::Args)]
#[command(override_usage = "calendar check [OPTIONS] [FILE] <SCHEDULE>")]
pub struct Arguments {
    #[command(flatten)]
    season: Season,
    #[command(flatten)]
    outputs: Outputs,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<Status> {
        let (mut league, listing) = self.season.load()?;
        self.outputs.assume_zone(&mut league)?;
        let schedule = self.season.schedule(&listing, &league)?.in_league_time();
        let is_dated = schedule.fixtures().iter().all(|fixture| fixture.date.is_some() || fixture.date_tbc);
        let times = Times { is_dated, lacks_zone: schedule.lacks_time_zone() };
        let _folder = self.outputs.check(&league, times, Successor::Copy(&schedule))?;
        schedule.notices().iter().for_each(output::notice);

        let mut audit = calendar::check(&schedule);
        calendar::check_asp(&schedule, &mut audit)?;
        match audit.infeasibility {
            0 => self.outputs.write(&schedule, &[])?,
            _ => self.outputs.write_unpublished(&schedule)?,
        }
        self.outputs.json.print(&AuditReport::new(&schedule, &audit))?;
        Ok(if audit.infeasibility == 0 { Status::Answered } else { Status::Refuted })
    }
}
