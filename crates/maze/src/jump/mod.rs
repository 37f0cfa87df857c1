//! Jump point search, as a state space for search-core's A*.
//!
//! On open ground many routes are equally short. Jump point search follows only those that first
//! **sweep** and then **scan**, and that turn otherwise only where a wall's corner forces it:
//!
//! | Moves | Sweeps | Scans from each cell swept |
//! |---|---|---|
//! | eight | the diagonals | the diagonal's two straight parts |
//! | four | north and south | east and west |
//!
//! A scan ends at a wall, or at a *jump point*: a cell with a free side that the cell before it
//! lacks. Only jump points and exits are states, so one step is a sweep followed by a scan.
//! Exits are not looked for cell by cell; each sweep and scan works out whether it passed one.
//!
//! The method is Harabor and Grastien's, in the form that cuts no corners.

mod lines;
mod table;

use std::marker::PhantomData;

use search_core::graph::{Cost, Indexed, StateSpace};

use crate::direction::Direction;
use crate::exits::between;
use crate::metric::Metric;
use crate::{Cell, Map, Moves};
pub use lines::BitLines;
pub use table::JumpTable;

/// How far one can go in a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub distance: u32,
    /// Whether there is something to look at there, rather than just a wall ahead.
    pub found: bool,
}

/// A source of jumps: worked out on the spot, or looked up.
pub trait Jumps {
    /// To the next jump point, or else to the last free cell.
    fn scan(&self, map: &Map, from: Cell, direction: Direction) -> Jump;

    /// To the next cell whose scans may find a jump point, or else to the last cell in reach.
    fn sweep(&self, map: &Map, from: Cell, direction: Direction) -> Jump;
}

/// The set of directions that are swept; the others are scanned.
#[inline(always)]
const fn sweeps(moves: Moves) -> u8 {
    match moves {
        Moves::Four => Direction::NORTH.bit() | Direction::SOUTH.bit(),
        Moves::Eight => 0xf0,
    }
}

/// The directions scanned from each cell of a sweep.
#[inline(always)]
const fn scans_of(sweep: Direction) -> [Direction; 2] {
    if sweep.is_diagonal() { sweep.parts() } else { [Direction::EAST, Direction::WEST] }
}

/// For each straight arrival and set of legal moves, the directions that a corner forces.
static FORCED: [[u8; 256]; 4] = {
    let mut table = [[0; 256]; 4];
    let mut entry = 0;
    while entry < 4 * 256 {
        let (ahead, legal) = (Direction::STRAIGHT[entry / 256], (entry % 256) as u8);
        let (right, behind, left) = (ahead.turned(1), ahead.turned(2), ahead.turned(3));
        if legal & right.bit() != 0 && legal & right.veered().bit() == 0 {
            table[entry / 256][entry % 256] |= right.bit() | ahead.veered().bit();
        }
        if legal & left.bit() != 0 && legal & behind.veered().bit() == 0 {
            table[entry / 256][entry % 256] |= left.bit() | left.veered().bit();
        }
        entry += 1;
    }
    table
};

#[inline(always)]
fn forced(arrival: Direction, legal: u8) -> u8 {
    FORCED[arrival.index() % 4][usize::from(legal)]
}

/// The jump points of a map without terrain costs, and the exits of one query.
pub struct JumpSpace<'a, M, J> {
    map: &'a Map,
    jumps: &'a J,
    exits: &'a [Cell],
    metric: PhantomData<M>,
}

impl<'a, M: Metric, J: Jumps> JumpSpace<'a, M, J> {
    pub fn new(map: &'a Map, jumps: &'a J, exits: &'a [Cell]) -> Self {
        Self { map, jumps, exits, metric: PhantomData }
    }

