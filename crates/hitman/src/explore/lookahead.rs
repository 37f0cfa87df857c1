//! Receding-horizon planning: a depth-first search over all short sequences of actions, for the greatest expected,
//! discounted information gain.
//!
//! If every cell had the same reward, Hitman would rush into open areas and leave isolated cells behind, each of which
//! later costs a walk. So a cell's reward is greater the fewer unknown cells there are around it.

use super::belief::Belief;
use super::cost_map::CostMap;
use super::memory::Memory;
use super::weights::{Weight, Weights};
use crate::grid::{self, Grid, PackedPose};
use crate::rules::{GUARD_PENALTY, POINTS_PER_CELL, SIGHT_RANGE};
use crate::{Action, Content};

/// The horizon, in actions.
const DEPTH: usize = 10;
/// The density of unknown cells is diffused around walls at a short and a long range. These are the shares of a cell's
/// density that come from its neighbours.
const DIFFUSION_RATES: [f32; 2] = [0.85, 0.98];
/// The Gauss-Seidel sweeps of the diffusion. The first decision starts from zero, and each later one from the last.
const FIRST_SWEEPS: usize = 100;
const LATER_SWEEPS: usize = 2;
/// Keeps the logarithm of a density finite.
const MIN_DENSITY: f32 = 1e-3;
/// Keeps rewards, and sums of them, within the range of `f32`.
const MAX_LOG_REWARD: f32 = 40.0;
/// Without some discount, a sequence would gain nothing by revealing a cell sooner.
const MIN_HASTE: f32 = 0.01;

/// What the search needs to know of one cell.
#[derive(Clone, Copy, Default)]
struct CellModel {
    /// The probability that the sequence so far has not revealed it.
    unseen: f32,
    /// The reward for revealing it.
    reward: f32,
    /// The probability that it does not block a line of sight.
    clear: f32,
    /// The factor on all later rewards for stepping into it. It is 0 if that is impossible.
    enter: f32,
    /// The discount on all later rewards for any action that ends in it.
    discount: f32,
    /// The immediate cost of such an action.
    cost: f32,
}

#[derive(Default)]
pub struct Lookahead {
    /// The density of unknown cells around each cell, at both ranges. It is kept as a warm start for the next decision.
    densities: Vec<[f32; 2]>,
}

impl Lookahead {
    /// The best next actions towards seeing the whole map. There are none if nothing new is within the horizon.
    pub fn for_coverage(
        &mut self,
        memory: &Memory,
        belief: &Belief,
        cost_map: &CostMap,
        weights: &Weights,
    ) -> Vec<Action> {
        let mut cells = cells(memory, belief, cost_map);
        self.diffuse(memory.grid, &cells);
        let grid = memory.grid;
        let haste = weights[Weight::Haste].max(MIN_HASTE);
        for at in grid.square(memory.here(), DEPTH + SIGHT_RANGE) {
            let delay = 1.0 + weights[Weight::Caution].max(0.0) * cost_map.watchers[at];
            let reward = if cells[at].unseen > 0.0 { self.reward(memory, &cells, cost_map, weights, at) } else { 0.0 };
            cells[at] = CellModel { reward, discount: (-haste * delay).exp(), ..cells[at] };
        }
        for cell in cells.iter_mut().filter(|cell| cell.enter > 0.0 && cell.unseen > 0.0) {
            cell.enter = cell.enter.powf(weights[Weight::Doubt].max(0.0));
        }
        Search::best(grid, cells, memory.pose, weights[Weight::Tidiness].max(0.0))
    }

    /// The sequence that is expected to raise the course's score most; empty if none raises it.
    pub fn for_score(memory: &Memory, belief: &Belief, cost_map: &CostMap) -> Vec<Action> {
        let mut cells = cells(memory, belief, cost_map);
        for at in memory.grid.square(memory.here(), DEPTH + SIGHT_RANGE) {
            let guessed_right = Content::all().map(|content| belief.of(at, content)).fold(0.0, f32::max);
            let reward = POINTS_PER_CELL as f32 * (1.0 - guessed_right);
            let cost = 1.0 + GUARD_PENALTY as f32 * cost_map.watchers[at];
            cells[at] = CellModel { reward, discount: 1.0, cost, ..cells[at] };
        }
        Search::best(memory.grid, cells, memory.pose, 0.0)
    }

    fn diffuse(&mut self, grid: Grid, cells: &[CellModel]) {
        let sweeps = if self.densities.is_empty() { FIRST_SWEEPS } else { LATER_SWEEPS };
        self.densities.resize(grid.len(), [0.0; 2]);
        for at in (0..sweeps).flat_map(|_| grid.inside()) {
            let flow = |scale: usize| {
                // Walls are reflecting boundaries: a blocked side contributes the cell's own density.
                let side = |next: usize| {
                    self.densities[at][scale]
                        + cells[next].enter * (self.densities[next][scale] - self.densities[at][scale])
                };
                (1.0 - DIFFUSION_RATES[scale]) * cells[at].unseen
                    + DIFFUSION_RATES[scale] * grid.beside(at).map(side).iter().sum::<f32>() / 4.0
            };
            self.densities[at] = [flow(0), flow(1)];
        }
    }

