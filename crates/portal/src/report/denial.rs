//! The marking of the claim that a board cannot be won.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use crate::{Board, Options, Rules, SolveError};

/// The verdict on the claim that no plan meets the aim.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DenialReport {
    /// Whether the claim is proved.
    pub valid: bool,
    /// The length of a shortest plan, if one was found.
    pub fewest_moves: Option<usize>,
    /// How the search ended. It serializes as `solved`, `unsolvable` or `stopped`.
    #[serde(serialize_with = "common::serialize::outcome_name")]
    pub outcome: Outcome<()>,
}

/// Searches for a plan that would refute the claim that there is none.
///
/// # Errors
/// If the plan that is found fails its check.
pub fn check_denial(board: &Board, rules: Rules, options: &Options) -> Result<DenialReport, SolveError> {
    let outcome = crate::solve(board, rules, options)?.outcome.map(|best| best.plan().len());
    let fewest_moves = outcome.as_ref().solved().copied();
    Ok(DenialReport { valid: matches!(outcome, Outcome::Unsolvable), fewest_moves, outcome: outcome.map(|_| ()) })
}

impl fmt::Display for DenialReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fewest_moves {
            Some(moves) => write!(f, "The answer is wrong: there is a win in {}.", display::counted(moves, "tilt")),
            None if self.valid => f.write_str("The answer is right: it is proved that there is no such win."),
            None => f.write_str("Whether there is a win was not settled."),
        }
    }
}
