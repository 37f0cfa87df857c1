//! A sharper estimate for prepared maps, from every cell's distance to a few far-flung cells.
//!
//! Two cells are at least as far apart as their distances to a landmark differ. Unlike the
//! distance over open ground, that bound knows about walls, so a search wastes little on dead ends.
//! The method is Goldberg and Harrelson's.

use search_core::graph::{Query, Searcher};

use super::regions::Regions;
use crate::metric::{Manhattan, Metric};
use crate::space::CellSpace;
use crate::{Cell, Grid, Map, Moves};

const COUNT: usize = 8;
/// Above this many cells the searches from the landmarks would take seconds.
const MOST_CELLS: usize = 1 << 20;
/// Distances are floats because every processor compares those several at a time. Up to here they
/// are exact, and capping them keeps the bound true.
const FARTHEST: u32 = 1 << 24;

/// One cell's distances, which never straddle two lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Distances([f32; COUNT]);

#[derive(Clone)]
pub struct Landmarks {
    /// All zero outside the largest region.
    distances: Vec<Distances>,
    surveyed: Grid,
    /// The cells that are free now and were walls then. New walls only lengthen routes, but while
    /// there is an opening the bound may be too high.
    openings: usize,
}

impl Landmarks {
    /// `None` if the map is too large.
    pub fn new(map: &Map, regions: &Regions) -> Option<Self> {
        let grid = map.grid();
        if grid.cells().len() > MOST_CELLS {
            return None;
        }
        let free = (0..grid.cells().len()).filter(|&index| super::is_free(grid.cells()[index]));
        let seed = grid.cell(free.max_by_key(|&index| regions.size(index))?);
        let distances = match map.moves() {
            Moves::Four => survey::<Manhattan>(map, seed),
            Moves::Eight => survey::<CoarseOctile>(map, seed),
        };
        Some(Self { distances, surveyed: grid.clone(), openings: 0 })
    }

    /// Catches up with `cell` being blocked or freed.
    pub fn toggle(&mut self, cell: Cell, is_free_now: bool) {
        if !self.surveyed.is_free(cell) {
            self.openings = if is_free_now { self.openings + 1 } else { self.openings - 1 };
        }
    }

    pub fn still_hold(&self) -> bool {
        self.openings == 0
    }

    /// A price that no route from `from` to any of `exits` can beat.
    #[inline(always)]
    pub fn bound<M: Metric>(&self, from: Cell, exits: &[Cell]) -> M::Price {
        let here = &self.distances[self.surveyed.index(from)];
        let mut least = FARTHEST;
        for &exit in exits {
            least = least.min(here.apart_from(&self.distances[self.surveyed.index(exit)]));
        }
        let unit =
            if M::MOVES == Moves::Four { 1 } else { (M::STRAIGHT.into() / u64::from(CoarseOctile::STRAIGHT)) as u32 };
        M::Price::from(least) * unit.into()
    }
}

impl Distances {
    #[inline(always)]
    fn apart_from(&self, other: &Self) -> u32 {
        // Not `f32::max`, whose care for NaN costs several instructions.
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let gap = |at: usize| (self.0[at] - other.0[at]).abs();
        let [a, b, c, d] = std::array::from_fn(|at| greater(gap(at), gap(at + COUNT / 2)));
        greater(greater(a, c), greater(b, d)) as i32 as u32
    }
}

/// Places each landmark as far as it can be from the earlier ones, and the first far from `seed`.
fn survey<M: Metric<Price = u32>>(map: &Map, seed: Cell) -> Vec<Distances> {
    let (grid, space, mut searcher) = (map.grid(), CellSpace::<M>::new(map), Searcher::dense());
    let mut distances = vec![Distances::default(); grid.cells().len()];
    let mut to_nearest = vec![u32::MAX; grid.cells().len()];
    let farthest = searcher.explore(Query::new(&space, seed, |_| false)).iter().max_by_key(|&(_, distance)| distance);
    let mut landmark = farthest.map_or(seed, |(cell, _)| cell);
    for number in 0..COUNT {
        let mut loneliest = (0, landmark);
        for (cell, distance) in searcher.explore(Query::new(&space, landmark, |_| false)).iter() {
            let index = grid.index(cell);
            distances[index].0[number] = distance.min(FARTHEST) as f32;
            to_nearest[index] = to_nearest[index].min(distance);
            loneliest = loneliest.max((to_nearest[index], cell));
        }
        landmark = loneliest.1;
    }
    distances
}

/// Eight moves at small prices. The diagonal is a hair short of √2 straight steps, never over.
struct CoarseOctile;

impl Metric for CoarseOctile {
    type Price = u32;
    const MOVES: Moves = Moves::Eight;
    const DIRECTIONS: u8 = 0xff;
    const STRAIGHT: u32 = 169;
    const DIAGONAL: u32 = 239;

    fn distance(dx: u32, dy: u32) -> u32 {
        dx.max(dy) * Self::STRAIGHT + dx.min(dy) * (Self::DIAGONAL - Self::STRAIGHT)
    }
}
