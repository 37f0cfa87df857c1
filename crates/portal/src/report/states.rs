//! The report on the size of a state space.

use std::fmt;

use common::display;
use common::serialize::outcome_name;
use search_core::{Limits, Outcome};
use serde::Serialize;

use crate::{Board, Rules, count_states};

/// The result of [`states`]. It prints as one sentence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StatesReport {
    /// How the count ended. It serializes as `solved` or `stopped`.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// The number of reachable positions that are neither won nor lost, unless the count was stopped.
    pub states: Option<u64>,
    /// The number of positions seen, even if the count was stopped. It is not serialized.
    #[serde(skip)]
    pub seen: u64,
}

/// Runs [`count_states`].
pub fn states(board: &Board, rules: Rules, limits: &Limits) -> StatesReport {
    let report = count_states(board, rules, limits);
    let outcome = report.outcome.as_ref().map(|_| ());
    StatesReport { outcome, states: report.outcome.solved(), seen: report.stats.peak_stored }
}

impl fmt::Display for StatesReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let positions = display::counted(self.seen, "position");
        match self.outcome {
            Outcome::Stopped(stop) => write!(f, "Stopped after {positions}, because {stop}."),
            _ => write!(f, "{positions} in reach, neither won nor lost."),
        }
    }
}
