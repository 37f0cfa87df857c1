//! What a map stores for any-angle queries: the visibility graph, and the landmarks of ALT on it.

use search_core::graph::{Query, Searcher};

use super::graph::VisibilityGraph;
use super::links::{self, Links};
use super::spaces::StoredSpace;
use super::sweep::Sweep;
use crate::grid_graph::GridGraph;
use crate::metric::{greater, lesser};
use crate::{Cell, Point};

/// Their distances fill one cache line.
const LANDMARKS: usize = 16;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Distances([f32; LANDMARKS]);

#[derive(Clone)]
pub struct Visibility {
    pub graph: VisibilityGraph,
    /// By node, the length of the shortest path from each landmark, or zero if there is none.
    landmarks: Vec<Distances>,
    /// No less than the rounding error of a difference between those.
    margin: f32,
}

impl Visibility {
    /// The landmarks lie in the component of `seed`. It is `None` if the graph would be too large.
    pub fn new(grid: &GridGraph, seed: Cell) -> Option<Self> {
        // The true distance of a corner may end in a line that is no tangent to it, so those are dropped only afterwards.
        let mut graph = VisibilityGraph::of_tangents(grid)?;
        let landmarks = landmark_distances(grid, &graph, Point::centre(seed));
        graph.keep_bitangents();
        let greatest = landmarks.iter().flat_map(|distances| distances.0).fold(0.0, f32::max);
        let longest_link = grid.grid().width() as f32 + grid.grid().height() as f32;
        Some(Self { graph, landmarks, margin: (greatest + longest_link) * 4.0 * f32::EPSILON })
    }

    /// The landmark heuristic for the exits of `links`. A path to one passes a last corner, so the triangle inequality is
    /// applied to each of those.
    pub fn heuristic(&self, links: &Links) -> impl Fn(u32) -> f64 {
        let mut beyond = [f32::MAX; LANDMARKS];
        let mut before = [f32::MIN; LANDMARKS];
        for (&corner, &exit) in &links.last_corners {
            let rest = corner.point().distance(exit) as f32;
            for (at, distance) in self.landmarks[self.graph.node(corner) as usize].0.into_iter().enumerate() {
                beyond[at] = lesser(beyond[at], distance + rest);
                before[at] = greater(before[at], distance - rest);
            }
        }
        #[inline(always)]
        move |node| {
            let here = &self.landmarks[node as usize].0;
            let bound = |at: usize| greater(beyond[at] - here[at], here[at] - before[at]);
            let [a, b, c, d] = std::array::from_fn(|at| {
                greater(greater(bound(at), bound(at + 4)), greater(bound(at + 8), bound(at + 12)))
            });
            f64::from(greater(greater(a, c), greater(b, d)) - self.margin)
        }
    }
}

/// Chooses the landmarks by farthest-point selection, from `seed`, and runs Dijkstra's algorithm from each.
fn landmark_distances(grid: &GridGraph, graph: &VisibilityGraph, seed: Point) -> Vec<Distances> {
    let mut searcher = Searcher::dense();
    let mut sweep = Sweep::default();
    let mut lengths_from = |source: Point| {
        let mut links = Links::default();
        links.start = source;
        sweep.all_around(grid, source, |corner| links.first_corners.push(corner));
        let space = StoredSpace { graph, links: &links };
        let reached = searcher.explore(Query::new(&space, space.start(), |_| false));
        let length =
            |node| reached.cost_to(&node).filter(|_| graph.corner(node).point() != source).map_or(0.0, links::length);
        (0..graph.len()).map(|node| length(node) as f32).collect::<Vec<_>>()
    };
    let mut landmarks = vec![Distances::default(); graph.len() as usize];
    let mut to_nearest = lengths_from(seed);
    for number in 0..LANDMARKS {
        let Some((farthest, _)) = (0..).zip(&to_nearest).max_by_key(|(_, length)| length.to_bits()) else { break };
        let lengths = lengths_from(graph.corner(farthest).point());
        for ((stored, nearest), length) in landmarks.iter_mut().zip(&mut to_nearest).zip(lengths) {
            stored.0[number] = length;
            *nearest = if number == 0 { length } else { nearest.min(length) };
        }
    }
    landmarks
}
