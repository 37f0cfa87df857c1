//! The pruning rules of jump point search, and the jumps that follow from them.

use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::{Cell, Moves};

/// The result of jumping in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The number of steps.
    pub distance: u32,
    /// True if the jump ends at a cell that the search must examine, and false if it ends in front of a wall.
    pub found: bool,
}

/// A source of jumps, which either computes them or looks them up.
pub trait Jumps {
    /// Jumps to the next jump point or, if there is none, to the last free cell.
    fn scan(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump;

    /// Jumps to the next cell whose scans may find a jump point or, if there is none, to the last reachable cell.
    fn sweep(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump;
}

/// The set of directions that are swept.
#[inline(always)]
pub const fn sweep_directions(moves: Moves) -> u8 {
    match moves {
        Moves::Four => Direction::NORTH.bit() | Direction::SOUTH.bit(),
        Moves::Eight => Direction::DIAGONAL_SET,
    }
}

/// The set of directions that are scanned.
#[inline(always)]
pub const fn scan_directions(moves: Moves) -> u8 {
    Direction::STRAIGHT_SET & !sweep_directions(moves)
}

/// The directions that are scanned from each cell of a sweep.
#[inline(always)]
pub const fn scans_of(sweep: Direction) -> [Direction; 2] {
    if sweep.is_diagonal() { sweep.components() } else { [Direction::EAST, Direction::WEST] }
}

/// The directions of the forced neighbours of a cell with these `legal` moves, after a straight step into it.
#[inline(always)]
pub fn forced_neighbours(arrival: Direction, legal: u8) -> u8 {
    FORCED_NEIGHBOURS[arrival.index() % 4][usize::from(legal)]
}

/// Indexed by the direction of arrival and the set of legal moves. If a side is free but the diagonal behind it is
/// not, that side is forced, and so is the diagonal ahead of it.
static FORCED_NEIGHBOURS: [[u8; 256]; 4] = {
    let mut table = [[0; 256]; 4];
    let mut entry = 0;
    while entry < 4 * 256 {
        let ahead = Direction::STRAIGHT[entry / 256];
        let legal = (entry % 256) as u8;
        let right = ahead.turned(1);
        let behind = ahead.turned(2);
        let left = ahead.turned(3);
        if legal & right.bit() != 0 && legal & right.next_diagonal().bit() == 0 {
            table[entry / 256][entry % 256] |= right.bit() | ahead.next_diagonal().bit();
        }
        if legal & left.bit() != 0 && legal & behind.next_diagonal().bit() == 0 {
            table[entry / 256][entry % 256] |= left.bit() | left.next_diagonal().bit();
        }
        entry += 1;
    }
    table
};