    /// The reward for revealing `at`, which is log-linear in the features of its surroundings.
    fn reward(&self, memory: &Memory, cells: &[CellModel], cost_map: &CostMap, weights: &Weights, at: usize) -> f32 {
        let beside = memory.grid.beside(at);
        let unknown_within = |reach| memory.grid.square(at, reach).map(|near| cells[near].unseen).sum::<f32>().ln();
        let approaches = beside.into_iter().filter(|&next| cells[next].enter > 0.0);
        let features = [
            (Weight::Alone3, -unknown_within(1)),
            (Weight::Alone5, -unknown_within(2)),
            (Weight::AloneNear, -(self.densities[at][0] + MIN_DENSITY).ln()),
            (Weight::AloneFar, -(self.densities[at][1] + MIN_DENSITY).ln()),
            (Weight::Cornered, beside.iter().map(|&next| 1.0 - cells[next].enter).sum()),
            (Weight::Guarded, approaches.map(|next| cost_map.watchers[next]).sum()),
        ];
        features
            .into_iter()
            .map(|(weight, feature)| weights[weight] * feature)
            .sum::<f32>()
            .clamp(-MAX_LOG_REWARD, MAX_LOG_REWARD)
            .exp()
    }
}

fn cells(memory: &Memory, belief: &Belief, cost_map: &CostMap) -> Vec<CellModel> {
    let sure = |content: Content| CellModel {
        clear: (content == Content::Empty).into(),
        enter: content.is_open().into(),
        ..CellModel::default()
    };
    let mut cells: Vec<_> = memory.known.iter().map(|known| known.map_or(CellModel::default(), sure)).collect();
    for &at in &cost_map.wanted {
        let enter = if memory.visits[at].is_some() { 1.0 } else { belief.empty(at) + belief.civilian(at) };
        cells[at] = CellModel { unseen: 1.0, clear: belief.empty(at), enter, ..CellModel::default() };
    }
    cells
}

struct Search {
    grid: Grid,
    cells: Vec<CellModel>,
    tidiness: f32,
    sequence: Vec<Action>,
    best_value: f32,
    best_sequence: Vec<Action>,
}

impl Search {
    fn best(grid: Grid, cells: Vec<CellModel>, from: PackedPose, tidiness: f32) -> Vec<Action> {
        let mut search =
            Self { grid, cells, tidiness, sequence: Vec::new(), best_value: 0.0, best_sequence: Vec::new() };
        search.extend(from, 1.0, 0.0);
        search.best_sequence
    }

    /// Tries each next action. `value` is the return so far, and `weight` the cumulative discount.
    fn extend(&mut self, pose: PackedPose, weight: f32, value: f32) {
        let (here, facing) = grid::unpack(pose);
        let ahead = self.grid.next(here, facing);
        if self.cells[ahead].enter > 0.0 {
            self.try_action(Action::Move, grid::pack(ahead, facing), weight * self.cells[ahead].enter, value);
        }
        // Turning back, or turning a fourth time on the spot, would reveal nothing new.
        for (turn, turned) in grid::turns(pose) {
            let is_useful = self.sequence.last().is_none_or(|&last| last == Action::Move || last == turn);
            if is_useful && !self.sequence.ends_with(&[turn; 3]) {
                self.try_action(turn, turned, weight, value);
            }
        }
    }

    fn try_action(&mut self, action: Action, pose: PackedPose, weight: f32, value: f32) {
        let (mut at, facing) = grid::unpack(pose);
        let weight = weight * self.cells[at].discount;
        let mut gain = -self.cells[at].cost;
        // The probability that the line of sight reaches this far.
        let mut visible = 1.0;
        // Each changed cell, with its old `unseen`. Unused entries point at the border, where that is always 0.
        let mut undo_log = [(0, 0.0); SIGHT_RANGE];
        for change in &mut undo_log {
            at = self.grid.next(at, facing);
            let CellModel { unseen, reward, clear, .. } = self.cells[at];
            if unseen > 0.0 {
                let seen_beside = 4.0 - self.grid.beside(at).iter().map(|&next| self.cells[next].unseen).sum::<f32>();
                gain += visible * unseen * reward * (1.0 + self.tidiness * seen_beside);
                *change = (at, unseen);
                self.cells[at].unseen = unseen * (1.0 - visible);
            }
            visible *= clear;
            if visible == 0.0 {
                break;
            }
        }
        let value = value + weight * gain;
        self.sequence.push(action);
        if value > self.best_value {
            self.best_value = value;
            self.best_sequence.clone_from(&self.sequence);
        }
        if self.sequence.len() < DEPTH {
            self.extend(pose, weight, value);
        }
        self.sequence.pop();
        undo_log.into_iter().for_each(|(at, unseen)| self.cells[at].unseen = unseen);
    }
}
