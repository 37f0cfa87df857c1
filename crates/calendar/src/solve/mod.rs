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
mod ending;
mod general;
mod journal;
mod optional_games;
mod options;
mod outlook;
mod placement;
mod portfolio;
mod repair;
mod search;
mod shape;
mod solution;
mod supervisor;
mod tour;
mod travel_bound;
mod trips;

use crate::lower::Problem;
use crate::model::{Entry, RuleId};
use crate::{League, Schedule, SolveError, amend};
use compact::RoundRobin;
pub use conflict::Conflict;
use ending::Ending;
pub use journal::Journal;
pub use options::{Encoding, Options};
pub use outlook::{GroundLoad, Outlook, outlook};
pub use repair::reschedule;
use search::State;
pub use solution::{Change, Progress, Season, Solution};
use supervisor::Job;

/// Finds the season of least cost among those with the fewest games on spare dates, and calls `progress` with each
/// improvement. [The crate](crate) has an example.
///
/// # Errors
/// If clingo refuses the user's own ASP, or is needed and not built in. Also if a team is replaced during the season by
/// one of another ground, which only [`reschedule`] can do.
pub fn solve<'a>(
    league: &'a League,
    options: &Options,
    progress: impl Fn(Progress<'a>) + Sync,
) -> Result<Solution<'a>, SolveError> {
    for team in &league.teams {
        if let Some(former) = team.formers.iter().find(|former| former.begins_elsewhere) {
            return Err(SolveError::Replacement(former.name.clone(), team.name.clone()));
        }
    }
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
