//! Making a season: construct first, solve second, check last.

mod anneal;
mod annealing;
pub(crate) mod asp;
mod bound;
mod conflict;
mod construction;
mod direct;
mod exact;
mod options;
mod repair;
mod reschedule;
mod search;
mod seating;
mod stages;
mod supervisor;
mod symmetry;

use std::sync::Arc;
use std::time::Instant;

use search_core::{Outcome, Stop};

use crate::rules::Game;
use crate::{Audit, League, Schedule, SolveError, Violation, check};
pub use conflict::Conflict;
pub use options::{Encoding, Options};
pub use reschedule::{Change, reschedule};
use search::Listener;
use supervisor::Job;

/// The result of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution<'a> {
    /// A season, a proof that there is none, or the limit that came first.
    pub outcome: Outcome<Season<'a>>,
    /// Why there is none, exactly when that is proved.
    pub conflict: Option<Conflict>,
    /// If the search was stopped without a season: the round robin that came nearest to meeting the hard rules.
    pub nearest: Option<Schedule<'a>>,
    /// No season has a lower [`cost`](Season::cost).
    pub lower_bound: u64,
}

/// A schedule that the checker has passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Season<'a> {
    /// Its games.
    pub schedule: Schedule<'a>,
    /// What the checker found.
    pub audit: Audit,
    /// The cost of the wishes not met, plus the breaks at their weight.
    pub cost: u64,
    /// Whether it is proved that no season costs less or, after [`reschedule`], moves fewer games.
    pub is_optimal: bool,
    /// The stage that found it, in words.
    pub method: &'static str,
    /// After [`reschedule`], the games that differ from the old schedule.
    pub changes: Vec<Change>,
}

/// The best schedule so far. Until there is a valid one, it is the nearest to being so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Its games.
    pub schedule: Schedule<'a>,
    /// What the checker found.
    pub audit: Audit,
    /// The games that it moves, when rescheduling.
    pub moved: usize,
    /// No season costs less.
    pub lower_bound: u64,
}

/// Finds the season of least cost, and calls `progress` with each improvement.
///
/// # Errors
/// If clingo refuses the user's own ASP, or is needed and not built in.
pub fn solve<'a>(
    league: &'a League,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    let (started, lower_bound, mut options) = (Instant::now(), bound::cost(league), options.clone());
    options.start.retain(|&game| Schedule::new(league, [game]).is_ok());
    let listener = |games: &[Game], audit: &Audit, moved| {
        progress(Progress {
            schedule: Schedule::booked(league, games.to_vec()),
            audit: audit.clone(),
            moved,
            lower_bound,
        });
    };
    let job = Job { league: league.clone(), options, published: Vec::new(), played: 0, started };
    conclude(job, &listener, |games| (Schedule::booked(league, games), Vec::new()))
}

/// Adds a violation to `audit` if `schedule` breaks the rules in the user's own ASP.
///
/// # Errors
/// If clingo refuses those rules, or is not built in.
pub fn check_asp(schedule: &Schedule<'_>, audit: &mut Audit) -> Result<(), SolveError> {
    if let Some(own) = &schedule.league.own_rules
        && !asp::accepts(schedule.league, &schedule.games, &|| true)?
    {
        let (rule, detail) =
            (format!("The rules in {} must hold", own.name), "clingo rejects this schedule".to_owned());
        audit.violations.insert(0, Violation { rule, detail, hard: true, cost: 1 });
        audit.infeasibility += 1;
    }
    Ok(())
}

/// The whole problem as one program for stock clingo, with nothing fixed in advance.
pub fn asp_program(league: &League, encoding: Encoding) -> String {
    asp::program::standalone(league, encoding)
}

/// Runs `job`, and puts its result in the form that `publish` gives.
fn conclude<'a>(
    job: Job,
    listener: Listener<'_>,
    publish: impl FnOnce(Vec<Game>) -> (Schedule<'a>, Vec<Change>),
) -> Result<Solution<'a>, SolveError> {
    let job = Arc::new(job);
    let (state, conflict) = job.run(listener)?;
    let search = job.search();
    let Some(best) = state.best else {
        let outcome = if state.is_proved {
            Outcome::Unsolvable
        } else {
            Outcome::Stopped(search.stop().unwrap_or(Stop::Timeout))
        };
        let nearest = state.nearest.filter(|_| !state.is_proved).map(|(games, _)| publish(games).0);
        return Ok(Solution { outcome, conflict, nearest, lower_bound: search.floor });
    };
    let is_rescheduled = !search.published.is_empty();
    let optimal = state.is_proved || (is_rescheduled && (state.are_moves_proved || best.score.moved == 0));
    let lower_bound = if optimal && !is_rescheduled { best.score.cost } else { search.floor };
    let (schedule, changes) = publish(best.games);
    let season = Season {
        audit: check(&schedule),
        schedule,
        cost: best.score.cost,
        is_optimal: optimal,
        method: best.method,
        changes,
    };
    Ok(Solution { outcome: Outcome::Solved(season), conflict: None, nearest: None, lower_bound })
}
