//! The map as the explorers plan on it: what each cell is expected to cost, and which are left to see.

use super::belief::Belief;
use super::memory::Memory;
use super::routes::{COST_SCALE, Routes};
use super::weights::{Weight, Weights};
use crate::Content;
use crate::rules::GUARD_PENALTY;

pub struct CostMap {
    /// The cells that Hitman may be able to reach, in ascending order.
    pub reachable: Vec<usize>,
    /// Those of them that are unknown.
    pub wanted: Vec<usize>,
    pub cells: Vec<Expectation>,
    /// As [`Routes::costs`].
    costs: Vec<u8>,
}

/// What is expected of one cell. It is all zero where Hitman certainly cannot go.
#[derive(Clone, Copy, Default)]
pub struct Expectation {
    /// 1 if it is still to be seen, and otherwise 0.
    pub unseen: f32,
    /// The probability that it does not block a line of sight.
    pub clear: f32,
    /// The probability that Hitman can step into it.
    pub open: f32,
    /// The number of guards who watch it.
    pub watchers: f32,
}

impl CostMap {
    /// Without a `belief`, only the guards that are known count, and an unknown cell is taken to be empty.
    pub fn new(memory: &Memory, belief: Option<&Belief>, weights: &Weights) -> Self {
        let reachable = memory.maybe_reachable();
        let mut cells = vec![Expectation::default(); memory.grid.len()];
        let mut costs = vec![0; memory.grid.len()];
        for &at in &reachable {
            let watchers = expected_watchers(memory, belief, weights[Weight::Suspicion], at);
            let is_open = memory.known[at].is_some() || memory.visits[at].is_some();
            cells[at] = match (memory.known[at], belief) {
                (Some(content), _) => {
                    Expectation { unseen: 0.0, clear: (content == Content::Empty).into(), open: 1.0, watchers }
                }
                (None, Some(belief)) => {
                    let clear = belief.empty(at);
                    let open = if is_open { 1.0 } else { clear + belief.civilian(at) };
                    Expectation { unseen: 1.0, clear, open, watchers }
                }
                (None, None) => Expectation { unseen: 1.0, clear: 1.0, open: 1.0, watchers },
            };
            if is_open {
                costs[at] = ((1.0 + GUARD_PENALTY as f32 * watchers) * COST_SCALE as f32).round() as u8;
            }
        }
        let wanted = reachable.iter().copied().filter(|&at| memory.known[at].is_none()).collect();
        Self { reachable, wanted, cells, costs }
    }

    pub fn routes<'a>(&'a self, memory: &'a Memory) -> Routes<'a> {
        Routes { grid: memory.grid, known: &memory.known, costs: &self.costs }
    }
}

fn expected_watchers(memory: &Memory, belief: Option<&Belief>, suspicion: f32, at: usize) -> f32 {
    if let Some(guards) = memory.visits[at].and_then(|visit| visit.guards) {
        return guards as f32;
    }
    let mut expected = 0.0;
    memory.sightlines(at, |line| {
        let clear = line.between.map_or(1.0, |between| belief.map_or(1.0, |belief| belief.empty(between)));
        let suspected = || belief.map_or(0.0, |belief| suspicion.max(0.0) * belief.guard(line.guard, line.looks));
        expected += clear * if memory.known[line.guard].is_some() { 1.0 } else { suspected() };
    });
    let hidden = memory.known[at]
        .map_or(belief.map_or(0.0, |belief| belief.civilian(at)), |content| content.is_civilian().into());
    expected * (1.0 - hidden)
}
