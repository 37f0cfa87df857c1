//! The fast engines, for one division of up to 40 teams that plays one or two legs in full rounds.
//!
//! They know only rounds and venues, in sets of one machine word. [`RoundRobin::of`] refuses any problem that cannot
//! be stated exactly in those terms, and the general engines then take it.

mod anneal;
mod annealing;
mod asp;
mod constraint;
mod context;
mod deviation;
mod direct;
mod division;
mod exact;
mod repair;
mod round_robin;
mod seating;
mod set;
mod stages;
mod symmetry;
mod translation;

use super::search::Search;
use crate::SolveError;
use crate::lower::Problem;
use crate::model::RuleId;
pub use asp::program::standalone;
use context::Context;
pub use division::solve_division;
pub use round_robin::RoundRobin;

/// The fewest moves are clingo's work here, and without it the general annealer repairs better.
pub fn can_solve(problem: &Problem<'_>) -> bool {
    crate::asp::IS_BUILT_IN || !problem.is_rescheduling()
}

pub fn solve(search: &Search<'_>, league: &RoundRobin) -> Result<(), SolveError> {
    stages::run(&Context::new(search, league))
}

pub fn textbook(search: &Search<'_>, league: &RoundRobin) -> Result<(), SolveError> {
    crate::asp::require()?;
    asp::textbook(&Context::new(search, league))
}

/// Some rules that conflict; `None` if time runs out.
pub fn core(search: &Search<'_>, league: &RoundRobin) -> Result<Option<Vec<RuleId>>, SolveError> {
    Ok(asp::core(&Context::new(search, league))?
        .map(|core| core.into_iter().map(|rule| league.rules[rule].id).collect()))
}
