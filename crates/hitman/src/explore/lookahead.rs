//! Receding-horizon planning: a depth-first search over all short sequences of actions, for the greatest expected,
//! discounted information gain.
//!
//! The search serves several objectives at once, one in each lane of a vector. They share the walk and the chances of
//! seeing each cell, and differ in their rewards and discounts.

use super::belief::Belief;
use super::cost_map::{CostMap, Expectation};
use super::memory::Memory;
use crate::grid::{self, Grid, PackedPose};
use crate::rules::{GUARD_PENALTY, POINTS_PER_CELL, SIGHT_RANGE};
use crate::{Action, Content};

/// The horizon, in actions, of the explorer that plays for the score.
const SCORE_DEPTH: usize = 10;

/// What a search with `N` objectives needs to know of one cell.
#[derive(Clone, Copy)]
pub struct CellModel<const N: usize> {
    /// The probability that the sequence so far has not revealed it.
    pub unseen: f32,
    /// The probability that it does not block a line of sight.
    pub clear: f32,
    /// The factor on all later rewards for stepping into it. It is 0 if that is impossible.
    pub enter: f32,
    /// The immediate cost of an action that ends in it.
    pub cost: f32,
    /// The reward for revealing it.
    pub rewards: [f32; N],
    /// The discount on all later rewards for an action that ends in it.
    pub discounts: [f32; N],
}

impl<const N: usize> From<&Expectation> for CellModel<N> {
    fn from(&Expectation { unseen, clear, open, .. }: &Expectation) -> Self {
        Self { unseen, clear, enter: open, cost: 0.0, rewards: [0.0; N], discounts: [1.0; N] }
    }
}

/// The sequence that is expected to raise the course's score most; empty if none raises it.
pub fn best_for_score(memory: &Memory, belief: &Belief, cost_map: &CostMap) -> Vec<Action> {
    let mut cells: Vec<CellModel<1>> = cost_map.cells.iter().map(CellModel::from).collect();
    for at in memory.grid.square(memory.here(), SCORE_DEPTH + SIGHT_RANGE) {
        let guessed_right = Content::all().map(|content| belief.of(at, content)).fold(0.0, f32::max);
        cells[at].rewards = [POINTS_PER_CELL as f32 * (1.0 - guessed_right)];
        cells[at].cost = 1.0 + GUARD_PENALTY as f32 * cost_map.cells[at].watchers;
    }
    let mut search = Search::new(memory.grid, cells, [0.0], SCORE_DEPTH);
    search.extend(Branch { pose: memory.pose, depth: 0, turns: 0, weights: [1.0], values: [0.0] });
    search.best_sequence
}

/// What a pose is worth under each objective.
pub struct Returns<const N: usize> {
    /// The gain from what it shows itself.
    pub immediate: [f32; N],
    /// The same with the best sequence that follows.
    pub best: [f32; N],
}

pub struct Search<const N: usize> {
    grid: Grid,
    pub cells: Vec<CellModel<N>>,
    /// The share that is added to a cell's reward for each seen cell beside it.
    tidiness: [f32; N],
    depth: usize,
    sequence: Vec<Action>,
    best_values: [f32; N],
    /// The sequence that has the best value. It is kept only if there is one objective.
    best_sequence: Vec<Action>,
}

/// The end of a sequence of actions.
#[derive(Clone, Copy)]
struct Branch<const N: usize> {
    pose: PackedPose,
    depth: usize,
    /// The quarter turns clockwise since the last move.
    turns: i8,
    /// The cumulative discounts.
    weights: [f32; N],
    /// The returns so far.
    values: [f32; N],
}

/// Each cell that a look changed, with its old `unseen`. Unused entries point at the border, where that is always 0.
type UndoLog = [(usize, f32); SIGHT_RANGE];

