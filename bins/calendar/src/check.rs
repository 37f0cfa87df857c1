//! `calendar check`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use calendar::report::AuditReport;
use cli_common::{Status, input, output};

use crate::inputs::{self, Settings};
use crate::outputs::{Outputs, Times};

pub const EXAMPLES: &str = "\
Examples:
  calendar check league.toml season.xlsx
  calendar check instance.xml solution.xml      RobinX, scored as in ITC2021
  calendar check it.1.json                      with no league, only the round robin is checked
  calendar check league.toml edited.xlsx -o season.html -o season.ics

The status is 1 if a hard rule is broken.";

#[derive(clap::Args)]
#[command(override_usage = "calendar check [OPTIONS] [FILE] <SCHEDULE>")]
pub struct Arguments {
    /// A league file, a team list or a RobinX instance
    file: PathBuf,
    /// The schedule: CSV, xlsx, our JSON, a RobinX solution, or an openfootball season
    schedule: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    outputs: Outputs,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<Status> {
        let path = self.schedule.as_ref().unwrap_or(&self.file);
        ensure!(
            self.schedule.is_some() || self.settings.is_only_a_zone(),
            "the League flags need a league: name its file before the schedule"
        );
        let stated = self.schedule.is_some().then(|| self.settings.load(Some(&self.file))).transpose()?;
        let listing = inputs::read_listing(path)?;
        let unstated = || listing.league_in(self.settings.time_zone.as_deref());
        let mut league = stated.map_or_else(unstated, Ok).context(input::name_of(path))?;
        self.outputs.assume_zone(&mut league)?;
        let schedule = listing.schedule(&league).context(input::name_of(path))?.in_league_time();
        let is_dated = schedule.fixtures().iter().all(|fixture| fixture.date.is_some());
        let _folder = self.outputs.check(&league, Times { is_dated, lacks_zone: schedule.lacks_time_zone() })?;
        listing.notices(&schedule).iter().chain(&schedule.notices()).for_each(output::notice);

        let mut audit = calendar::check(&schedule);
        calendar::check_asp(&schedule, &mut audit)?;
        self.outputs.write(&schedule)?;
        self.outputs.json.print(&AuditReport::new(&schedule, &audit))?;
        Ok(if audit.infeasibility == 0 { Status::Answered } else { Status::Refuted })
    }
}
