//! Making a season: construct first, solve second, check last.

mod allot;
mod bound;
#[cfg(test)]
mod brute_force;
mod clock;
mod compact;
mod conflict;
mod construct;
mod counting;
mod domains;
mod general;
mod journal;
mod optional_games;
mod options;
mod outlook;
mod portfolio;
mod repair;
mod search;
mod shape;
mod supervisor;
mod tour;

use std::sync::Arc;

use search_core::{Outcome, Stop};

use crate::lower::Problem;
use crate::model::{Entry, RuleId};
use crate::{Audit, League, Schedule, SolveError, amend, check};
use compact::RoundRobin;
pub use conflict::Conflict;
pub use journal::Journal;
pub use options::{Encoding, Options};
pub use outlook::{GroundLoad, Outlook, outlook};
pub use repair::{Change, reschedule};
use search::{Improvement, State};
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
    /// No season has a lower [`signed_cost`](Audit::signed_cost).
    pub signed_lower_bound: i64,
}

/// A schedule that the checker has passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Season<'a> {
    /// Its games.
    pub schedule: Schedule<'a>,
    /// What the checker found.
    pub audit: Audit,
    /// The [cost](Audit::cost) of the wishes not met, of any travel, and of the breaks at their weight.
    pub cost: u64,
    /// Whether it is proved that no season uses fewer spare dates, or as few at a lower cost. After [`reschedule`], it is
    /// whether none moves fewer games.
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
    /// The games that differ from the old schedule then, without their alternatives.
    pub changes: Vec<Change>,
    /// No season costs less.
    pub lower_bound: u64,
}

/// Finds the season of least cost among those with the fewest games on spare dates, and calls `progress` with each
/// improvement. [The crate](crate) has an example.
///
/// # Errors
/// If clingo refuses the user's own ASP, or is needed and not built in.
pub fn solve<'a>(
    league: &'a League,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    let clock = options.start_clock();
    let mut options = options.clone();
    let drawn = amend::before_the_season(league);
    options.start.retain(|&game| drawn.has_game(game));
    let job = Job { league: drawn, options, published: Vec::new(), clock };
    let is_played = |(game, booking): &Entry| {
        [game.home, game.away]
            .iter()
            .all(|&team| league.teams[team].until.is_none_or(|last| booking.date <= Some(last)))
    };
    let publish = |entries: Vec<Entry>| {
        (Schedule::from_entries(league, entries.into_iter().filter(is_played).collect()), Vec::new())
    };
    let ending = Ending::of(job, &progress, publish)?;
    let State { best, is_proved, floor, .. } = &ending.state;
    // What is proved is about the season before any team withdraws.
    let is_whole = best.as_ref().is_none_or(|best| best.entries.iter().all(is_played));
    // With more games on spare dates, a season might cost less than the best.
    let has_spare_dates = league.calendars.iter().any(|calendar| !calendar.spare.is_empty());
    let lower_bound = match best {
        _ if !is_whole => 0,
        Some(best) if *is_proved && !has_spare_dates => best.score.cost,
        _ => floor.cost,
    };
    let is_optimal = *is_proved && is_whole;
    ending.conclude(is_optimal, lower_bound, publish)
}

/// The whole problem as one program for stock clingo, with nothing fixed in advance. A league that is more than one
/// round robin in full rounds has one program only, whichever `encoding` is asked for.
pub fn asp_program(league: &League, encoding: Encoding) -> String {
    let league = &amend::before_the_season(league);
    let problem = Problem::new(league, &[]);
    let sentence = |rule: RuleId| league.rules[rule].sentence.clone();
    match RoundRobin::of(&problem) {
        Some(round_robin) => compact::standalone(&round_robin, encoding, sentence),
        None => general::standalone(&problem),
    }
}

/// Where a search stood when it ended.
struct Ending {
    state: State,
    conflict: Option<Conflict>,
    /// Why it ended, unless it had finished.
    stop: Stop,
}

impl Ending {
    /// Runs `job`, and shows `progress` each improvement in the form that `publish` gives.
    fn of<'a>(
        job: Job,
        progress: &(impl Fn(Progress<'a>) + Sync),
        publish: impl Fn(Vec<Entry>) -> (Schedule<'a>, Vec<Change>) + Sync,
    ) -> Result<Self, SolveError> {
        let job = Arc::new(job);
        let listener = |Improvement { entries, audit, moved, lower_bound }| {
            let (schedule, changes) = publish(entries);
            progress(Progress { schedule, audit, moved, changes, lower_bound });
        };
        let (state, conflict) = job.run(&listener)?;
        Ok(Self { state, conflict, stop: job.stop().unwrap_or(Stop::Timeout) })
    }

    /// Checks the best season once more, as it is published.
    fn conclude<'a>(
        self,
        is_optimal: bool,
        bound: u64,
        publish: impl Fn(Vec<Entry>) -> (Schedule<'a>, Vec<Change>),
    ) -> Result<Solution<'a>, SolveError> {
        let Self { state, conflict, stop } = self;
        let signed_lower_bound = state.signed(bound);
        let lower_bound = signed_lower_bound.try_into().unwrap_or(0);
        let Some(best) = state.best else {
            let outcome = if state.is_proved { Outcome::Unsolvable } else { Outcome::Stopped(stop) };
            let nearest = state.nearest.filter(|_| !state.is_proved).map(|(entries, _)| publish(entries).0);
            // One that only leaves a game without a date breaks no rule, and so is no nearer than what was given.
            let nearest = nearest.filter(|schedule| check(schedule).infeasibility > 0);
            return Ok(Solution { outcome, conflict, nearest, lower_bound, signed_lower_bound });
        };
        let (schedule, changes) = publish(best.entries);
        let audit = check(&schedule);
        if let Some(violation) = audit.violations.iter().find(|violation| violation.hard) {
            return Err(SolveError::Check(format!("{}, but {}", violation.rule, violation.detail)));
        }
        let season = Season { cost: audit.cost, audit, schedule, is_optimal, method: best.method, changes };
        Ok(Solution {
            outcome: Outcome::Solved(season),
            conflict: None,
            nearest: None,
            lower_bound,
            signed_lower_bound,
        })
    }
}
