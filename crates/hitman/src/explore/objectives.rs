//! The rewards and discounts under which the [lookahead](super::lookahead) judges a view.
//!
//! If every cell had the same reward, Hitman would rush into open areas and leave isolated cells behind, each of which
//! later costs a walk. So a cell's reward is greater the fewer unknown cells there are around it. The first objective
//! measures that as the [`Weights`] say. Each of the others takes one range, and the policy learns which to trust.

use super::cost_map::CostMap;
use super::density::Densities;
use super::landmarks::Landmarks;
use super::lookahead::{CellModel, Search};
use super::memory::Memory;
use super::weights::{Weight, Weights};
use crate::rules::{GUARD_PENALTY, SIGHT_RANGE};

pub const OBJECTIVES: usize = 8;
/// The horizon in actions, counting the one that reaches the view.
const DEPTH: usize = 7;
/// Keeps rewards, and sums of them, within the range of `f32`.
const MAX_LOG_REWARD: f32 = 20.0;
/// Without some discount, a sequence would gain nothing by revealing a cell sooner.
const MIN_HASTE: f32 = 0.01;
/// The logarithm of the discount for each penalty point, and the tidiness, of all objectives but the first.
const HASTE: f32 = 0.15;
const TIDINESS: [f32; OBJECTIVES - 1] = [0.0, 0.3, 0.3, 0.3, 0.2, 0.2, 1.0];
/// The logarithm of the gain in a cell's reward for each point by which it is further from the other unknown cells.
const REMOTENESS_GAIN: f32 = 0.12;
/// The last objective minds a guard's sight only this much, since some cells cannot be seen without being watched.
const BOLD_CAUTION: f32 = 1.5;

pub struct Objectives<'a> {
    pub memory: &'a Memory,
    pub cost_map: &'a CostMap,
    pub densities: &'a Densities,
    pub landmarks: &'a Landmarks,
    pub weights: &'a Weights,
}

impl Objectives<'_> {
    /// A search that can start from any cell that is at most `reach` from Hitman's.
    pub fn search(&self, reach: usize) -> Search<OBJECTIVES> {
        let grid = self.memory.grid;
        let mut cells: Vec<CellModel<OBJECTIVES>> = self.cost_map.cells.iter().map(CellModel::from).collect();
        let doubt = self.weights[Weight::Doubt].max(0.0);
        let unwatched = self.log_discounts(1.0, 0.0).map(f32::exp);
        let own_remoteness = self.landmarks.mean_distance(self.memory.here());
        for at in grid.square(self.memory.here(), reach + DEPTH + SIGHT_RANGE) {
            let cell = &mut cells[at];
            let watchers = self.cost_map.cells[at].watchers;
            cell.discounts = unwatched;
            if watchers > 0.0 {
                let [first, usual, .., bold] = self.log_discounts(1.0, watchers);
                cell.discounts.fill(usual.exp());
                cell.discounts[0] = first.exp();
                cell.discounts[OBJECTIVES - 1] = bold.exp();
            }
            if cell.unseen > 0.0 {
                cell.rewards = self.rewards(at, own_remoteness);
                cell.enter = if cell.enter > 0.0 { cell.enter.powf(doubt) } else { 0.0 };
            }
        }
        let mut tidiness = [self.weights[Weight::Tidiness].max(0.0); OBJECTIVES];
        tidiness[1..].copy_from_slice(&TIDINESS);
        Search::new(grid, cells, tidiness, DEPTH)
    }

    /// The logarithm of each objective's discount for this many actions, over which this many guards watch in all.
    pub fn log_discounts(&self, actions: f32, watchers: f32) -> [f32; OBJECTIVES] {
        let haste = self.weights[Weight::Haste].max(MIN_HASTE);
        let mut logarithms = [-HASTE * (actions + GUARD_PENALTY as f32 * watchers); OBJECTIVES];
        logarithms[0] = -haste * (actions + self.weights[Weight::Caution].max(0.0) * watchers);
        logarithms[OBJECTIVES - 1] = -HASTE * (actions + BOLD_CAUTION * watchers);
        logarithms
    }

    fn rewards(&self, at: usize, own_remoteness: f32) -> [f32; OBJECTIVES] {
        let grid = self.memory.grid;
        let cells = &self.cost_map.cells;
        let unknown_within = |reach| grid.square(at, reach).map(|near| cells[near].unseen).sum::<f32>();
        let within_two = unknown_within(2);
        let densities = self.densities.at(at);
        let beside = grid.beside(at).map(|next| cells[next]);
        // The first reward is log-linear in the features of the cell's surroundings.
        let features = [
            (Weight::Alone3, -unknown_within(1).ln()),
            (Weight::Alone5, -within_two.ln()),
            (Weight::AloneNear, -densities[0].ln()),
            (Weight::AloneFar, -densities[1].ln()),
            (Weight::Cornered, beside.iter().map(|next| 1.0 - next.open).sum()),
            (Weight::Guarded, beside.iter().map(|next| next.watchers).sum()),
        ];
        let bounded = |logarithm: f32| logarithm.clamp(-MAX_LOG_REWARD, MAX_LOG_REWARD).exp();
        let weighted = bounded(features.into_iter().map(|(weight, feature)| self.weights[weight] * feature).sum());
        let remoteness = bounded(REMOTENESS_GAIN * (self.landmarks.mean_distance(at) - own_remoteness));
        [
            weighted,
            1.0,
            densities[2].recip(),
            densities[3].recip(),
            densities[4].recip(),
            (densities[7] * within_two).recip(),
            remoteness / within_two,
            within_two.recip(),
        ]
    }
}
