//! Block-based jumping, which scans 64 cells at a time. The grid is stored as bits twice, by rows and by columns, so
//! that a scan in any direction reads along a word.

use super::pruning::{Jump, Jumps};
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::{Cell, Grid};

#[derive(Clone)]
pub struct BlockJumps {
    rows: Lines,
    columns: Lines,
}

impl BlockJumps {
    pub fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let mut rows = Lines::blocked(height, width);
        let mut columns = Lines::blocked(width, height);
        // The columns are gathered in bands of 64 rows, which keeps the writes in cache.
        let mut band = vec![0_u64; width as usize];
        for (y, row) in (0..).zip(grid.rows()) {
            for (word, cells) in rows.line_mut(y).iter_mut().zip(row.chunks(64)) {
                *word = cells.iter().rev().fold(0, |bits, &terrain| bits << 1 | u64::from(terrain.is_free()));
            }
            for (bits, &terrain) in band.iter_mut().zip(row) {
                *bits |= u64::from(terrain.is_free()) << (y % 64);
            }
            if y % 64 == 63 || y + 1 == height {
                for (x, bits) in (0..).zip(&mut band) {
                    columns.line_mut(x)[y as usize / 64] = std::mem::take(bits);
                }
            }
        }
        Self { rows, columns }
    }

    /// Flips the bits of `cell` after it was blocked or freed.
    pub fn toggle(&mut self, cell: Cell) {
        self.rows.line_mut(cell.y)[cell.x as usize / 64] ^= 1 << (cell.x % 64);
        self.columns.line_mut(cell.x)[cell.y as usize / 64] ^= 1 << (cell.y % 64);
    }
}

impl Jumps for BlockJumps {
    #[inline(always)]
    fn scan(&self, _: &GridGraph, from: Cell, direction: Direction) -> Jump {
        match direction {
            Direction::EAST => self.rows.scan_forwards(from.y, from.x),
            Direction::WEST => self.rows.scan_backwards(from.y, from.x),
            Direction::SOUTH => self.columns.scan_forwards(from.x, from.y),
            _ => self.columns.scan_backwards(from.x, from.y),
        }
    }

    /// Takes one step, because without preprocessing the search must scan from every cell of a sweep.
    #[inline(always)]
    fn sweep(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        let found = graph.legal_moves(from) & direction.bit() != 0;
        Jump { distance: found.into(), found }
    }
}

/// Rows or columns, with a set bit for each free cell. A blocked line pads the first and the last.
#[derive(Clone)]
struct Lines {
    words: Vec<u64>,
    /// The number of words in a line.
    stride: usize,
}

impl Lines {
    fn blocked(count: u32, length: u32) -> Self {
        let stride = length.div_ceil(64) as usize;
        Self { words: vec![0; stride * (count as usize + 2)], stride }
    }

    fn line_mut(&mut self, line: u32) -> &mut [u64] {
        &mut self.words[(line as usize + 1) * self.stride..][..self.stride]
    }

    /// The same word of three lines: the one before `line`, `line` itself, and the one after.
    #[inline(always)]
    fn across(&self, line: u32, word: usize) -> [u64; 3] {
        let words = &self.words[line as usize * self.stride + word..][..=2 * self.stride];
        [words[0], words[self.stride], words[2 * self.stride]]
    }

    /// Scans towards higher positions. A forced neighbour is a set bit in an adjacent line that follows a clear bit.
    /// The carries hold the last bit of the previous word.
    #[inline(always)]
    fn scan_forwards(&self, line: u32, from: u32) -> Jump {
        let mut ahead = !1 << (from % 64);
        let mut left_carry = 0;
        let mut right_carry = 0;
        for word in from as usize / 64..self.stride {
            let [left, free, right] = self.across(line, word);
            let forced = left & !(left << 1 | left_carry) | right & !(right << 1 | right_carry);
            let stops = (forced | !free) & ahead;
            if stops != 0 {
                let found = free >> stops.trailing_zeros() & 1 != 0;
                let stop = word as u32 * 64 + stops.trailing_zeros();
                return Jump { distance: stop - from - u32::from(!found), found };
            }
            ahead = u64::MAX;
            left_carry = left >> 63;
            right_carry = right >> 63;
        }
        Jump { distance: self.stride as u32 * 64 - 1 - from, found: false }
    }

    /// The mirror image of [`scan_forwards`](Self::scan_forwards).
    #[inline(always)]
    fn scan_backwards(&self, line: u32, from: u32) -> Jump {
        let mut ahead = (1 << (from % 64)) - 1;
        let mut left_carry = 0;
        let mut right_carry = 0;
        for word in (0..from as usize / 64 + 1).rev() {
            let [left, free, right] = self.across(line, word);
            let forced = left & !(left >> 1 | left_carry) | right & !(right >> 1 | right_carry);
            if let Some(bit) = ((forced | !free) & ahead).checked_ilog2() {
                let found = free >> bit & 1 != 0;
                return Jump { distance: from - (word as u32 * 64 + bit) - u32::from(!found), found };
            }
            ahead = u64::MAX;
            left_carry = left << 63;
            right_carry = right << 63;
        }
        Jump { distance: from, found: false }
    }
}
