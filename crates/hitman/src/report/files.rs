//! Results that are files: a generated map, and tuned weights.

use std::fmt;

use common::display::{count, counted};
use serde::Serialize;

use crate::Map;
use crate::explore::Tuned;

/// A map, with its size.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MapReport {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// The text of its file.
    pub map: String,
}

impl From<&Map> for MapReport {
    fn from(map: &Map) -> Self {
        Self { width: map.width(), height: map.height(), map: map.to_string() }
    }
}

/// The result of tuning. It displays as a one-line summary, without the weights.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TuneReport {
    /// The total penalty of the starting weights on the test maps.
    pub before: u64,
    /// The same for the tuned weights.
    pub after: u64,
    /// The number of trials.
    pub trials: u64,
    /// The number of test maps.
    pub maps_tested: usize,
    /// The text of the weights file.
    pub weights: String,
}

impl From<&Tuned> for TuneReport {
    fn from(tuned: &Tuned) -> Self {
        let Tuned { before, after, trials, maps_tested, .. } = *tuned;
        Self { before, after, trials, maps_tested, weights: tuned.weights.to_string() }
    }
}

impl fmt::Display for TuneReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trials = counted(self.trials, "trial");
        let maps = counted(self.maps_tested, "other map");
        write!(f, "after {trials}, the penalty on {maps} went from {} to {}", count(self.before), count(self.after))
    }
}
