//! The successors of a jump point.

use std::marker::PhantomData;

use search_core::graph::{Indexed, StateSpace};

use super::JumpTable;
use super::pruning::{
    Jump, Jumps, canonical_successors, scan_directions, scans_of, sweep_directions, weighted_successors,
};
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::Metric;
use crate::{Cell, Moves};

/// The jump points of a graph, and the exits of one query.
pub struct JumpSpace<'a, M> {
    graph: &'a GridGraph,
    jumps: Option<&'a JumpTable>,
    exits: &'a [Cell],
    metric: PhantomData<M>,
}

impl<'a, M: Metric> JumpSpace<'a, M> {
    pub fn new(graph: &'a GridGraph, jumps: Option<&'a JumpTable>, exits: &'a [Cell]) -> Self {
        Self { graph, jumps, exits, metric: PhantomData }
    }

    /// Emits the jump points and exits that are reached from `cell` in a set of `directions`. Jumps ignore exits, so
    /// the coordinates of each exit are compared with the extent of each jump.
    #[inline(always)]
    fn jump_from(&self, cell: Cell, directions: u8, mut emit: impl FnMut((), Cell, M::Cost)) {
        let mut reach = |to| emit((), to, self.cost(cell, to));
        for direction in Direction::in_set(directions & scan_directions(M::MOVES)) {
            let jump = self.scan(cell, direction, &mut reach);
            for &exit in self.exits {
                if steps_along(cell, direction, exit).is_some_and(|steps| steps <= jump.distance) {
                    reach(exit);
                }
            }
        }
        for direction in Direction::in_set(directions & sweep_directions(M::MOVES)) {
            let swept = self.sweep(cell, direction, &mut reach);
            for &exit in self.exits {
                if self.sweep_reaches(cell, direction, swept, exit) {
                    reach(exit);
                }
            }
        }
    }

    #[inline(always)]
    fn cost(&self, from: Cell, to: Cell) -> M::Cost {
        M::between(from, to, || self.graph.terrain(to))
    }

    #[inline(always)]
    fn scan(&self, from: Cell, direction: Direction, reach: &mut impl FnMut(Cell)) -> Jump {
        let jump = self.jumps.scan(self.graph, from, direction);
        if jump.found {
            reach(direction.advance(from, jump.distance));
        }
        jump
    }

    /// Reaches the jump points that the scans of one sweep find, and the border at which it ends if there is one. It
    /// returns the number of cells from which it has scanned.
    #[inline(always)]
    fn sweep(&self, from: Cell, direction: Direction, reach: &mut impl FnMut(Cell)) -> u32 {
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
                reach(at);
                return swept - 1;
            }
            for scan in scans_of(direction) {
                self.scan(at, scan, reach);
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

/// The direction in which the canonical way from `from` arrives at `to`.
#[inline(always)]
fn last_step(moves: Moves, from: Cell, to: Cell) -> Direction {
    let (across, down) = difference(from, to);
    let horizontal = if across > 0 { Direction::EAST } else { Direction::WEST };
    let vertical = if down > 0 { Direction::SOUTH } else { Direction::NORTH };
    match moves {
        Moves::Four if across != 0 => horizontal,
        Moves::Eight if across.abs() > down.abs() => horizontal,
        Moves::Eight if across.abs() == down.abs() => {
            if across == down { horizontal } else { vertical }.next_diagonal()
        }
        _ => vertical,
    }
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

impl<M: Metric> StateSpace for JumpSpace<'_, M> {
    type State = Cell;
    type Action = ();
    type Cost = M::Cost;

    fn successors(&self, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        self.jump_from(cell, self.graph.legal_moves(cell), emit);
    }

    /// Keeps only the natural and the forced neighbours.
    #[inline(always)]
    fn successors_after(&self, &parent: &Cell, &cell: &Cell, emit: impl FnMut((), Cell, M::Cost)) {
        let arrival = last_step(M::MOVES, parent, cell);
        let directions = if M::IS_WEIGHTED && self.graph.is_border(cell) {
            weighted_successors::<M>(self.graph, cell, arrival)
        } else {
            canonical_successors(M::MOVES, arrival, self.graph.legal_moves(cell))
        };
        self.jump_from(cell, directions, emit);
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
