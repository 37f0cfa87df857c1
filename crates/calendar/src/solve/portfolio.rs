//! Chooses the engines for a problem, from its terms alone.

use std::time::Duration;

use super::compact::{self, RoundRobin};
use super::options::Encoding;
use super::search::{GIVEN, Search};
use super::tour::{self, Tournament};
use super::{counting, general, optional_games, placement, shape};
use crate::SolveError;
use crate::asp::IS_BUILT_IN;
use crate::lower::Tier;

/// The share of the time, and the most time, that is kept back for sharing out times and pitches.
const POLISH_SHARE: f64 = 0.1;
const MAX_POLISH_TIME: Duration = Duration::from_secs(3);
/// A travelling tournament that has rounds to spare gets this share of the time before those are put to use.
const SHARE_WITHOUT_BYES: f64 = 0.6;
/// Where games are optional, this share goes to seasons that have as many as can be.
const SHARE_WITH_ALL_GAMES: f64 = 0.7;

pub fn run(search: &Search<'_>) -> Result<(), SolveError> {
    let problem = search.problem;
    if problem.league.has_open_totals && !problem.is_rescheduling() {
        find(&search.for_share(SHARE_WITH_ALL_GAMES))?;
        return optional_games::descend(search);
    }
    let has_choices = problem.has(Tier::Fairness)
        || problem.league.grounds.iter().any(|ground| !ground.pitch_names.is_empty())
        || problem.league.divisions.iter().any(|division| division.has_duty);
    if !has_choices {
        return find(search);
    }
    let reserve = search.time_left().mul_f64(POLISH_SHARE).min(MAX_POLISH_TIME);
    find(&search.for_time(search.time_left().saturating_sub(reserve)))?;
    if search.state().best.as_ref().is_some_and(|best| best.method != placement::METHOD) {
        general::polish(&search.for_time(MAX_POLISH_TIME));
    }
    Ok(())
}

/// Looks for the season with the best score, or for a proof that there is none.
pub fn find(search: &Search<'_>) -> Result<(), SolveError> {
    let problem = search.problem;
    if let Some(own) = &problem.league.own_rules
        && !own.validate(&|| search.stop().is_none())?
    {
        return Ok(());
    }
    if !search.options.start.is_empty() {
        search.propose(problem.rebook(&search.options.start), GIVEN)?;
    }
    if problem.is_rescheduling() && placement::run(search)? {
        return Ok(());
    }
    let pinned = shape::pinned_games(problem).concat();
    for (games, method) in [(&pinned, "the fixed order"), (&problem.league.hint, "reversing last season")] {
        if !games.is_empty() && !problem.is_rescheduling() {
            search.propose(problem.rebook(games), method)?;
        }
    }
    if search.state().is_over {
        return Ok(());
    }
    if let Some(tournament) = Tournament::of(problem).filter(|_| search.options.encoding == Encoding::Staged) {
        if tournament.rounds() == problem.league.rounds() {
            return tour::solve(search, &tournament);
        }
        tour::solve(&search.for_share(SHARE_WITHOUT_BYES), &tournament)?;
    }
    let round_robin = RoundRobin::of(problem);
    match (search.options.encoding, round_robin) {
        (Encoding::Textbook, Some(round_robin)) => compact::textbook(search, &round_robin),
        (Encoding::Textbook, None) => general::solve_by_clingo(search),
        _ if counting::shortage(problem).is_some() || (!IS_BUILT_IN && general::is_refuted(problem)) => {
            search.prove();
            Ok(())
        }
        (_, Some(round_robin)) if compact::can_solve(problem) => compact::solve(search, &round_robin),
        _ => general::solve(search),
    }
}