impl<const N: usize> Search<N> {
    pub fn new(grid: Grid, cells: Vec<CellModel<N>>, tidiness: [f32; N], depth: usize) -> Self {
        Self { grid, cells, tidiness, depth, sequence: Vec::new(), best_values: [0.0; N], best_sequence: Vec::new() }
    }

    /// The worth of arriving at `pose` by the action `last`.
    pub fn returns(&mut self, last: Action, pose: PackedPose) -> Returns<N> {
        let (immediate, undo_log) = self.look(pose);
        self.best_values = immediate;
        let turns = i8::from(last == Action::TurnClockwise) - i8::from(last == Action::TurnAntiClockwise);
        self.extend(Branch { pose, depth: 1, turns, weights: [1.0; N], values: immediate });
        self.undo(undo_log);
        Returns { immediate, best: self.best_values }
    }

    /// Tries each next action.
    fn extend(&mut self, from: Branch<N>) {
        let (here, facing) = grid::unpack(from.pose);
        let ahead = self.grid.next(here, facing);
        let enter = self.cells[ahead].enter;
        if enter > 0.0 {
            let weights = from.weights.map(|weight| weight * enter);
            self.try_action(Action::Move, Branch { pose: grid::pack(ahead, facing), turns: 0, weights, ..from });
        }
        // Turning back, or turning a fourth time on the spot, would reveal nothing new.
        let [(right, right_pose), (left, left_pose)] = grid::turns(from.pose);
        if (0..3).contains(&from.turns) {
            self.try_action(right, Branch { pose: right_pose, turns: from.turns + 1, ..from });
        }
        if (-2..=0).contains(&from.turns) {
            self.try_action(left, Branch { pose: left_pose, turns: from.turns - 1, ..from });
        }
    }

    #[inline(always)]
    fn try_action(&mut self, action: Action, mut branch: Branch<N>) {
        let CellModel { cost, discounts, .. } = self.cells[grid::unpack(branch.pose).0];
        let (gains, undo_log) = self.look(branch.pose);
        branch.depth += 1;
        for lane in 0..N {
            branch.weights[lane] *= discounts[lane];
            branch.values[lane] += branch.weights[lane] * (gains[lane] - cost);
        }
        if N == 1 {
            self.sequence.truncate(branch.depth - 1);
            self.sequence.push(action);
            if branch.values[0] > self.best_values[0] {
                self.best_sequence.clone_from(&self.sequence);
            }
        }
        for (best, value) in self.best_values.iter_mut().zip(branch.values) {
            *best = if value > *best { value } else { *best };
        }
        if branch.depth < self.depth {
            self.extend(branch);
        }
        self.undo(undo_log);
    }

    /// Reveals what `pose` may show, and returns the expected rewards.
    #[inline(always)]
    fn look(&mut self, pose: PackedPose) -> ([f32; N], UndoLog) {
        let (mut at, facing) = grid::unpack(pose);
        let mut gains = [0.0; N];
        // The probability that the line of sight reaches this far.
        let mut visible = 1.0;
        let mut undo_log = [(0, 0.0); SIGHT_RANGE];
        for change in &mut undo_log {
            at = self.grid.next(at, facing);
            let CellModel { unseen, rewards, clear, .. } = self.cells[at];
            if unseen > 0.0 {
                let seen_beside = 4.0 - self.grid.beside(at).iter().map(|&next| self.cells[next].unseen).sum::<f32>();
                for lane in 0..N {
                    gains[lane] += visible * unseen * rewards[lane] * (1.0 + self.tidiness[lane] * seen_beside);
                }
                *change = (at, unseen);
                self.cells[at].unseen = unseen * (1.0 - visible);
            }
            visible *= clear;
            if visible == 0.0 {
                break;
            }
        }
        (gains, undo_log)
    }

    #[inline(always)]
    fn undo(&mut self, undo_log: UndoLog) {
        undo_log.into_iter().for_each(|(at, unseen)| self.cells[at].unseen = unseen);
    }
}
