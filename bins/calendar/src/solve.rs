//! `calendar solve` and `calendar reschedule`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use calendar::{Change, Encoding, Fixture, Options, Outcome, Solution, Violation};
use cli_common::progress::Progress;
use cli_common::{Status, arguments, input, outcome_name, output, table};
use serde::Serialize;

use crate::inputs::{self, Settings};
use crate::outputs::Outputs;
use crate::report;
use crate::saver::saving;

pub const SOLVE_EXAMPLES: &str = "\
Examples:
  calendar solve                                the built-in league of 16 teams
  calendar solve teams.csv --first-day 2027-09-04 --kick-off 15:00 -o season.html
  calendar solve league.toml -o season.xlsx -o season.ics --team-calendars teams
  calendar solve instance.xml --time-limit 60 -o solution.xml

A team list has the columns team, and perhaps city and ground. For rules, see `calendar init`.";

pub const RESCHEDULE_EXAMPLES: &str = "\
Example, after adding a rule to league.toml:
  calendar reschedule league.toml season.xlsx --played 6 -o revised.xlsx -o season.ics";

/// Each thread has its own copy of clingo, and beyond this they add more memory than speed.
const MOST_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum EncodingName {
    /// Constructions first, then more and more set free
    #[default]
    Staged,
    /// A round for each game and nothing else: the slow baseline
    Textbook,
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Staged => Self::Staged,
            EncodingName::Textbook => Self::Textbook,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
struct Effort {
    /// Stop after this long, with the best season so far
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Another seed draws another season
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most threads to use [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
}

impl Effort {
    fn options(&self) -> Options {
        let threads = self.threads.unwrap_or(arguments::threads_or_all(None).min(MOST_DEFAULT_THREADS));
        Options::default()
            .time_limit(self.time_limit)
            .seed(self.seed)
            .threads(threads)
            .cancel_on(cli_common::cancel_on_ctrl_c())
    }
}

#[derive(clap::Args)]
pub struct Solve {
    /// A league file (TOML), a team list (CSV or xlsx) or a RobinX instance; - is standard input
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
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let league = self.settings.load(self.file.as_deref())?;
        // Any other format may hold dates and grounds that were set by hand, and only its games are used.
        let start = self.start.iter().filter(|path| inputs::extension(path) != "xml");
        self.outputs.check(league.is_dated(), self.file.iter().chain(&self.settings.asp).chain(start))?;
        let options = self.effort.options().encoding(self.encoding.into());
        let mut options = if self.first { options.first_only() } else { options };
        if let Some(path) = &self.start {
            options = options.start(&inputs::read_listing(path)?.schedule(&league).context(input::name_of(path))?);
        }
        let (bar, started) = (Progress::spinner("looking for a first season"), Instant::now());
        let solution = saving(&self.outputs, |save| {
            calendar::solve(&league, &options, |best| {
                bar.say(report::progress(&best, false));
                save(best);
            })
        })?;
        drop(bar);
        deliver(&solution, &self.outputs, started.elapsed(), Task::Solve)
    }
}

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
        let league = self.settings.load(Some(&self.file))?;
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
            "the schedule has dates and the league has none, so a moved game would lose its date: give --first-day and --kick-off, or put them under [dates]"
        );
        self.outputs.check(league.is_dated(), [&self.file, &self.schedule])?;
        let (bar, started) = (Progress::spinner("looking for a repair"), Instant::now());
        let solution = saving(&self.outputs, |save| {
            calendar::reschedule(&published, self.played, &self.effort.options(), |best| {
                bar.say(report::progress(&best, true));
                save(best);
            })
        })?;
        drop(bar);
        match &solution.outcome {
            Outcome::Solved(season) if season.schedule.games().len() < published.games().len() => {
                let surplus = published.games().len() - season.schedule.games().len();
                output::notice(format_args!("left out: {} that repeated a game", table::counted(surplus, "row")));
            }
            Outcome::Unsolvable if league.is_dated() => {
                output::notice("to put off a whole round, add its date to `skip` under [dates]")
            }
            _ => {}
        }
        deliver(&solution, &self.outputs, started.elapsed(), Task::Reschedule)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Solve,
    Reschedule,
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'static str,
    optimal: bool,
    breaks: Option<usize>,
    infeasibility: Option<u64>,
    objective: Option<u64>,
    cost: Option<u64>,
    lower_bound: u64,
    method: Option<&'static str>,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<&'a String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict_minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [Change]>,
    violations: &'a [Violation],
    games: Vec<Fixture>,
}

fn deliver(solution: &Solution<'_>, outputs: &Outputs, elapsed: Duration, task: Task) -> anyhow::Result<Status> {
    let season = solution.outcome.as_ref().solved();
    if let Some(season) = season {
        outputs.write(&season.schedule)?;
    }
    solution.nearest.iter().try_for_each(|nearest| outputs.write_invalid(nearest))?;
    let nearest = solution.nearest.as_ref().map(calendar::check);
    let audit = season.map(|season| &season.audit).or(nearest.as_ref());
    if outputs.json {
        let changes = season.filter(|_| task == Task::Reschedule).map(|season| &season.changes[..]);
        let conflict = solution.conflict.as_ref();
        output::json(&Json {
            outcome: outcome_name(&solution.outcome),
            optimal: season.is_some_and(|season| season.optimal),
            breaks: audit.map(|audit| audit.breaks),
            infeasibility: audit.map(|audit| audit.infeasibility),
            objective: audit.map(|audit| audit.objective),
            cost: season.map(|season| season.cost),
            lower_bound: solution.lower_bound,
            method: season.map(|season| season.method),
            seconds: elapsed.as_secs_f64(),
            conflict: conflict.map(|conflict| conflict.rules.iter().chain(&conflict.reason).collect()),
            conflict_minimal: conflict.map(|conflict| conflict.minimal),
            moved: changes.map(|changes| changes.iter().filter(|change| change.is_move()).count()),
            changes,
            violations: audit.map_or(&[], |audit| &audit.violations),
            games: season.map(|season| season.schedule.fixtures()).unwrap_or_default(),
        })?;
        return Ok(Status::from(&solution.outcome));
    }
    let text = match (&solution.outcome, &solution.conflict) {
        (Outcome::Solved(season), _) if task == Task::Reschedule => report::repair(season, elapsed),
        (Outcome::Solved(season), _) if outputs.is_empty() => {
            format!("{}\n{}", report::rounds(&season.schedule), report::season(season, solution.lower_bound, elapsed))
        }
        (Outcome::Solved(season), _) => report::season(season, solution.lower_bound, elapsed),
        (Outcome::Stopped(stop), _) => report::stopped(*stop, nearest.as_ref()),
        (Outcome::Unsolvable, conflict) => report::conflict(conflict.as_ref()),
    };
    output::line(text)?;
    if season.is_some() && task == Task::Reschedule && outputs.is_empty() {
        output::notice("nothing was written; give --output to keep the new schedule");
    }
    Ok(Status::from(&solution.outcome))
}
