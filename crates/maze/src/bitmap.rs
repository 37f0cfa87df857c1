//! A set of cells as bits, stored by rows and by columns, so that a scan in any direction reads along a word.

use crate::rules::Code;
use crate::{Cell, Grid};

#[derive(Clone)]
pub struct Bitmap {
    pub rows: Lines,
    pub columns: Lines,
}

impl Bitmap {
    pub fn empty(grid: &Grid) -> Self {
        Self { rows: Lines::empty(grid.height(), grid.width()), columns: Lines::empty(grid.width(), grid.height()) }
    }

    pub fn of_free_cells(grid: &Grid) -> Self {
        let Self { mut rows, mut columns } = Self::empty(grid);
        // The columns are gathered in bands of 64 rows, which keeps the writes in cache.
        let mut band = vec![0_u64; grid.width() as usize];
        let bit = |code: &Code| u64::from(code.is_free());
        for (y, row) in (0..).zip(grid.rows()) {
            for (word, cells) in rows.line_mut(y).iter_mut().zip(row.chunks(64)) {
                *word = cells.iter().rev().fold(0, |bits, code| bits << 1 | bit(code));
            }
            for (bits, code) in band.iter_mut().zip(row) {
                *bits |= bit(code) << (y % 64);
            }
            if y % 64 == 63 || y + 1 == grid.height() {
                for (x, bits) in (0..).zip(&mut band) {
                    columns.line_mut(x)[y as usize / 64] = std::mem::take(bits);
                }
            }
        }
        Self { rows, columns }
    }

    /// `cell` must be inside the grid.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.word(cell.y, cell.x as usize / 64) >> (cell.x % 64) & 1 != 0
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.rows.line_mut(cell.y)[cell.x as usize / 64] ^= 1 << (cell.x % 64);
        self.columns.line_mut(cell.x)[cell.y as usize / 64] ^= 1 << (cell.y % 64);
    }
}

/// Rows or columns. An empty line pads the first and the last.
#[derive(Clone)]
pub struct Lines {
    words: Vec<u64>,
    /// The number of words in a line.
    stride: usize,
}

impl Lines {
    fn empty(count: u32, length: u32) -> Self {
        let stride = length.div_ceil(64) as usize;
        Self { words: vec![0; stride * (count as usize + 2)], stride }
    }

    /// The number of words in a line.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The line with this `number`, which may be one before the first or after the last.
    #[inline(always)]
    pub fn line(&self, number: i64) -> Line<'_> {
        Line(&self.words[(number + 1) as usize * self.stride..][..self.stride])
    }

    #[inline(always)]
    pub fn word(&self, line: u32, word: usize) -> u64 {
        self.words[(line as usize + 1) * self.stride + word]
    }

    /// The same word of three lines: the one before `line`, `line` itself, and the one after.
    #[inline(always)]
    pub fn across(&self, line: u32, word: usize) -> [u64; 3] {
        let words = &self.words[line as usize * self.stride + word..][..=2 * self.stride];
        [words[0], words[self.stride], words[2 * self.stride]]
    }

    fn line_mut(&mut self, line: u32) -> &mut [u64] {
        &mut self.words[(line as usize + 1) * self.stride..][..self.stride]
    }
}

/// One row or column. The bits beyond both its ends are clear.
#[derive(Clone, Copy)]
pub struct Line<'a>(&'a [u64]);

impl Line<'_> {
    #[inline(always)]
    fn word(self, number: i64) -> u64 {
        self.0.get(number as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn get(self, at: i64) -> bool {
        self.word(at >> 6) >> (at & 63) & 1 != 0
    }

    /// The first position from `from` whose bit is `value`, or `end` if there is none before that.
    #[inline(always)]
    pub fn find(self, value: bool, from: i64, end: i64) -> i64 {
        first_set(|number| self.matching(value, number), from, end)
    }

    /// The last position up to `from` whose bit is `value`, or `end` if there is none after that.
    #[inline(always)]
    pub fn find_back(self, value: bool, from: i64, end: i64) -> i64 {
        last_set(|number| self.matching(value, number), from, end)
    }

    #[inline(always)]
    fn matching(self, value: bool, number: i64) -> u64 {
        if value { self.word(number) } else { !self.word(number) }
    }
}

/// The nearest position to `from`, on the way to `end`, at which either of two lines differs from what it is at `from`.
/// It is `end` if there is none.
#[inline(always)]
pub fn next_change([a, b]: [Line<'_>; 2], from: i64, end: i64) -> i64 {
    let changed = [!a.get(from), !b.get(from)];
    let word = |number| a.matching(changed[0], number) | b.matching(changed[1], number);
    if from < end { first_set(word, from, end) } else { last_set(word, from, end) }
}

#[inline(always)]
fn first_set(word: impl Fn(i64) -> u64, from: i64, end: i64) -> i64 {
    let mut number = from >> 6;
    let mut bits = word(number) & u64::MAX << (from & 63);
    while bits == 0 {
        number += 1;
        if number << 6 >= end {
            return end;
        }
        bits = word(number);
    }
    end.min(number << 6 | i64::from(bits.trailing_zeros()))
}

#[inline(always)]
fn last_set(word: impl Fn(i64) -> u64, from: i64, end: i64) -> i64 {
    let mut number = from >> 6;
    let mut bits = word(number) & u64::MAX >> (63 - (from & 63));
    while bits == 0 {
        if number << 6 <= end {
            return end;
        }
        number -= 1;
        bits = word(number);
    }
    end.max(number << 6 | i64::from(bits.ilog2()))
}
