//! The landmark heuristic of ALT (Goldberg and Harrelson, 2005), also known as a differential heuristic.
//!
//! By the triangle inequality, two cells are at least as far apart as their distances to a landmark differ. Unlike the
//! Manhattan and octile distances, that bound takes walls into account, so a search expands few cells in dead ends.

use search_core::graph::{Query, Searcher};

use crate::components::Components;
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::{Manhattan, Metric};
use crate::space::CellSpace;
use crate::{Cell, Grid, Moves, Terrain};

/// Eight distances of four bytes fill one 256-bit vector.
const LANDMARKS: usize = 8;
/// On a larger map, the searches from the landmarks would take seconds.
const MAX_CELLS: usize = 1 << 20;
/// Distances are stored as `f32`, which every processor can compare with SIMD instructions. Integers up to this are
/// exact in `f32`, and capping a distance keeps the heuristic admissible.
const MAX_DISTANCE: u32 = 1 << 24;

/// One cell's distance to each landmark. The alignment keeps them within one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Distances([f32; LANDMARKS]);

#[derive(Clone)]
pub struct Landmarks {
    /// The landmarks lie in the largest component, so the distances of all other cells are zero.
    distances: Vec<Distances>,
    /// The grid on which the distances were computed.
    original: Grid,
    /// The number of cells that are free now but are walls in `original`. A new wall only lengthens routes, but an
    /// opening may shorten them, and then the heuristic could overestimate.
    openings: usize,
}

impl Landmarks {
    /// Returns `None` if the map is too large or has no free cell.
    pub fn new(graph: &GridGraph, components: &Components) -> Option<Self> {
        let grid = graph.grid();
        if grid.cells().len() > MAX_CELLS {
            return None;
        }
        let free = (0..grid.cells().len()).filter(|&index| grid.cells()[index].is_free());
        let seed = grid.cell(free.max_by_key(|&index| components.size(index))?);
        let distances = match graph.moves() {
            Moves::Four => landmark_distances::<Manhattan>(graph, seed),
            Moves::Eight => landmark_distances::<CoarseOctile>(graph, seed),
        };
        Some(Self { distances, original: grid.clone(), openings: 0 })
    }

    /// Records that `cell` was blocked or freed, and is now `terrain`.
    pub fn record_change(&mut self, cell: Cell, terrain: Terrain) {
        if !self.original.is_free(cell) {
            self.openings = if terrain.is_free() { self.openings + 1 } else { self.openings - 1 };
        }
    }

    pub fn are_admissible(&self) -> bool {
        self.openings == 0
    }

    /// A lower bound on the cost from `from` to the nearest of `exits`.
    #[inline(always)]
    pub fn heuristic<M: Metric>(&self, from: Cell, exits: &[Cell]) -> M::Cost {
        let here = &self.distances[self.original.index(from)];
        let mut bound = MAX_DISTANCE;
        for &exit in exits {
            bound = bound.min(here.max_difference(&self.distances[self.original.index(exit)]));
        }
        // Converts from the stored costs to those of `M`, rounding down.
        let scale =
            if M::MOVES == Moves::Four { 1 } else { (M::STRAIGHT.into() / u64::from(CoarseOctile::STRAIGHT)) as u32 };
        M::Cost::from(bound) * scale.into()
    }
}

impl Distances {
    #[inline(always)]
    fn max_difference(&self, other: &Self) -> u32 {
        // `f32::max` would spend several instructions on NaN, which cannot occur here.
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let gap = |at: usize| (self.0[at] - other.0[at]).abs();
        let [a, b, c, d] = std::array::from_fn(|at| greater(gap(at), gap(at + LANDMARKS / 2)));
        greater(greater(a, c), greater(b, d)) as i32 as u32
    }
}

/// Chooses the landmarks by farthest-point selection, and runs Dijkstra's algorithm from each. The first is the cell
/// farthest from `seed`, and each later one is the cell farthest from the landmarks before it.
fn landmark_distances<M: Metric<Cost = u32>>(graph: &GridGraph, seed: Cell) -> Vec<Distances> {
    let grid = graph.grid();
    let space = CellSpace::<M>::new(graph);
    let mut searcher = Searcher::dense();
    let mut distances = vec![Distances::default(); grid.cells().len()];
    let mut to_nearest = vec![u32::MAX; grid.cells().len()];
    let farthest = searcher.explore(Query::new(&space, seed, |_| false)).iter().max_by_key(|&(_, distance)| distance);
    let mut landmark = farthest.map_or(seed, |(cell, _)| cell);
    for number in 0..LANDMARKS {
        let mut farthest = (0, landmark);
        for (cell, distance) in searcher.explore(Query::new(&space, landmark, |_| false)).iter() {
            let index = grid.index(cell);
            distances[index].0[number] = distance.min(MAX_DISTANCE) as f32;
            to_nearest[index] = to_nearest[index].min(distance);
            farthest = farthest.max((to_nearest[index], cell));
        }
        landmark = farthest.1;
    }
    distances
}

/// Octile costs that are small enough to store. 239/169 is slightly below √2, so these distances never overestimate.
struct CoarseOctile;

impl Metric for CoarseOctile {
    type Cost = u32;
    const MOVES: Moves = Moves::Eight;
    const DIRECTIONS: u8 = Direction::STRAIGHT_SET | Direction::DIAGONAL_SET;
    const STRAIGHT: u32 = 169;
    const DIAGONAL: u32 = 239;

    fn distance(dx: u32, dy: u32) -> u32 {
        dx.max(dy) * Self::STRAIGHT + dx.min(dy) * (Self::DIAGONAL - Self::STRAIGHT)
    }
}
