//! The map as the explorers plan on it: what each cell is expected to cost, and which are left to see.

use search_core::graph::{Query, Searcher, space_fn};

use super::belief::Belief;
use super::memory::Memory;
use super::routes::{COST_SCALE, Routes};
use super::weights::{Weight, Weights};
use crate::rules::GUARD_PENALTY;

pub struct CostMap {
    /// The unknown cells that are not known to be sealed off.
    pub wanted: Vec<usize>,
    /// The expected number of guards who watch each cell.
    pub watchers: Vec<f32>,
    /// As [`Routes::costs`].
    costs: Vec<u8>,
}

impl CostMap {
    /// Without a `belief`, only the guards that are known count.
    pub fn new(memory: &Memory, belief: Option<&Belief>, weights: &Weights) -> Self {
        let grid = memory.grid;
        let steps = space_fn(|&at: &usize| {
            let may_be_open = |&next: &usize| memory.known[next].is_none_or(|content| content.is_open());
            grid.beside(at).into_iter().filter(may_be_open).map(|next| (next, 1_u32))
        });
        let mut cost_map = Self { wanted: Vec::new(), watchers: vec![0.0; grid.len()], costs: vec![0; grid.len()] };
        for (at, _) in Searcher::new().explore(Query::new(&steps, memory.here(), |_| false)).iter() {
            cost_map.watchers[at] = expected_watchers(memory, belief, weights[Weight::Suspicion], at);
            if memory.known[at].is_some() || memory.visits[at].is_some() {
                cost_map.costs[at] =
                    ((1.0 + GUARD_PENALTY as f32 * cost_map.watchers[at]) * COST_SCALE as f32).round() as u8;
            }
            cost_map.wanted.extend(memory.known[at].is_none().then_some(at));
        }
        cost_map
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
