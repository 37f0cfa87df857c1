//! The end of an exploration, where the order of the last few cells decides the penalty.
//!
//! Each of the nearest new views is evaluated by Monte Carlo rollouts: a map is sampled from the belief, and explored
//! to the end by a greedy policy. All candidates share the sampled maps (common random numbers), and the worse half is
//! dropped after each round (sequential halving: Karnin, Koren and Somekh, 2013).

use search_core::graph::Algorithm;
use search_core::local::Random;

use super::belief::Belief;
use super::cost_map::CostMap;
use super::memory::Memory;
use super::routes::{COST_SCALE, Path, RouteSearcher, Routes};
use crate::grid::{self, Grid, PackedPose};
use crate::rules::{GUARD_PENALTY, SIGHT_RANGE};
use crate::{Action, Content};

/// Rollouts take over when at most this many cells are left to see. Their time grows quickly with that number.
pub const MAX_CELLS: usize = 40;
/// The routes that are compared. Eight make three rounds of halving.
const CANDIDATES: usize = 8;
/// The maps sampled in the first round. Each later round has half as many again, to separate closer candidates.
const FIRST_SAMPLES: usize = 24;

/// The actions of the best candidate, or `None` if there is nothing left to see.
pub fn choose(
    memory: &Memory,
    belief: &Belief,
    cost_map: &CostMap,
    searcher: &mut RouteSearcher,
    random: &mut Random,
) -> Option<Vec<Action>> {
    let routes = cost_map.routes(memory);
    let mut candidates: Vec<(u32, Path)> =
        routes.several(searcher, memory.pose, CANDIDATES).into_iter().map(|path| (0, path)).collect();
    let mut world: Vec<_> = memory.known.iter().map(|known| known.unwrap_or(Content::Wall)).collect();
    let mut samples = FIRST_SAMPLES;
    while candidates.len() > 1 {
        for _ in 0..samples {
            for &at in &cost_map.wanted {
                world[at] = if memory.visits[at].is_some() { Content::Empty } else { belief.draw(at, random) };
            }
            for (total, path) in &mut candidates {
                let mut rollout = Rollout {
                    grid: memory.grid,
                    world: &world,
                    known: memory.known.clone(),
                    costs: routes.costs.to_vec(),
                    left: cost_map.wanted.len(),
                };
                *total += rollout.finish(path, searcher);
            }
        }
        candidates.sort_by_key(|&(total, _)| total);
        candidates.truncate(candidates.len() / 2);
        samples += samples / 2;
    }
    Some(candidates.pop()?.1.into_parts().1)
}

/// The rest of an exploration, on one sampled map.
struct Rollout<'a> {
    grid: Grid,
    world: &'a [Content],
    known: Vec<Option<Content>>,
    costs: Vec<u8>,
    /// The number of cells that are still to be seen.
    left: usize,
}

impl Rollout<'_> {
    /// Follows `first`, and then always the route to the nearest new view. It returns the total cost.
    fn finish(&mut self, first: &Path, searcher: &mut RouteSearcher) -> u32 {
        let mut penalty = self.walk(first);
        let mut pose = *first.end();
        while self.left > 0 {
            let routes = Routes { grid: self.grid, known: &self.known, costs: &self.costs };
            let Some(path) = routes.nearest(searcher, Algorithm::Dijkstra, pose) else { break };
            penalty += self.walk(&path);
            pose = *path.end();
        }
        penalty
    }

    fn walk(&mut self, path: &Path) -> u32 {
        let mut penalty = 0;
        for &pose in &path.states()[1..] {
            let at = grid::unpack(pose).0;
            self.costs[at] = self.cost(at, |at| self.world[at]);
            penalty += u32::from(self.costs[at]);
        }
        self.look(*path.end());
        penalty
    }

    fn cost(&self, at: usize, content: impl Fn(usize) -> Content) -> u8 {
        (COST_SCALE * (1 + GUARD_PENALTY * self.grid.watchers(at, content).guards)) as u8
    }

    fn look(&mut self, pose: PackedPose) {
        let (mut at, facing) = grid::unpack(pose);
        for _ in 0..SIGHT_RANGE {
            at = self.grid.next(at, facing);
            if self.known[at].replace(self.world[at]).is_none() {
                self.left -= 1;
                self.update_costs(at);
            }
            if self.world[at] != Content::Empty {
                break;
            }
        }
    }

    /// Updates the cost of the cell that was just seen or, if it holds a guard, of the cells that the guard watches.
    fn update_costs(&mut self, seen: usize) {
        let near = if let Content::Guard(looks) = self.world[seen] { self.grid.next(seen, looks) } else { seen };
        let far = (near != seen && self.world[near] == Content::Empty).then(|| 2 * near - seen);
        for at in far.into_iter().chain([near]) {
            if self.known[at].is_some_and(Content::is_open) {
                self.costs[at] = self.costs[at].max(self.cost(at, |at| self.known[at].unwrap_or(Content::Empty)));
            }
        }
    }
}
