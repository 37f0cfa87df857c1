//! Results that are files: a generated map, tuned weights and a trained policy.

use std::fmt;

use common::display::{count, counted};
use serde::Serialize;

use crate::Map;
use crate::explore::{Trained, Tuned};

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

/// The result of training. It displays as a one-line summary.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TrainReport {
    /// The maps that were learnt from.
    pub maps: usize,
    /// Whether those are all that were asked for.
    pub complete: bool,
    /// The penalty for each cell of the last of them.
    pub penalty_per_cell: f64,
}

impl From<&Trained> for TrainReport {
    fn from(trained: &Trained) -> Self {
        Self {
            maps: trained.maps.done,
            complete: trained.stopped.is_none(),
            penalty_per_cell: trained.penalty_per_cell,
        }
    }
}

impl fmt::Display for TrainReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Learnt from {}. The last cost {:.3} a cell.", counted(self.maps, "map"), self.penalty_per_cell)?;
        if self.complete { Ok(()) } else { f.write_str(" It was stopped; to go on, give the policy as --from.") }
    }
}
