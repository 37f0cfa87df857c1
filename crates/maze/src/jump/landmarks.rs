//! The landmark heuristic of ALT (Goldberg and Harrelson, 2005), also known as a differential heuristic.
//!
//! By the triangle inequality, two cells are at least as far apart as their distances to a landmark differ. Unlike the
//! Manhattan and octile distances, that bound takes walls and mud into account, so a search expands few cells in dead
//! ends. Only jump points keep their distances; an exit gets its own from theirs.

use super::JumpSpace;
use super::numbering::Numbering;
use crate::grid_graph::{Change, GridGraph};
use crate::metric::{Metric, Price, greater, lesser};
use crate::wavefront::Wavefront;
use crate::{Cell, Grid, Terrain};

/// Their distances fill one cache line.
const LANDMARKS: usize = 8;
/// On a larger map, the searches from the landmarks would take many seconds.
const MAX_CELLS: usize = 1 << 22;
/// Distances are stored as `f64`, which every processor can compare with SIMD instructions. Integers up to this are
/// exact in it, and capping a distance keeps the heuristic admissible. Coarser distances would break the ties between
/// equal routes, which costs more expansions than twice as many landmarks save.
const MAX_DISTANCE: u64 = 1 << f64::MANTISSA_DIGITS;

/// The cost from one cell to each landmark, on the scale of [`STRAIGHT`](crate::metric::STRAIGHT).
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Distances([f64; LANDMARKS]);

/// Bounds on the distances of an exit.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    lower: Distances,
    upper: Distances,
}

#[derive(Clone)]
pub struct Landmarks {
    pub numbering: Numbering,
    /// By jump point. The landmarks lie in one component, and all others are at the greatest distance.
    distances: Vec<Distances>,
    cells: Vec<Cell>,
    has_changed: bool,
    /// The grid on which the distances were computed.
    original: Grid,
    /// The number of cells that cost less now than in `original`. A new wall or a greater cost only lengthens routes,
    /// but these may shorten them, and then the heuristic could overestimate.
    cheaper_cells: usize,
}

impl Landmarks {
    /// Chooses the landmarks in the component of `seed` by farthest-point selection. The first is the jump point farthest
    /// from `seed`, and each later one is farthest from those before it. It is `None` if the map is too large.
    pub fn new(graph: &GridGraph, seed: Cell) -> Option<Self> {
        let grid = graph.grid();
        (grid.codes().len() <= MAX_CELLS).then_some(())?;
        let numbering = Numbering::new(graph);
        let mut wavefront = Wavefront::default();
        let mut distances_to = |landmark| {
            // The bound needs distances that are the same both ways, so a step is priced by the cheaper of its cells.
            wavefront.spread(graph, &[landmark], Price::min).ok()?;
            Some(numbering.cells.iter().map(|&cell| wavefront.distance(grid.index(cell))).collect::<Vec<_>>())
        };
        let mut distances = vec![Distances::default(); numbering.cells.len()];
        let mut cells = Vec::new();
        let mut to_nearest = distances_to(seed)?;
        for number in 0..LANDMARKS {
            let farthest = numbering.cells.iter().zip(&to_nearest).max_by_key(|&(_, distance)| distance);
            let landmark = farthest.map_or(seed, |(&cell, _)| cell);
            for ((stored, nearest), distance) in distances.iter_mut().zip(&mut to_nearest).zip(distances_to(landmark)?)
            {
                stored.0[number] = capped(distance.unwrap_or(MAX_DISTANCE));
                *nearest = if number == 0 { distance } else { distance.min(*nearest) };
            }
            cells.push(landmark);
        }
        Some(Self { numbering, distances, cells, has_changed: false, original: grid.clone(), cheaper_cells: 0 })
    }

    pub fn record(&mut self, change: &Change) {
        let original = self.original.terrain(self.original.index(change.cell));
        let is_cheaper = |terrain: Terrain| usize::from(terrain.weight() < original.weight());
        self.cheaper_cells = self.cheaper_cells + is_cheaper(change.new) - is_cheaper(change.old);
        self.has_changed = true;
    }

    pub fn are_admissible(&self) -> bool {
        self.cheaper_cells == 0
    }

    /// A shortest way from `exit` to a landmark is direct, or leads through a jump point that `exit` reaches, which gives
    /// its distance exactly. Once the map has changed, those jump points only bound it.
    pub fn bounds_of<M: Metric>(&self, space: &JumpSpace<'_, M>, exit: Cell) -> Bounds {
        let cost_to = |cell| capped(M::to_wide(space.cost(exit, cell)));
        let mut lower = Distances::default();
        let mut upper = Distances([capped(MAX_DISTANCE); LANDMARKS]);
        let mut pass = |cell| {
            let Some(number) = self.numbering.of(cell) else { return };
            let (there, cost) = (&self.distances[number as usize], cost_to(cell));
            upper.0 = std::array::from_fn(|at| lesser(upper.0[at], there.0[at] + cost));
            lower.0 = std::array::from_fn(|at| greater(lower.0[at], there.0[at] - cost));
        };
        pass(exit);
        let reach = space.jump_from(exit, space.graph.legal_moves(exit), pass);
        for (upper, &landmark) in upper.0.iter_mut().zip(&self.cells) {
            if space.passes(exit, |direction| reach[direction.index()], landmark) {
                *upper = lesser(*upper, cost_to(landmark));
            }
        }
        Bounds { lower: if self.has_changed { lower } else { upper }, upper }
    }

    /// A lower bound on the cost from the jump point with this `number` to the nearest of some `exits`.
    #[inline(always)]
    pub fn heuristic(&self, number: u32, exits: &[Bounds]) -> u64 {
        let here = &self.distances[number as usize].0;
        let mut bound = f64::MAX;
        for Bounds { lower, upper } in exits {
            let gap = |at: usize| greater(here[at] - upper.0[at], lower.0[at] - here[at]);
            let widest = |first| greater(greater(gap(first), gap(first + 2)), greater(gap(first + 4), gap(first + 6)));
            bound = lesser(bound, greater(widest(0), widest(1)));
        }
        greater(bound, 0.0) as i64 as u64
    }
}

#[inline(always)]
fn capped(distance: u64) -> f64 {
    distance.min(MAX_DISTANCE) as i64 as f64
}
