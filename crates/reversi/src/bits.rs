//! A position as two sets of squares. Bit `8 * row + column` is a square, from a1.

use crate::kernel::{Kernel, Portable};

/// The discs of the side to move, and those of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits {
    pub own: u64,
    pub other: u64,
}

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

impl Bits {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// For code that is not hot enough to choose a kernel, as is [`played`](Self::played).
    #[inline]
    pub fn moves(self) -> u64 {
        Portable.moves(self)
    }

    #[inline(always)]
    pub fn flipped(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | 1 << square }
    }

    #[inline]
    pub fn played(self, square: u32) -> Self {
        Portable.played(self, square)
    }

    /// The margin if the game ended now, with the empty squares given to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The least of the eight symmetric positions, and which symmetry gives it.
    pub fn canonical(self) -> (Self, usize) {
        let image = |symmetry| {
            (Self { own: transformed(self.own, symmetry), other: transformed(self.other, symmetry) }, symmetry)
        };
        (1..8).map(image).fold((self, 0), Ord::min)
    }
}

/// `set` under one of the eight symmetries of the board.
pub fn transformed(mut set: u64, symmetry: usize) -> u64 {
    if symmetry & 1 != 0 {
        set = set.swap_bytes();
    }
    if symmetry & 2 != 0 {
        set = set.reverse_bits().swap_bytes();
    }
    if symmetry & 4 != 0 {
        set = squares(set).map(|square| 1 << (square % 8 * 8 + square / 8)).sum();
    }
    set
}

/// `set` and every square that touches it.
#[inline(always)]
pub const fn around(set: u64) -> u64 {
    let row = set | set << 1 & !FIRST_COLUMN | set >> 1 & !LAST_COLUMN;
    row | row << 8 | row >> 8
}

/// The squares that touch another of `set`.
#[inline(always)]
pub fn beside(set: u64) -> u64 {
    let sides = set << 1 & !FIRST_COLUMN | set >> 1 & !LAST_COLUMN;
    sides | (set | sides) << 8 | (set | sides) >> 8
}

#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
