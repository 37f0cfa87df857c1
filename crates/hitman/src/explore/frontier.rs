//! The assignment's explorer: breadth-first search to the frontier of stances that show something
//! new, and a weighted estimate to choose among them.

use search_core::graph::{Algorithm, Query};

use super::memory::Memory;
use super::outlook::Outlook;
use super::routes::{Finder, Path, Routes};
use super::weights::{Weight, Weights};
use crate::frame::{self, Stance};
use crate::referee::SIGHT;
use crate::{Action, Content};

/// The stances that compete are at most this many actions further than the nearest.
const BREADTH: usize = 8;

pub fn choose(memory: &Memory, outlook: &Outlook, weights: &Weights, finder: &mut Finder) -> Option<Vec<Action>> {
    let priced = outlook.routes(memory);
    let steps: Vec<u8> = priced.prices.iter().map(|&price| price.min(1)).collect();
    let routes = Routes { prices: &steps, ..priced };
    let reach = routes.nearest(finder, Algorithm::Bfs, memory.stance)?.steps() + BREADTH;
    let reached = finder.explore(Query::new(&routes, memory.stance, |_| false).max_cost(reach as u32));
    let frontier = reached.iter().filter(|&(stance, _)| routes.shows_news(stance));
    let merit = |path: &Path| {
        let exposure: f32 = path.states()[1..].iter().map(|&stance| outlook.watchers[frame::parts(stance).0]).sum();
        weights[Weight::Sighting] * sightings(memory, *path.end())
            - path.steps() as f32
            - weights[Weight::Exposure] * exposure
    };
    let best = frontier.filter_map(|(stance, _)| reached.path_to(&stance)).max_by(|a, b| merit(a).total_cmp(&merit(b)));
    Some(best?.into_parts().1)
}

/// The unknown cells that `stance` shows if they are all empty.
fn sightings(memory: &Memory, stance: Stance) -> f32 {
    let (at, facing) = frame::parts(stance);
    let ray = std::iter::successors(Some(at), |&at| Some(memory.frame.next(at, facing))).skip(1).take(SIGHT);
    let clear =
        ray.map(|at| memory.known[at]).take_while(|known| known.is_none_or(|content| content == Content::Empty));
    clear.filter(Option::is_none).count() as f32
}
