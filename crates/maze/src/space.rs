//! A grid as a state space, in which a state is a cell and an action is a move to a neighbour.

use std::marker::PhantomData;

use search_core::graph::{Indexed, Reversible, StateSpace};

use crate::Cell;
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::Metric;

pub struct CellSpace<'a, M> {
    graph: &'a GridGraph,
    metric: PhantomData<M>,
}

impl<'a, M: Metric> CellSpace<'a, M> {
    pub fn new(graph: &'a GridGraph) -> Self {
        Self { graph, metric: PhantomData }
    }

    #[inline(always)]
    fn directions(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        Direction::in_set(self.graph.legal_moves(cell) & M::DIRECTIONS)
    }
}

impl<M: Metric> StateSpace for CellSpace<'_, M> {
    type State = Cell;
    type Action = ();
    type Cost = M::Cost;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut((), Cell, M::Cost)) {
        for direction in self.directions(cell) {
            let next = direction.advance(cell, 1);
            emit((), next, M::step(direction, || self.graph.price(next)));
        }
    }
}

impl<M: Metric> Reversible for CellSpace<'_, M> {
    #[inline(always)]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell, M::Cost)) {
        for direction in self.directions(cell) {
            emit(direction.advance(cell, 1), M::step(direction, || self.graph.price(cell)));
        }
    }
}

impl<M: Metric> Indexed for CellSpace<'_, M> {
    fn state_count(&self) -> usize {
        self.graph.grid().codes().len()
    }

    #[inline(always)]
    fn index(&self, &cell: &Cell) -> usize {
        self.graph.grid().index(cell)
    }

    #[inline(always)]
    fn state(&self, index: usize) -> Cell {
        self.graph.grid().cell(index)
    }
}
