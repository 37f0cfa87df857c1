//! The pruning rules of jump point search, and the jumps that follow from them.

use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::{Metric, directions};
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

/// The directions of the natural and the forced neighbours of a cell with these `legal` moves, after a step into it.
/// The ground around the cell must be of one cost.
#[inline(always)]
pub fn canonical_successors(moves: Moves, arrival: Direction, legal: u8) -> u8 {
    CANONICAL_SUCCESSORS[usize::from(moves == Moves::Eight)][arrival.index()][usize::from(legal)]
}

/// Indexed by whether there are diagonal moves, the direction of arrival and the set of legal moves.
static CANONICAL_SUCCESSORS: [[[u8; 256]; 8]; 2] = {
    let mut table = [[[0; 256]; 8]; 2];
    let mut entry = 0;
    while entry < 2 * 8 * 256 {
        let moves = if entry < 8 * 256 { Moves::Four } else { Moves::Eight };
        let arrival = Direction::ALL[entry / 256 % 8];
        let legal = entry % 256;
        let turns = if scan_directions(moves) & arrival.bit() != 0 {
            FORCED_NEIGHBOURS[arrival.index()][legal]
        } else {
            scans_of(arrival)[0].bit() | scans_of(arrival)[1].bit()
        };
        table[entry / (8 * 256)][arrival.index()][legal] = (arrival.bit() | turns) & legal as u8 & directions(moves);
        entry += 1;
    }
    table
};

/// The same for a cell on a border between costs. A neighbour is pruned if one or two steps from the previous cell reach
/// it for less, or for the same and with a scan as the last step where this has none.
pub fn weighted_successors<M: Metric>(graph: &GridGraph, cell: Cell, arrival: Direction) -> u8 {
    // The cost of a way, and whether it ends in a sweep.
    let extended = |cost: u64, direction: Direction, to: Cell| {
        let step: u64 = M::step(direction, || graph.price(to)).into();
        (cost + step, sweep_directions(M::MOVES) & direction.bit() != 0)
    };
    let steps_from = |from| Direction::in_set(graph.legal_moves(from) & M::DIRECTIONS);
    let place = |other: Cell| {
        let (dx, dy) = (other.x.wrapping_sub(cell.x).wrapping_add(1), other.y.wrapping_sub(cell.y).wrapping_add(1));
        (dx < 3 && dy < 3 && other != cell).then(|| (3 * dy + dx) as usize)
    };
    let previous = arrival.turned(2).advance(cell, 1);
    let mut detours = [(u64::MAX, true); 9];
    for first in steps_from(previous) {
        let between = first.advance(previous, 1);
        let Some(at) = place(between) else { continue };
        let direct = extended(0, first, between);
        detours[at] = detours[at].min(direct);
        for (second, to) in steps_from(between).map(|second| (second, second.advance(between, 1))) {
            if let Some(at) = place(to) {
                detours[at] = detours[at].min(extended(direct.0, second, to));
            }
        }
    }
    let (cost, _) = extended(0, arrival, cell);
    let is_kept = |&direction: &Direction| {
        let to = direction.advance(cell, 1);
        to != previous && place(to).is_some_and(|at| extended(cost, direction, to) <= detours[at])
    };
    steps_from(cell).filter(is_kept).map(Direction::bit).sum()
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
