//! Generic A* on an eight-way grid.

use std::num::NonZeroU32;

use maze::{Cell, Grid};
use search_core::graph::{Algorithm, Indexed, Query, Searcher, StateSpace, Storage};

use crate::alternatives::{Neighbours, Task};

const STRAIGHT: u32 = 13_860;
const DIAGONAL: u32 = 19_601;
const OFFSETS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// A cell is an index in rows whose length is a power of two, and has a byte of legal moves.
pub struct PackedGrid {
    stride: u32,
    shift: u32,
    legal: Vec<u8>,
    /// By direction: the change of index, and the price.
    steps: [(i32, u32); 8],
}

impl PackedGrid {
    /// Packs `grid`, whose terrain costs are ignored.
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width().next_power_of_two();
        let legal = (0..stride * grid.height()).map(|index| {
            let (x, y) = (index % stride, index / stride);
            let free = |dx, dy| grid.is_free(Cell::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
            (0..).zip(OFFSETS).map(|(bit, (dx, dy))| u8::from(free(dx, dy) && free(dx, 0) && free(0, dy)) << bit).sum()
        });
        let steps = OFFSETS.map(|(dx, dy)| (dy * stride as i32 + dx, price(dx, dy)));
        Self { stride, shift: stride.ilog2(), legal: legal.collect(), steps }
    }

    /// The shortest length, by `search-core`.
    pub fn ours<M: Storage<Self>>(&self, searcher: &mut Searcher<u32, u32, M>, start: Cell, goal: Cell) -> Option<f64> {
        let target = self.pack(goal);
        let query =
            Query::new(self, self.pack(start), |&cell| cell == target).heuristic(|&cell| self.octile(cell, goal));
        searcher.run(Algorithm::AStar, query).outcome.solved().map(|path| Self::length(path.cost()))
    }

    /// The shortest length, by `pathfinding`.
    pub fn theirs(&self, start: Cell, goal: Cell) -> Option<f64> {
        let target = self.pack(goal);
        let (neighbours, octile) = (|&cell: &u32| self.neighbours(cell), |&cell: &u32| self.octile(cell, goal));
        pathfinding::prelude::astar(&self.pack(start), neighbours, octile, |&cell| cell == target)
            .map(|(_, cost)| Self::length(cost))
    }

    /// A query between two cells, for the searches that find several paths.
    pub fn task(&self, start: Cell, goal: Cell) -> Task<'_, Self, impl Fn(u32) -> u32> {
        Task {
            space: self,
            start: self.pack(start),
            goal: self.pack(goal),
            estimate: move |cell| self.octile(cell, goal),
        }
    }

    /// Converts a cost to a length.
    pub fn length(price: u32) -> f64 {
        f64::from(price) / f64::from(STRAIGHT)
    }

    /// The state of `cell`.
    pub fn pack(&self, cell: Cell) -> u32 {
        cell.y << self.shift | cell.x
    }

    #[inline(always)]
    fn octile(&self, cell: u32, goal: Cell) -> u32 {
        let (dx, dy) = ((cell & (self.stride - 1)).abs_diff(goal.x), (cell >> self.shift).abs_diff(goal.y));
        dx.max(dy) * STRAIGHT + dx.min(dy) * (DIAGONAL - STRAIGHT)
    }
}

impl Neighbours for PackedGrid {
    #[inline(always)]
    fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut legal = u32::from(self.legal[cell as usize]);
        std::iter::from_fn(move || {
            let (change, price) = self.steps[NonZeroU32::new(legal)?.trailing_zeros() as usize % 8];
            legal &= legal - 1;
            Some((cell.wrapping_add_signed(change), price))
        })
    }
}

const fn price(dx: i32, dy: i32) -> u32 {
    if dx * dy == 0 { STRAIGHT } else { DIAGONAL }
}

impl StateSpace for PackedGrid {
    type State = u32;
    type Action = ();
    type Cost = u32;

    #[inline(always)]
    fn successors(&self, &cell: &u32, mut emit: impl FnMut((), u32, u32)) {
        let legal = self.legal[cell as usize];
        // Written out, so that each direction has constants and branches of its own.
        macro_rules! emit_if_legal {
            ($($direction:literal)*) => {$(
                if legal >> $direction & 1 != 0 {
                    let (dx, dy) = OFFSETS[$direction];
                    emit((), cell.wrapping_add_signed(dy * self.stride as i32 + dx), price(dx, dy));
                }
            )*};
        }
        emit_if_legal!(0 1 2 3 4 5 6 7);
    }
}

impl Indexed for PackedGrid {
    fn state_count(&self) -> usize {
        self.legal.len()
    }

    #[inline(always)]
    fn index(&self, &cell: &u32) -> usize {
        cell as usize
    }

    #[inline(always)]
    fn state(&self, index: usize) -> u32 {
        index as u32
    }
}
