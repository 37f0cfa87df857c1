//! The successors of a jump point.

use std::marker::PhantomData;

use search_core::graph::{Cost, Indexed, StateSpace};

use super::pruning::{Jump, Jumps, forced_neighbours, scan_directions, scans_of, sweep_directions};
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::Metric;
use crate::{Cell, Moves};

/// The jump points of a graph without terrain costs, and the exits of one query.
pub struct JumpSpace<'a, M, J> {
    graph: &'a GridGraph,
    jumps: &'a J,
    exits: &'a [Cell],
    metric: PhantomData<M>,
}

impl<'a, M: Metric, J: Jumps> JumpSpace<'a, M, J> {
    pub fn new(graph: &'a GridGraph, jumps: &'a J, exits: &'a [Cell]) -> Self {
        Self { graph, jumps, exits, metric: PhantomData }
    }

    /// Emits the jump points and exits that are reached from `cell` in a set of `directions`. Jumps ignore exits, so
    /// the coordinates of each exit are compared with the extent of each jump.
    #[inline(always)]
    fn jump_from(&self, cell: Cell, directions: u8, mut emit: impl FnMut((), Cell, M::Cost)) {
        for direction in Direction::in_set(directions & scan_directions(M::MOVES)) {
            let jump = self.scan(cell, direction, M::Cost::ZERO, &mut emit);
            for &exit in self.exits {
                if steps_along(cell, direction, exit).is_some_and(|steps| steps <= jump.distance) {
                    emit((), exit, M::between(cell, exit));
                }
            }
        }
        for direction in Direction::in_set(directions & sweep_directions(M::MOVES)) {
            let swept = self.sweep(cell, direction, &mut emit);
            for &exit in self.exits {
                if self.sweep_reaches(cell, direction, swept, exit) {
                    emit((), exit, M::between(cell, exit));
                }
            }
        }
    }

    #[inline(always)]
    fn scan(
        &self,
        from: Cell,
        direction: Direction,
        cost_so_far: M::Cost,
        emit: &mut impl FnMut((), Cell, M::Cost),
    ) -> Jump {
        let jump = self.jumps.scan(self.graph, from, direction);
        if jump.found {
            emit((), direction.advance(from, jump.distance), cost_so_far + M::STRAIGHT * jump.distance.into());
        }
        jump
    }

    /// Emits the jump points that the scans of one sweep find, and returns the length of the sweep.
    #[inline(always)]
    fn sweep(&self, from: Cell, direction: Direction, emit: &mut impl FnMut((), Cell, M::Cost)) -> u32 {
        let step_cost = if M::MOVES == Moves::Eight { M::DIAGONAL } else { M::STRAIGHT };
        let mut at = from;
        let mut swept = 0;
        loop {
            let jump = self.jumps.sweep(self.graph, at, direction);
            swept += jump.distance;
            if !jump.found {
                return swept;
            }
            at = direction.advance(at, jump.distance);
            for scan in scans_of(direction) {
                self.scan(at, scan, step_cost * swept.into(), emit);
            }
        }
    }

    /// Whether `exit` lies on a sweep of `swept` cells, or on one of its scans.
    #[inline(always)]
    fn sweep_reaches(&self, from: Cell, direction: Direction, swept: u32, exit: Cell) -> bool {
        let (dx, dy) = direction.offset();
        let (across, down) = difference(from, exit);
        let steps = if M::MOVES == Moves::Eight { (across * dx).min(down * dy) } else { down * dy };
        if !(1..=swept as i32).contains(&steps) {
            return false;
        }
        let turn = direction.advance(from, steps as u32);
        turn == exit
            || scans_of(direction).into_iter().any(|scan| {
                steps_along(turn, scan, exit)
                    .is_some_and(|steps| steps <= self.jumps.scan(self.graph, turn, scan).distance)
            })
    }
}

#[inline(always)]
fn difference(from: Cell, to: Cell) -> (i32, i32) {
    (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32)
}

/// How many steps in a straight `direction` lead from `from` to `to`, if any do.
#[inline(always)]
fn steps_along(from: Cell, direction: Direction, to: Cell) -> Option<u32> {
    let (dx, dy) = direction.offset();
    let (across, down) = difference(from, to);
    let ahead = across * dx + down * dy;
    let aside = across * dy + down * dx;
    (aside == 0 && ahead > 0).then_some(ahead as u32)
}

impl<M: Metric, J: Jumps> StateSpace for JumpSpace<'_, M, J> {
    type State = Cell;
    type Action = ();
    type Cost = M::Cost;

    fn successors(&self, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        self.jump_from(cell, self.graph.legal_moves(cell), emit);
    }

    /// Keeps only the natural and the forced neighbours. Exits are never expanded, so `cell` ends a scan.
    #[inline(always)]
    fn successors_after(&self, &parent: &Cell, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        let (across, down) = difference(parent, cell);
        let horizontal = if across > 0 { Direction::EAST } else { Direction::WEST };
        let vertical = if down > 0 { Direction::SOUTH } else { Direction::NORTH };
        let arrival = if M::MOVES == Moves::Four || across.abs() > down.abs() { horizontal } else { vertical };
        let legal = self.graph.legal_moves(cell);
        self.jump_from(cell, (arrival.bit() | forced_neighbours(arrival, legal)) & legal, emit);
    }

    #[inline(always)]
    fn step(&self, &from: &Cell, &to: &Cell) -> Option<((), M::Cost)> {
        Some(((), M::between(from, to)))
    }
}

impl<M: Metric, J: Jumps> Indexed for JumpSpace<'_, M, J> {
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
