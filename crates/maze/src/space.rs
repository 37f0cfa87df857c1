//! A map as a state space: one state a cell, one step a move.

use std::marker::PhantomData;

use search_core::graph::{Indexed, Reversible, StateSpace};

use crate::direction::Direction;
use crate::metric::Metric;
use crate::{Cell, Map};

pub struct CellSpace<'a, M> {
    map: &'a Map,
    metric: PhantomData<M>,
}

impl<'a, M: Metric> CellSpace<'a, M> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, metric: PhantomData }
    }

    /// Calls `visit` with each neighbour and the price of the step on plain ground.
    #[inline(always)]
    fn neighbours(&self, cell: Cell, mut visit: impl FnMut(Cell, M::Price)) {
        for direction in Direction::each(self.map.legal_moves(cell) & M::DIRECTIONS) {
            visit(direction.from(cell, 1), if direction.is_diagonal() { M::DIAGONAL } else { M::STRAIGHT });
        }
    }

    #[inline(always)]
    fn entering(&self, cell: Cell, plain: M::Price) -> M::Price {
        if self.map.is_uniform() {
            return plain;
        }
        let grid = self.map.grid();
        plain * u32::from(grid.cells()[grid.index(cell)].cost().unwrap_or(0)).into()
    }
}

impl<M: Metric> StateSpace for CellSpace<'_, M> {
    type State = Cell;
    type Action = ();
    type Cost = M::Price;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut((), Cell, M::Price)) {
        self.neighbours(
            cell,
            #[inline(always)]
            |next, plain| emit((), next, self.entering(next, plain)),
        );
    }
}

impl<M: Metric> Reversible for CellSpace<'_, M> {
    #[inline(always)]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell, M::Price)) {
        self.neighbours(cell, |previous, plain| emit(previous, self.entering(cell, plain)));
    }
}

impl<M: Metric> Indexed for CellSpace<'_, M> {
    fn state_count(&self) -> usize {
        self.map.grid().cells().len()
    }

    #[inline(always)]
    fn index(&self, &cell: &Cell) -> usize {
        self.map.grid().index(cell)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> Cell {
        self.map.grid().cell(index)
    }
}
