//! Bitboards: sets of squares in a `u64`, where bit `8 * row + column` is a square and bit 0 is a1.

/// A position: the discs of the side to move, and those of its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bitboards {
    pub own: u64,
    pub opponent: u64,
}

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
pub const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

impl Bitboards {
    /// The set of empty squares.
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.opponent)
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.opponent, opponent: self.own }
    }

    /// The position after a move on `square` that flips `flips`, with the opponent to move.
    #[inline(always)]
    pub fn flipped(self, square: u32, flips: u64) -> Self {
        Self { own: self.opponent ^ flips, opponent: self.own | flips | 1 << square }
    }

    /// The margin if the game ended now, with the empty squares given to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// A quick hash, by a folded multiplication. The constants are digits of pi and of the golden ratio.
    #[inline(always)]
    pub fn mixed(self) -> u64 {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.own ^ 0x243f_6a88_85a3_08d3) * u128::from(self.opponent ^ GOLDEN);
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(GOLDEN)
    }

    /// The canonical form, which is the least of the eight symmetric positions, and the symmetry that gives it.
    pub fn canonical(self) -> (Self, usize) {
        let image = |symmetry| {
            (Self { own: transformed(self.own, symmetry), opponent: transformed(self.opponent, symmetry) }, symmetry)
        };
        (1..8).map(image).fold((self, 0), Ord::min)
    }
}

/// `set` under one of the eight symmetries of the board. Bit 0 of `symmetry` reverses the rows, bit 1 reverses the
/// columns, and bit 2 transposes.
pub fn transformed(mut set: u64, symmetry: usize) -> u64 {
    if symmetry & 1 != 0 {
        set = set.swap_bytes();
    }
    if symmetry & 2 != 0 {
        set = set.reverse_bits().swap_bytes();
    }
    if symmetry & 4 != 0 { transposed(set) } else { set }
}

/// The image of `set` in the diagonal a1-h8, by delta swaps of single squares, of 2x2 blocks and of 4x4 blocks.
#[inline(always)]
pub fn transposed(mut set: u64) -> u64 {
    for (shift, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)] {
        let differences = (set ^ set >> shift) & mask;
        set ^= differences | differences << shift;
    }
    set
}

/// `set` together with every square next to it.
#[inline(always)]
pub const fn dilated(set: u64) -> u64 {
    let row = set | set << 1 & !FIRST_COLUMN | set >> 1 & !LAST_COLUMN;
    row | row << 8 | row >> 8
}

/// The squares that are next to a square of `set`. They include a square of `set` only if another is next to it.
#[inline(always)]
pub fn neighbours(set: u64) -> u64 {
    let sides = set << 1 & !FIRST_COLUMN | set >> 1 & !LAST_COLUMN;
    sides | (set | sides) << 8 | (set | sides) >> 8
}

/// The squares of `set`, from the lowest.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
