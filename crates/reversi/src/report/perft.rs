//! The result of a perft.

use std::fmt;
use std::time::Duration;

use common::display;
use serde::Serialize;

use crate::Outcome;
use crate::completion::Completion;

/// A count by [`perft`](crate::perft()).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PerftReport {
    /// Whether the count was finished.
    pub outcome: Completion,
    /// The length of the sequences.
    pub depth: u32,
    /// Their number, if the count was finished.
    pub leaves: Option<u64>,
    /// The time that a finished count took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

impl PerftReport {
    /// Describes a count to `depth` that ran for `elapsed`.
    pub fn new(depth: u32, leaves: Outcome<u64>, elapsed: Duration) -> Self {
        let leaves = leaves.solved();
        let seconds = leaves.map(|_| elapsed.as_secs_f64());
        Self { outcome: Completion::solved_if(leaves.is_some()), depth, leaves, seconds }
    }
}

impl fmt::Display for PerftReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(leaves), Some(seconds)) = (self.leaves, self.seconds) else {
            return f.write_str("Stopped before the count was done.");
        };
        let time = display::time(Duration::from_secs_f64(seconds));
        write!(f, "{} at depth {}, in {time}.", display::counted(leaves, "sequence"), self.depth)
    }
}
