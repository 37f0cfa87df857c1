//! The shape and the units of the critic, the network that predicts the penalty that is still to come.

use super::density::RANGES;
use super::views::SUMMARY_FEATURES;

/// The critic's output, and each feature that grows with the map, is in units of this many points or cells.
pub const SCALE: f32 = 40.0;
/// What an untrained critic expects to pay for each cell that is left to see.
pub const PENALTY_PER_CELL: f32 = 1.5;
pub const CELL_FEATURES: usize = 7;
/// A cell has from 0 to 4 unknown neighbours.
pub const NEIGHBOUR_COUNTS: usize = 5;
pub const SUMS: usize = CELL_FEATURES + NEIGHBOUR_COUNTS + 2 * RANGES + 1;
pub const FEATURES: usize = SUMS + 5 + SUMMARY_FEATURES;
