//! Jumps worked out on the spot, 64 cells at a time, from the grid as bits: once by rows and once
//! by columns.

use super::{Jump, Jumps};
use crate::direction::Direction;
use crate::{Cell, Grid, Map, Terrain};

#[derive(Clone)]
pub struct BitLines {
    rows: Lines,
    columns: Lines,
}

impl BitLines {
    pub fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let (mut rows, mut columns) = (Lines::blocked(height, width), Lines::blocked(width, height));
        // Columns are gathered a word's worth of rows at a time, to keep the writes in cache.
        let mut band = vec![0_u64; width as usize];
        for (y, row) in (0..).zip(grid.rows()) {
            for (word, cells) in rows.line_mut(y).iter_mut().zip(row.chunks(64)) {
                *word = cells.iter().rev().fold(0, |bits, &terrain| bits << 1 | u64::from(terrain != Terrain::WALL));
            }
            for (bits, &terrain) in band.iter_mut().zip(row) {
                *bits |= u64::from(terrain != Terrain::WALL) << (y % 64);
            }
            if y % 64 == 63 || y + 1 == height {
                for (x, bits) in (0..).zip(&mut band) {
                    columns.line_mut(x)[y as usize / 64] = std::mem::take(bits);
                }
            }
        }
        Self { rows, columns }
    }

    /// Catches up with `cell` being blocked or freed.
    pub fn toggle(&mut self, cell: Cell) {
        self.rows.line_mut(cell.y)[cell.x as usize / 64] ^= 1 << (cell.x % 64);
        self.columns.line_mut(cell.x)[cell.y as usize / 64] ^= 1 << (cell.y % 64);
    }
}

impl Jumps for BitLines {
    #[inline(always)]
    fn scan(&self, _: &Map, from: Cell, direction: Direction) -> Jump {
        match direction {
            Direction::EAST => self.rows.scan_up(from.y, from.x),
            Direction::WEST => self.rows.scan_down(from.y, from.x),
            Direction::SOUTH => self.columns.scan_up(from.x, from.y),
            _ => self.columns.scan_down(from.x, from.y),
        }
    }

    /// Nothing is known ahead, so every cell is worth a look.
    #[inline(always)]
    fn sweep(&self, map: &Map, from: Cell, direction: Direction) -> Jump {
        let found = map.legal_moves(from) & direction.bit() != 0;
        Jump { distance: found.into(), found }
    }
}

/// Parallel lines of cells, a set bit for each free one, with a blocked line on either side.
#[derive(Clone)]
struct Lines {
    words: Vec<u64>,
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

    /// One word of a line, between those of the lines on its two sides.
    #[inline(always)]
    fn across(&self, line: u32, word: usize) -> [u64; 3] {
        let words = &self.words[line as usize * self.stride + word..][..=2 * self.stride];
        [words[0], words[self.stride], words[2 * self.stride]]
    }

    #[inline(always)]
    fn scan_up(&self, line: u32, from: u32) -> Jump {
        let (mut ahead, mut carries) = (!1 << (from % 64), (0, 0));
        for word in from as usize / 64..self.stride {
            let [left, free, right] = self.across(line, word);
            let openings = left & !(left << 1 | carries.0) | right & !(right << 1 | carries.1);
            let stops = (openings | !free) & ahead;
            if stops != 0 {
                let found = free >> stops.trailing_zeros() & 1 != 0;
                let stop = word as u32 * 64 + stops.trailing_zeros();
                return Jump { distance: stop - from - u32::from(!found), found };
            }
            (ahead, carries) = (u64::MAX, (left >> 63, right >> 63));
        }
        Jump { distance: self.stride as u32 * 64 - 1 - from, found: false }
    }

    #[inline(always)]
    fn scan_down(&self, line: u32, from: u32) -> Jump {
        let (mut ahead, mut carries) = ((1 << (from % 64)) - 1, (0, 0));
        for word in (0..from as usize / 64 + 1).rev() {
            let [left, free, right] = self.across(line, word);
            let openings = left & !(left >> 1 | carries.0) | right & !(right >> 1 | carries.1);
            if let Some(bit) = ((openings | !free) & ahead).checked_ilog2() {
                let found = free >> bit & 1 != 0;
                return Jump { distance: from - (word as u32 * 64 + bit) - u32::from(!found), found };
            }
            (ahead, carries) = (u64::MAX, (left << 63, right << 63));
        }
        Jump { distance: from, found: false }
    }
}
