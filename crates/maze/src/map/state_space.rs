//! A map as a state space, for any search of `search-core`.

use std::f64::consts::SQRT_2;

use search_core::graph::{FloatCost, Indexed, Reversible, StateSpace};

use super::Map;
use crate::{Cell, Direction, metric};

impl Map {
    /// The steps that the unit can take from `cell`. There are none where it cannot stand.
    pub fn steps_from(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + use<> {
        let legal = if self.graph.is_free(cell) { self.graph.legal_moves(cell) } else { 0 };
        Direction::in_set(legal & metric::directions(self.moves())).map(move |step| (step, step.advance(cell, 1)))
    }

    fn step_cost(&self, direction: Direction, onto: Cell) -> FloatCost {
        (self.graph.terrain(onto).weight() * if direction.is_diagonal() { SQRT_2 } else { 1.0 }).into()
    }
}

/// The states are the cells where the unit can stand. This serves the questions that a [`Solver`](crate::Solver) does
/// not answer, such as how far a unit can get in one turn:
///
/// ```
/// use maze::{Cell, Grid, Map, Moves, Terrain};
/// use search_core::graph::{Query, Searcher};
///
/// let map = Map::new(Grid::filled(9, 9, Terrain::FREE)?, Moves::Four);
/// let within_two = Query::new(&map, Cell::new(4, 4), |_| false).max_cost(2.0.into());
/// assert_eq!(Searcher::dense().explore(within_two).iter().count(), 13);
/// # Ok::<(), maze::RulesError>(())
/// ```
impl StateSpace for Map {
    type State = Cell;
    type Action = Direction;
    type Cost = FloatCost;

    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell, FloatCost)) {
        self.steps_from(cell).for_each(|(step, next)| emit(step, next, self.step_cost(step, next)));
    }

    fn revision(&self) -> u64 {
        self.graph.revision()
    }
}

impl Reversible for Map {
    fn predecessors(&self, &cell: &Cell, mut emit: impl FnMut(Cell, FloatCost)) {
        self.steps_from(cell).for_each(|(step, previous)| emit(previous, self.step_cost(step, cell)));
    }
}

/// All the cells outside the map share one last index, and no step leads to or from them.
impl Indexed for Map {
    fn state_count(&self) -> usize {
        self.grid().codes().len() + 1
    }

    fn index(&self, &cell: &Cell) -> usize {
        let grid = self.graph.grid();
        if grid.contains(cell) { grid.index(cell) } else { grid.codes().len() }
    }

    fn state(&self, index: usize) -> Cell {
        self.graph.grid().cell(index)
    }
}
