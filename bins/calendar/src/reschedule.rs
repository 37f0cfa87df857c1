//! `calendar reschedule`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use calendar::Outcome;
use calendar::report::SolutionReport;
use cli_common::{Status, display, input, output};

use crate::inputs::{self, Settings};
use crate::outputs::{Outputs, Times};
use crate::search::{self, Effort};

pub const EXAMPLES: &str = "\
Example, after adding a rule to league.toml:
  calendar reschedule league.toml season.xlsx --played 6 -o revised.xlsx -o season.ics";

#[derive(clap::Args)]
pub struct Reschedule {
    /// The league, with its new rules
    file: PathBuf,
    /// The schedule as it was published: CSV, xlsx or JSON
    schedule: PathBuf,
    /// How many rounds have been played, and so stay as they are
    #[arg(long, value_name = "ROUNDS")]
    played: usize,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    effort: Effort,
}

impl Reschedule {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.effort.time_limit.watchdog();
        let mut league = self.settings.load(Some(&self.file))?;
        self.outputs.assume_zone(&mut league)?;
        let published =
            inputs::read_listing(&self.schedule)?.schedule(&league).context(input::name_of(&self.schedule))?;
        ensure!(
            self.played <= league.rounds(),
            "--played is {}, and the season has {} rounds",
            self.played,
            league.rounds()
        );
        ensure!(
            league.is_dated() || published.fixtures().iter().all(|game| game.date.is_none()),
            "the schedule has dates and the league has none, so a moved game would lose its date: \
             give --first-day and --kick-off, or put them under [dates]"
        );
        let names_zone =
            published.fixtures().iter().any(|game| game.time_zone.is_some()) && !published.lacks_time_zone();
        let lacks_zone = published.lacks_time_zone() || (league.lacks_time_zone() && !names_zone);
        let _folder = self.outputs.check(&league, Times { lacks_zone, ..Times::of_league(&league) })?;
        let options = self.effort.options(watchdog);
        let mend = |progress: &(dyn Fn(_) + Sync)| calendar::reschedule(&published, self.played, &options, progress);
        let status = search::run(&self.outputs, mend, |solution, elapsed| {
            match &solution.outcome {
                Outcome::Solved(season) if season.schedule.games().len() < published.games().len() => {
                    let surplus = published.games().len() - season.schedule.games().len();
                    output::notice(format_args!("left out: {} that repeated a game", display::counted(surplus, "row")));
                }
                Outcome::Unsolvable | Outcome::Stopped(_) if league.is_dated() => {
                    output::notice(
                        "to put off a whole round, add its date to `skip` under [dates]; for single games, add `spare` dates",
                    );
                }
                _ => {}
            }
            SolutionReport::of_reschedule(solution, elapsed)
        })?;
        if status == Status::Answered && self.outputs.is_empty() && !self.outputs.json.get() {
            output::notice("nothing was written; give --output to keep the new schedule");
        }
        Ok(status)
    }
}
