//! `calendar reschedule`.

use anyhow::{bail, ensure};
use calendar::civil::Date;
use calendar::report::SolutionReport;
use calendar::{Outcome, Schedule, Solution, Successor};
use cli_common::{Status, output};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::inputs::Season;
use crate::outputs::{Outputs, Times};
use crate::search::{self, Effort};

pub const EXAMPLES: &str = "\
Examples:
  calendar reschedule league.toml season.xlsx -o revised.xlsx -o season.ics -o changes.txt
  calendar reschedule league.toml season.xlsx --played 6 --postpone \"Ash v Birch\" -o revised.xlsx

In the schedule, give a game the status `postponed` to have a date found for it, or `fixed` to keep it.
In the league file, add the new rule, or give a team `until`, `from` or `replaces`.";

/// A season counts as under way for this many days after its last game, while games are made up.
const AFTERMATH_DAYS: i64 = 60;
/// A repair that moves more games than this has had to make room.
const MANY_MOVES: usize = 8;

#[derive(clap::Args)]
#[command(override_usage = "calendar reschedule [OPTIONS] <FILE> [SCHEDULE]")]
pub struct Reschedule {
    /// How many rounds have been played, and so stay as they are [default: go by the scores and by today]
    #[arg(long, value_name = "ROUNDS")]
    played: Option<usize>,
    /// Move no game to before this day [default: this machine's, if the season is under way and there is no --played]
    #[arg(long, value_name = "DATE")]
    today: Option<Date>,
    /// Find a date for this game, such as "Ash v Birch", or for all the games of this date; may be repeated
    #[arg(long, value_name = "GAME")]
    postpone: Vec<String>,
    /// Treat each game that cannot stay as postponed, so that it may be made up after the last round
    #[arg(long)]
    extend: bool,
    #[command(flatten)]
    season: Season,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    effort: Effort,
}

impl Reschedule {
    pub fn run(mut self) -> anyhow::Result<Status> {
        let watchdog = self.effort.time_limit.watchdog();
        ensure!(self.season.has_league(), "name the league's file, and then the schedule");
        let (mut league, listing) = self.season.load()?;
        self.outputs.takes_changes = true;
        self.outputs.assume_zone(&mut league)?;
        let mut published = self.season.schedule(&listing, &league)?;
        self.postpone.iter().try_for_each(|games| published.postpone(games))?;
        let played = self.played.unwrap_or(0);
        ensure!(played <= league.rounds(), "--played is {played}, and the season has {} rounds", league.rounds());
        let fixtures = published.fixtures();
        ensure!(
            league.is_dated() || fixtures.iter().all(|game| game.date.is_none()),
            "the schedule has dates and the league has none, so a moved game would lose its date: \
             give --first-day and --kick-off, or put them under [dates]"
        );
        let names_zone = fixtures.iter().any(|game| game.time_zone.is_some()) && !published.lacks_time_zone();
        let lacks_zone = published.lacks_time_zone() || (league.lacks_time_zone() && !names_zone);
        let _folder = self.outputs.check(
            &league,
            Times { lacks_zone, ..Times::of_league(&league) },
            Successor::Repair(&published),
        )?;
        let options = self.today(&published)?.into_iter().fold(self.effort.options(watchdog), calendar::Options::today);
        let options = if self.extend { options.extend() } else { options };
        let mend = |progress: &(dyn Fn(_) + Sync)| Ok(calendar::reschedule(&published, played, &options, progress)?);
        let status = search::run(&self.outputs, mend, |solution, elapsed| {
            self.advise(solution, league.is_dated());
            SolutionReport::of_reschedule(solution, elapsed)
        })?;
        if status == Status::Answered && self.outputs.is_empty() && !self.outputs.json.get() {
            output::notice("nothing was written; give --output to keep the new schedule");
        }
        Ok(status)
    }

    /// The day before which nothing may move. It is refused if nothing shows how far the season has come.
    fn today(&self, published: &Schedule<'_>) -> anyhow::Result<Option<Date>> {
        if self.today.is_some() || self.played.is_some() {
            return Ok(self.today);
        }
        let now = TimeZone::try_system().unwrap_or(TimeZone::UTC).to_datetime(Timestamp::now()).date();
        let days: Vec<Date> = published.fixtures().iter().filter_map(|game| game.date.as_ref()?.parse().ok()).collect();
        match days.iter().min().zip(days.iter().max()) {
            Some((&first, _)) if now < first => Ok(None),
            Some((_, last)) if now <= last.saturating_add(AFTERMATH_DAYS.days()) => Ok(Some(now)),
            _ if published.has_results() => Ok(None),
            _ => bail!("the schedule has no scores, so say how many rounds have been played, with --played"),
        }
    }

    fn advise(&self, solution: &Solution<'_>, is_dated: bool) {
        let is_cramped = match &solution.outcome {
            Outcome::Solved(season) => {
                season.schedule.loose_ends().iter().for_each(output::notice);
                let changed_rounds = season
                    .changes
                    .iter()
                    .filter(|it| it.before.as_ref().is_some_and(|was| was.round != it.after.round));
                changed_rounds.count() > MANY_MOVES
            }
            Outcome::Unsolvable => solution.conflict.as_ref().is_some_and(|conflict| conflict.reason.is_none()),
            Outcome::Stopped(_) => true,
        };
        if is_cramped && is_dated && !self.extend {
            output::notice(
                "for room to move single games, add `spare` dates under [dates], or give --extend for the weeks after the \
                 last round; to put off a whole round, add its date to `skip`",
            );
        }
    }
}
