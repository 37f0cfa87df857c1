//! The landmark heuristic of ALT (Goldberg and Harrelson, 2005), also known as a differential heuristic.
//!
//! By the triangle inequality, two cells are at least as far apart as their distances to a landmark differ. Unlike the
//! Manhattan and octile distances, that bound takes walls into account, so a search expands few cells in dead ends.

use crate::grid_graph::{Change, GridGraph};
use crate::wavefront::Wavefront;
use crate::{Cell, Grid, Terrain};

/// Their distances fill one cache line.
const LANDMARKS: usize = 8;
/// On a larger map, they would take hundreds of megabytes.
const MAX_CELLS: usize = 1 << 20;
/// Distances are stored as `f64`, which every processor can compare with SIMD instructions. Integers up to this are
/// exact in it, and capping a distance keeps the heuristic admissible. Coarser distances would break the ties between
/// equal routes, which costs more expansions than twice as many landmarks save.
const MAX_DISTANCE: u64 = 1 << f64::MANTISSA_DIGITS;

/// One cell's distance to each landmark.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Distances([f64; LANDMARKS]);

#[derive(Clone)]
pub struct Landmarks {
    /// The landmarks lie in one component, so the distances of all other cells are zero.
    distances: Vec<Distances>,
    /// The grid on which the distances were computed.
    original: Grid,
    /// The number of cells that cost less now than in `original`. A new wall or a greater cost only lengthens routes,
    /// but these may shorten them, and then the heuristic could overestimate.
    cheaper_cells: usize,
}

impl Landmarks {
    /// Chooses the landmarks in the component of `seed` by farthest-point selection. The first is the cell farthest from
    /// `seed`, and each later one is the cell farthest from the landmarks before it. It is `None` if the map is too large.
    pub fn new(graph: &GridGraph, seed: Cell) -> Option<Self> {
        let grid = graph.grid();
        let cells = Some(grid.codes().len()).filter(|&cells| cells <= MAX_CELLS)?;
        let mut wavefront = Wavefront::default();
        // The bound needs distances that are the same both ways, so a step is priced by the cheaper of its cells.
        wavefront.spread(graph, &[seed], Terrain::cheaper).ok()?;
        let mut landmark = (0..cells).max_by_key(|&index| wavefront.distance(index))?;
        let mut distances = vec![Distances::default(); cells];
        let mut to_nearest = vec![u64::MAX; cells];
        for number in 0..LANDMARKS {
            wavefront.spread(graph, &[grid.cell(landmark)], Terrain::cheaper).ok()?;
            let mut farthest = 0;
            for (index, (stored, to_nearest)) in distances.iter_mut().zip(&mut to_nearest).enumerate() {
                let distance = wavefront.distance(index).unwrap_or(0);
                stored.0[number] = distance.min(MAX_DISTANCE) as i64 as f64;
                *to_nearest = distance.min(*to_nearest);
                if *to_nearest > farthest {
                    (farthest, landmark) = (*to_nearest, index);
                }
            }
        }
        Some(Self { distances, original: grid.clone(), cheaper_cells: 0 })
    }

    pub fn record(&mut self, change: &Change) {
        let original = self.original.terrain(self.original.index(change.cell));
        let is_cheaper = |terrain: Terrain| usize::from(terrain.weight() < original.weight());
        self.cheaper_cells = self.cheaper_cells + is_cheaper(change.new) - is_cheaper(change.old);
    }

    pub fn are_admissible(&self) -> bool {
        self.cheaper_cells == 0
    }

    /// A lower bound on the cost from `from` to the nearest of `exits`, on the scale of
    /// [`STRAIGHT`](crate::metric::STRAIGHT).
    #[inline(always)]
    pub fn heuristic(&self, from: Cell, exits: &[Cell]) -> u64 {
        let here = &self.distances[self.original.index(from)];
        let mut bound = MAX_DISTANCE;
        for &exit in exits {
            bound = bound.min(here.max_difference(&self.distances[self.original.index(exit)]));
        }
        bound
    }
}

impl Distances {
    #[inline(always)]
    fn max_difference(&self, other: &Self) -> u64 {
        // `f64::max` would spend several instructions on NaN, which cannot occur here.
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        let gap = |at: usize| (self.0[at] - other.0[at]).abs();
        let [a, b, c, d] = std::array::from_fn(|at| greater(gap(at), gap(at + LANDMARKS / 2)));
        greater(greater(a, c), greater(b, d)) as i64 as u64
    }
}
