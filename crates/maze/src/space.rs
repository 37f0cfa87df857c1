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

    /// Calls `visit` with each neighbour and the base cost of the step, which ignores terrain.
    #[inline(always)]
    fn neighbours(&self, cell: Cell, mut visit: impl FnMut(Cell, M::Cost)) {
        for direction in Direction::in_set(self.graph.legal_moves(cell) & M::DIRECTIONS) {
            visit(direction.advance(cell, 1), if direction.is_diagonal() { M::DIAGONAL } else { M::STRAIGHT });
        }
    }

    /// The cost of a step into `cell`, which is its base cost times the cost of the terrain.
    #[inline(always)]
    fn step_cost(&self, cell: Cell, base: M::Cost) -> M::Cost {
        if self.graph.is_uniform() {
            return base;
        }
        let grid = self.graph.grid();
        base * u32::from(grid.cells()[grid.index(cell)].cost().unwrap_or(0)).into()
    }
}

impl<M: Metric> StateSpace for CellSpace<'_, M> {
    type State = Cell;
    type Action = ();
    type Cost = M::Cost;

    #[inline(always)]
    fn successors(&self, &cell: &Cell, mut emit: impl FnMut((), Cell, M::Cost)) {
        self.neighbours(
            cell,
            #[inline(always)]
            |next, base| emit((), next, self.step_cost(next, base)),
        );
    }
}

impl<M: Metric> Reversible for CellSpace<'_, M> {
    #[inline(always)]
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell, M::Cost)) {
        self.neighbours(cell, |previous, base| emit(previous, self.step_cost(cell, base)));
    }
}

impl<M: Metric> Indexed for CellSpace<'_, M> {
    fn state_count(&self) -> usize {
        self.graph.grid().cells().len()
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
