//! Block-based jumping, which scans 64 cells at a time.

use crate::Cell;
use crate::bitmap::Lines;
use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::pruning::{Jump, Jumps};

/// Jumps that are found in the graph's bitmaps, and so need no preprocessing.
pub struct BlockJumps;

impl Jumps for BlockJumps {
    #[inline(always)]
    fn scan(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        let rows = || Scanner { free: &graph.free().rows, borders: graph.borders().map(|borders| &borders.rows) };
        let columns =
            || Scanner { free: &graph.free().columns, borders: graph.borders().map(|borders| &borders.columns) };
        match direction {
            Direction::EAST => rows().forwards(from.y, from.x),
            Direction::WEST => rows().backwards(from.y, from.x),
            Direction::SOUTH => columns().forwards(from.x, from.y),
            _ => columns().backwards(from.x, from.y),
        }
    }

    /// Takes one step, because without preprocessing the search must scan from every cell of a sweep.
    #[inline(always)]
    fn sweep(&self, graph: &GridGraph, from: Cell, direction: Direction) -> Jump {
        let found = graph.legal_moves(from) & direction.bit() != 0;
        Jump { distance: found.into(), found }
    }
}

/// The rows or the columns of a graph.
struct Scanner<'a> {
    free: &'a Lines,
    borders: Option<&'a Lines>,
}

impl Scanner<'_> {
    #[inline(always)]
    fn borders(&self, line: u32, word: usize) -> u64 {
        self.borders.map_or(0, |borders| borders.word(line, word))
    }

    /// Scans towards higher positions. A forced neighbour is a set bit in an adjacent line that follows a clear bit.
    /// The carries hold the last bit of the previous word.
    #[inline(always)]
    fn forwards(&self, line: u32, from: u32) -> Jump {
        let mut ahead = !1 << (from % 64);
        let mut left_carry = 0;
        let mut right_carry = 0;
        for word in from as usize / 64..self.free.stride() {
            let [left, free, right] = self.free.across(line, word);
            let forced = left & !(left << 1 | left_carry) | right & !(right << 1 | right_carry);
            let stops = (forced | !free | self.borders(line, word)) & ahead;
            if stops != 0 {
                let found = free >> stops.trailing_zeros() & 1 != 0;
                let stop = word as u32 * 64 + stops.trailing_zeros();
                return Jump { distance: stop - from - u32::from(!found), found };
            }
            ahead = u64::MAX;
            left_carry = left >> 63;
            right_carry = right >> 63;
        }
        Jump { distance: self.free.stride() as u32 * 64 - 1 - from, found: false }
    }

    /// The mirror image of [`forwards`](Self::forwards).
    #[inline(always)]
    fn backwards(&self, line: u32, from: u32) -> Jump {
        let mut ahead = (1 << (from % 64)) - 1;
        let mut left_carry = 0;
        let mut right_carry = 0;
        for word in (0..from as usize / 64 + 1).rev() {
            let [left, free, right] = self.free.across(line, word);
            let forced = left & !(left >> 1 | left_carry) | right & !(right >> 1 | right_carry);
            if let Some(bit) = ((forced | !free | self.borders(line, word)) & ahead).checked_ilog2() {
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
