//! One byte a cell: the directions in which it may be left.

use crate::direction::Direction;
use crate::{Cell, Grid, Terrain};

#[derive(Clone)]
pub struct LegalMoves {
    sets: Vec<u8>,
    quarter_turns: i64,
}

impl LegalMoves {
    pub fn new(grid: &Grid) -> Self {
        let width = grid.width() as usize;
        let mut sets = Vec::with_capacity(grid.cells().len());
        // Three rows of ones and zeros with a wall at each end, so that no cell is a special case.
        let mut window = [(); 3].map(|()| vec![0_u8; width + 2]);
        for (y, row) in grid.rows().map(Some).chain([None]).enumerate() {
            window.rotate_left(1);
            window[2].fill(0);
            for (free, &terrain) in window[2][1..].iter_mut().zip(row.unwrap_or_default()) {
                *free = u8::from(terrain != Terrain::WALL);
            }
            if y > 0 {
                let [above, here, below] = window.each_ref().map(|row| &row[..width + 2]);
                sets.extend((0..width).map(|x| {
                    let (left, middle, right) = (x, x + 1, x + 2);
                    let straight = above[middle] | here[right] << 1 | below[middle] << 2 | here[left] << 3;
                    let diagonal = above[right] | below[right] << 1 | below[left] << 2 | above[left] << 3;
                    legal_set(straight | diagonal << 4) * here[middle]
                }));
            }
        }
        let quarter_turns = sets.iter().map(|&set| i64::from(QUARTER_TURNS[usize::from(set)])).sum();
        Self { sets, quarter_turns }
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> u8 {
        self.sets[index]
    }

    /// The number of free-standing obstacles, less the number of regions. The outline of each makes
    /// one full turn, in opposite senses.
    pub fn islands(&self) -> i64 {
        self.quarter_turns / 4
    }

    /// Catches up with a change at `changed`.
    pub fn update_around(&mut self, grid: &Grid, changed: Cell) {
        let around = Direction::ALL.map(|direction| direction.from(changed, 1));
        for cell in around.into_iter().chain([changed]).filter(|&cell| grid.get(cell).is_some()) {
            let free_around = Direction::ALL.into_iter().filter(|direction| grid.is_free(direction.from(cell, 1)));
            let set = legal_set(free_around.map(Direction::bit).sum()) * u8::from(grid.is_free(cell));
            let old = std::mem::replace(&mut self.sets[grid.index(cell)], set);
            self.quarter_turns += i64::from(QUARTER_TURNS[usize::from(set)] - QUARTER_TURNS[usize::from(old)]);
        }
    }
}

/// The diagonals of which both straight parts are in `set`.
#[inline(always)]
const fn flanked(set: u8) -> u8 {
    let straight = set & 0x0f;
    (straight & (straight >> 1 | straight << 3)) << 4
}

/// The legal moves, given the directions in which the next cell is free: no corner may be cut.
#[inline(always)]
fn legal_set(free: u8) -> u8 {
    free & (0x0f | flanked(free))
}

/// For each set of legal moves, the wall corners that jut towards the cell, less the nooks it sits in.
static QUARTER_TURNS: [i8; 256] = {
    let mut table = [0; 256];
    let mut legal = u8::MAX;
    while legal > 0 {
        table[legal as usize] = (flanked(legal) & !legal).count_ones() as i8 - flanked(!legal).count_ones() as i8;
        legal -= 1;
    }
    table
};
