//! The canonical way between two cells on open ground.

use crate::grid_graph::GridGraph;
use crate::{Cell, Direction, Moves};

/// A sweep and then a scan, either of which may have no steps.
#[derive(Clone, Copy)]
pub struct Way {
    pub sweep: Direction,
    pub swept: u32,
    pub scan: Direction,
    pub scanned: u32,
}

impl Way {
    #[inline(always)]
    pub fn between(moves: Moves, from: Cell, to: Cell) -> Self {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (is_east, is_south) = (to.x > from.x, to.y > from.y);
        let horizontal = if is_east { Direction::EAST } else { Direction::WEST };
        let vertical = if is_south { Direction::SOUTH } else { Direction::NORTH };
        if moves == Moves::Four {
            return Self { sweep: vertical, swept: down, scan: horizontal, scanned: across };
        }
        Self {
            sweep: if is_east == is_south { horizontal } else { vertical }.next_diagonal(),
            swept: across.min(down),
            scan: if across > down { horizontal } else { vertical },
            scanned: across.abs_diff(down),
        }
    }

    /// The direction in which it sets out, and the steps that it takes in that direction.
    #[inline(always)]
    pub fn first_leg(self) -> (Direction, u32) {
        if self.swept > 0 { (self.sweep, self.swept) } else { (self.scan, self.scanned) }
    }

    #[inline(always)]
    pub fn last_step(self) -> Direction {
        if self.scanned > 0 { self.scan } else { self.sweep }
    }
}

/// The turn of a route of two legs from `from` to `to` that nothing obstructs, in either order of the legs, if there is
/// one. On uniform ground it is as short as a route can be.
pub fn unobstructed_turn(graph: &GridGraph, from: Cell, to: Cell) -> Option<Cell> {
    let turn_from = |from, to| {
        let way = Way::between(graph.moves(), from, to);
        let turn = way.sweep.advance(from, way.swept);
        let (line, ends) = if turn.y == to.y {
            (graph.free().rows.line(to.y.into()), [turn.x, to.x])
        } else {
            (graph.free().columns.line(to.x.into()), [turn.y, to.y])
        };
        let end = i64::from(ends[0].max(ends[1])) + 1;
        let can_leave = |steps| graph.legal_moves(way.sweep.advance(from, steps)) & way.sweep.bit() != 0;
        (line.find(false, ends[0].min(ends[1]).into(), end) == end && (0..way.swept).all(can_leave)).then_some(turn)
    };
    turn_from(from, to).or_else(|| turn_from(to, from))
}
