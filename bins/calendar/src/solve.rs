//! `calendar solve`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use calendar::report::SolutionReport;
use calendar::{League, Options, Schedule, Successor};
use cli_common::{Status, file, input, output};

use crate::inputs::{self, Settings};
use crate::outputs::{Outputs, Times};
use crate::search::{self, Effort, EncodingName};
use crate::seeds::Seeds;

pub const EXAMPLES: &str = "\
Examples:
  calendar solve                                the built-in league of 16 teams
  calendar solve teams.csv --first-day 2027-09-04 --kick-off 15:00 -o season.html
  calendar solve league.toml -o season.xlsx -o season.ics --team-calendars teams
  calendar solve instance.xml --time-limit 60 -o solution.xml
  calendar solve league.toml --budget 20 --seeds 8      the best of eight, the same on every run

A team list has the columns team, and perhaps division, city and ground. For rules, see `calendar init`.";

#[derive(clap::Args)]
pub struct Solve {
    /// A league file (TOML), a team list (CSV, xlsx or ods) or a RobinX instance; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    effort: Effort,
    /// Stop at the first season that meets the hard rules
    #[arg(long)]
    first: bool,
    /// Start from this schedule, valid or not; an .xml one may also be the output
    #[arg(long, value_name = "SCHEDULE")]
    start: Option<PathBuf>,
    /// Which ASP program does the work
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    encoding: EncodingName,
    #[command(flatten)]
    seeds: Seeds,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.effort.time_limit.watchdog();
        let mut league = self.settings.load(self.file.as_deref())?;
        self.outputs.assume_zone(&mut league)?;
        let start = self.start.as_deref().map(|path| read_start(path, &league)).transpose()?;
        let _folder = self.outputs.check(&league, Times::of_league(&league), Successor::Unrelated)?;
        file::check(self.outputs.files.iter().chain(&self.seeds.journal), self.outputs.json.get())?;
        let options = start.iter().fold(self.effort.options(watchdog).encoding(self.encoding.into()), Options::start);
        let options = if self.first { options.first_only() } else { options };
        let mut logged = Ok(());
        let status = search::run(
            &self.outputs,
            |progress| self.seeds.solve(&league, &options, progress, &mut logged),
            |solution, elapsed| SolutionReport::of_solve(solution, elapsed),
        )?;
        logged.context("the journal lacks some seeds, since it could not be written")?;
        Ok(status)
    }
}

fn read_start<'a>(path: &Path, league: &'a League) -> anyhow::Result<Schedule<'a>> {
    let read = || inputs::read_listing(path, None);
    // Any other format may hold dates and grounds that were set by hand, and only its games are used.
    let listing = if input::extension(path) == "xml" { input::replaceable(read) } else { read() }?;
    if let Some(work) = listing.work_lost(league, Successor::Unrelated, None) {
        output::notice(format_args!("--start takes only the games, and not {work}; `reschedule` keeps such work"));
    }
    listing.schedule(league).context(input::name_of(path))
}
