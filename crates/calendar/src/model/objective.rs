//! What a RobinX instance adds to the cost of its soft constraints. Travel is a setting of the divisions.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::Game;

/// The cost of playing a game in a round, which is 0 unless it is listed, and may be negative.
pub type Prices = Arc<BTreeMap<Game, i32>>;
/// By the team that gives a carry-over effect and the team that gets it. The weight is 1 unless it is listed.
pub type CarryOverWeights = Arc<BTreeMap<(usize, usize), usize>>;

#[derive(Clone, Debug, Default)]
pub enum Objective {
    /// SC, TR and NONE.
    #[default]
    Wishes,
    /// BM. The divisions' `break_weight` makes the cost, and this only counts it as a part of the objective.
    Breaks,
    /// CO: Russell's carry-over effects value (1980). A team that meets A and then B gives B an effect from A, and
    /// the value is the weighted sum of the squares of those counts. The last game is followed by the first.
    CarryOver(CarryOverWeights),
    /// CR.
    Prices(Prices),
}
