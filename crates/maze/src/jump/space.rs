//! The successors of a jump point.

use std::marker::PhantomData;

use search_core::graph::{Indexed, StateSpace};

use super::JumpTable;
use super::way::Way;
use crate::grid_graph::GridGraph;
use crate::metric::Metric;
use crate::pruning::{Jumps, canonical_successors, scan_directions, scans_of, sweep_directions, weighted_successors};
use crate::{Cell, Direction};

/// For each direction, how many steps a jump has covered. For a sweep, those are the cells from which it has scanned.
pub type Reach = [u32; 8];

/// The jump points of a graph, and the exits of one query.
pub struct JumpSpace<'a, M> {
    pub graph: &'a GridGraph,
    jumps: Option<&'a JumpTable>,
    pub exits: &'a [Cell],
    metric: PhantomData<M>,
}

impl<'a, M: Metric> JumpSpace<'a, M> {
    pub fn new(graph: &'a GridGraph, jumps: Option<&'a JumpTable>, exits: &'a [Cell]) -> Self {
        Self { graph, jumps, exits, metric: PhantomData }
    }

    /// The cost of a jump, all of whose steps are onto the same terrain.
    #[inline(always)]
    pub fn cost(&self, from: Cell, to: Cell) -> M::Cost {
        M::between(from, to, || self.graph.price(to))
    }

    /// The directions of the natural and the forced neighbours.
    #[inline(always)]
    pub fn directions_after(&self, cell: Cell, arrival: Direction) -> u8 {
        if M::IS_WEIGHTED && self.graph.is_border(cell) {
            weighted_successors::<M>(self.graph, cell, arrival)
        } else {
            canonical_successors(M::MOVES, arrival, self.graph.legal_moves(cell))
        }
    }

    /// Calls `land` with the jump points that are reached from `cell` in a set of `directions`.
    #[inline(always)]
    pub fn jump_from(&self, cell: Cell, directions: u8, mut land: impl FnMut(Cell)) -> Reach {
        let mut reach = [0; 8];
        for direction in Direction::in_set(directions & scan_directions(M::MOVES)) {
            reach[direction.index()] = self.scan(cell, direction, &mut land);
        }
        for direction in Direction::in_set(directions & sweep_directions(M::MOVES)) {
            reach[direction.index()] = self.sweep(cell, direction, &mut land);
        }
        reach
    }

    /// Whether `exit` lies on the jumps from `from`, which have this `reach`. Jumps themselves ignore exits.
    #[inline(always)]
    pub fn passes(&self, from: Cell, reach: impl FnOnce(Direction) -> u32, exit: Cell) -> bool {
        let way = Way::between(M::MOVES, from, exit);
        let (direction, steps) = way.first_leg();
        let turn = direction.advance(from, steps);
        steps <= reach(direction)
            && (turn == exit || way.scanned <= self.jumps.scan(self.graph, turn, way.scan).distance)
    }

    #[inline(always)]
    fn expand(&self, cell: Cell, directions: u8, mut emit: impl FnMut((), Cell, M::Cost)) {
        let reach = self.jump_from(
            cell,
            directions,
            #[inline(always)]
            |to| emit((), to, self.cost(cell, to)),
        );
        for &exit in self.exits {
            if self.passes(cell, |direction| reach[direction.index()], exit) {
                emit((), exit, self.cost(cell, exit));
            }
        }
    }

    #[inline(always)]
    fn scan(&self, from: Cell, direction: Direction, land: &mut impl FnMut(Cell)) -> u32 {
        let jump = self.jumps.scan(self.graph, from, direction);
        if jump.found {
            land(direction.advance(from, jump.distance));
        }
        jump.distance
    }

    /// Lands on the jump points that the scans of one sweep find, and on the border at which it ends if there is one.
    #[inline(always)]
    fn sweep(&self, from: Cell, direction: Direction, land: &mut impl FnMut(Cell)) -> u32 {
        let mut at = from;
        let mut swept = 0;
        loop {
            let jump = self.jumps.sweep(self.graph, at, direction);
            swept += jump.distance;
            if !jump.found {
                return swept;
            }
            at = direction.advance(at, jump.distance);
            if M::IS_WEIGHTED && self.graph.is_border(at) {
                land(at);
                return swept - 1;
            }
            for scan in scans_of(direction) {
                self.scan(at, scan, land);
            }
        }
    }
}

impl<M: Metric> StateSpace for JumpSpace<'_, M> {
    type State = Cell;
    type Action = ();
    type Cost = M::Cost;

    fn successors(&self, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        self.expand(cell, self.graph.legal_moves(cell), emit);
    }

    #[inline(always)]
    fn successors_after(&self, &parent: &Cell, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        self.expand(cell, self.directions_after(cell, Way::between(M::MOVES, parent, cell).last_step()), emit);
    }

    #[inline(always)]
    fn step(&self, &from: &Cell, &to: &Cell) -> Option<((), M::Cost)> {
        Some(((), self.cost(from, to)))
    }
}

impl<M: Metric> Indexed for JumpSpace<'_, M> {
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