    #[inline(always)]
    fn leave(&self, cell: Cell, directions: u8, mut emit: impl FnMut((), Cell, M::Price)) {
        let directions = directions & M::DIRECTIONS;
        for direction in Direction::each(directions & !sweeps(M::MOVES)) {
            let jump = self.scan(cell, direction, M::Price::ZERO, &mut emit);
            for &exit in self.exits {
                if steps_along(cell, direction, exit).is_some_and(|steps| steps <= jump.distance) {
                    emit((), exit, between::<M>(cell, exit));
                }
            }
        }
        for direction in Direction::each(directions & sweeps(M::MOVES)) {
            let swept = self.sweep(cell, direction, &mut emit);
            for &exit in self.exits {
                if self.sweep_finds(cell, direction, swept, exit) {
                    emit((), exit, between::<M>(cell, exit));
                }
            }
        }
    }

    #[inline(always)]
    fn scan(
        &self,
        from: Cell,
        direction: Direction,
        so_far: M::Price,
        emit: &mut impl FnMut((), Cell, M::Price),
    ) -> Jump {
        let jump = self.jumps.scan(self.map, from, direction);
        if jump.found {
            emit((), direction.from(from, jump.distance), so_far + M::STRAIGHT * jump.distance.into());
        }
        jump
    }

    /// Returns the number of cells swept.
    #[inline(always)]
    fn sweep(&self, from: Cell, direction: Direction, emit: &mut impl FnMut((), Cell, M::Price)) -> u32 {
        let unit = if M::MOVES == Moves::Eight { M::DIAGONAL } else { M::STRAIGHT };
        let (mut at, mut swept) = (from, 0);
        loop {
            let jump = self.jumps.sweep(self.map, at, direction);
            swept += jump.distance;
            if !jump.found {
                return swept;
            }
            at = direction.from(at, jump.distance);
            for scan in scans_of(direction) {
                self.scan(at, scan, unit * swept.into(), emit);
            }
        }
    }

    /// Whether `exit` lies on a sweep of `swept` cells, or on one of its scans.
    #[inline(always)]
    fn sweep_finds(&self, from: Cell, direction: Direction, swept: u32, exit: Cell) -> bool {
        let ((dx, dy), (across, down)) = (direction.offset(), difference(from, exit));
        let steps = if M::MOVES == Moves::Eight { (across * dx).min(down * dy) } else { down * dy };
        if !(1..=swept as i32).contains(&steps) {
            return false;
        }
        let turn = direction.from(from, steps as u32);
        turn == exit
            || scans_of(direction).into_iter().any(|scan| {
                steps_along(turn, scan, exit)
                    .is_some_and(|steps| steps <= self.jumps.scan(self.map, turn, scan).distance)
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
    let ((dx, dy), (across, down)) = (direction.offset(), difference(from, to));
    let (ahead, aside) = (across * dx + down * dy, across * dy + down * dx);
    (aside == 0 && ahead > 0).then_some(ahead as u32)
}

impl<M: Metric, J: Jumps> StateSpace for JumpSpace<'_, M, J> {
    type State = Cell;
    type Action = ();
    type Cost = M::Price;

    fn successors(&self, &cell: &Cell, emit: impl FnMut((), Cell, M::Price)) {
        self.leave(cell, self.map.legal_moves(cell), emit);
    }

    /// Exits are never expanded, so `cell` was reached by a scan.
    #[inline(always)]
    fn successors_after(&self, &parent: &Cell, &cell: &Cell, emit: impl FnMut((), Cell, M::Price)) {
        let (across, down) = difference(parent, cell);
        let horizontal = if across > 0 { Direction::EAST } else { Direction::WEST };
        let vertical = if down > 0 { Direction::SOUTH } else { Direction::NORTH };
        let arrival = if M::MOVES == Moves::Four || across.abs() > down.abs() { horizontal } else { vertical };
        let legal = self.map.legal_moves(cell);
        self.leave(cell, (arrival.bit() | forced(arrival, legal)) & legal, emit);
    }

    #[inline(always)]
    fn step(&self, &from: &Cell, &to: &Cell) -> Option<((), M::Price)> {
        Some(((), between::<M>(from, to)))
    }
}

impl<M: Metric, J: Jumps> Indexed for JumpSpace<'_, M, J> {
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
