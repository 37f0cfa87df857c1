//! The assignment's explorer, a form of frontier-based exploration (Yamauchi, 1997). Breadth-first search finds the
//! nearest poses that reveal an unknown cell, and a weighted heuristic chooses among them.

use search_core::graph::{Algorithm, Query};

use super::cost_map::CostMap;
use super::memory::Memory;
use super::routes::{Path, RouteSearcher, Routes};
use super::weights::{Weight, Weights};
use crate::grid::{self, PackedPose};
use crate::rules::SIGHT_RANGE;
use crate::{Action, Content};

/// A pose is a candidate if it is at most this many actions further away than the nearest one.
const MAX_DETOUR: usize = 8;

/// The actions that lead to the best candidate, or `None` if the frontier is empty.
pub fn choose(
    memory: &Memory,
    cost_map: &CostMap,
    weights: &Weights,
    searcher: &mut RouteSearcher,
) -> Option<Vec<Action>> {
    let weighted = cost_map.routes(memory);
    let steps: Vec<u8> = weighted.costs.iter().map(|&cost| cost.min(1)).collect();
    let routes = Routes { costs: &steps, ..weighted };
    let reach = routes.nearest(searcher, Algorithm::Bfs, memory.pose)?.steps() + MAX_DETOUR;
    let reached = searcher.explore(Query::new(&routes, memory.pose, |_| false).max_cost(reach as u32));
    let frontier = reached.iter().filter(|&(pose, _)| routes.reveals_unknown(pose));
    let utility = |path: &Path| {
        let exposure: f32 = path.states()[1..].iter().map(|&pose| cost_map.cells[grid::unpack(pose).0].watchers).sum();
        weights[Weight::Sighting] * sightings(memory, *path.end())
            - path.steps() as f32
            - weights[Weight::Exposure] * exposure
    };
    let best = frontier.filter_map(|(pose, _)| reached.path_to(&pose)).max_by(|a, b| utility(a).total_cmp(&utility(b)));
    Some(best?.into_parts().1)
}

/// The optimistic information gain: how many unknown cells `pose` reveals if they all turn out to be empty.
fn sightings(memory: &Memory, pose: PackedPose) -> f32 {
    let (at, facing) = grid::unpack(pose);
    let ray = std::iter::successors(Some(at), |&at| Some(memory.grid.next(at, facing))).skip(1).take(SIGHT_RANGE);
    let clear =
        ray.map(|at| memory.known[at]).take_while(|known| known.is_none_or(|content| content == Content::Empty));
    clear.filter(Option::is_none).count() as f32
}
