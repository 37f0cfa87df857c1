//! The legal moves from each cell, precomputed as one byte a cell.

use crate::direction::Direction;
use crate::rules::Area;
use crate::{Cell, Grid};

#[derive(Clone)]
pub struct LegalMoves {
    sets: Vec<u8>,
    /// The sum of [`QUARTER_TURNS`] over all cells.
    quarter_turns: i64,
}

impl LegalMoves {
    pub fn new(grid: &Grid) -> Self {
        let width = grid.width() as usize;
        let mut sets = Vec::with_capacity(grid.codes().len());
        // A sliding window of three rows, with 1 for a free cell. Each row is padded with a wall at both ends, so
        // that cells on the border need no special case.
        let mut window = [(); 3].map(|()| vec![0_u8; width + 2]);
        for (y, row) in grid.rows().map(Some).chain([None]).enumerate() {
            window.rotate_left(1);
            window[2].fill(0);
            for (free, code) in window[2][1..].iter_mut().zip(row.unwrap_or_default()) {
                *free = u8::from(code.is_free());
            }
            if y > 0 {
                let [above, here, below] = window.each_ref().map(|row| &row[..width + 2]);
                sets.extend((0..width).map(|x| {
                    let left = x;
                    let middle = x + 1;
                    let right = x + 2;
                    let straight = above[middle] | here[right] << 1 | below[middle] << 2 | here[left] << 3;
                    let diagonal = above[right] | below[right] << 1 | below[left] << 2 | above[left] << 3;
                    legal_set(straight | diagonal << 4) * here[middle]
                }));
            }
        }
        let quarter_turns = sets.iter().map(|&set| i64::from(QUARTER_TURNS[usize::from(set)])).sum();
        let mut legal = Self { sets, quarter_turns };
        if grid.has_thin_walls() {
            legal.update(grid, grid.bounds());
        }
        legal
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> u8 {
        self.sets[index]
    }

    /// The number of free-standing obstacles minus the number of connected components, which is the negated Euler
    /// number of the free cells. Following the outline of an obstacle makes one full turn, and following that of a
    /// component makes one the other way, so counting corners is enough.
    pub fn obstacles_less_components(&self) -> i64 {
        self.quarter_turns / 4
    }

    /// Recomputes the moves of the cells of `area`.
    pub fn update(&mut self, grid: &Grid, area: Area) {
        for cell in area.cells() {
            let free_around = Direction::ALL.into_iter().filter(|direction| grid.is_free(direction.advance(cell, 1)));
            let mut set = legal_set(free_around.map(Direction::bit).sum()) * u8::from(grid.is_free(cell));
            if grid.has_thin_walls() {
                set =
                    Direction::in_set(set).filter(|&step| !meets_thin_wall(grid, cell, step)).map(Direction::bit).sum();
            }
            let old = std::mem::replace(&mut self.sets[grid.index(cell)], set);
            self.quarter_turns += i64::from(QUARTER_TURNS[usize::from(set)] - QUARTER_TURNS[usize::from(old)]);
        }
    }
}

/// A diagonal step passes a corner, and no thin wall may end there.
fn meets_thin_wall(grid: &Grid, from: Cell, step: Direction) -> bool {
    let to = step.advance(from, 1);
    if !step.is_diagonal() {
        return grid.has_thin_wall(from, to);
    }
    let beside = step.components().map(|component| component.advance(from, 1));
    beside.into_iter().any(|middle| grid.has_thin_wall(from, middle) || grid.has_thin_wall(middle, to))
}

/// The diagonals whose two straight components are both in `set`.
#[inline(always)]
const fn flanked(set: u8) -> u8 {
    let straight = set & Direction::STRAIGHT_SET;
    (straight & (straight >> 1 | straight << 3)) << 4
}

/// The legal moves, given the directions in which the neighbour is `free`. It removes the diagonals that cut a corner.
#[inline(always)]
fn legal_set(free: u8) -> u8 {
    free & (Direction::STRAIGHT_SET | flanked(free))
}

/// For each set of legal moves, the number of convex wall corners at the cell minus the number of concave ones.
static QUARTER_TURNS: [i8; 256] = {
    let mut table = [0; 256];
    let mut legal = u8::MAX;
    while legal > 0 {
        table[legal as usize] = (flanked(legal) & !legal).count_ones() as i8 - flanked(!legal).count_ones() as i8;
        legal -= 1;
    }
    table
};
