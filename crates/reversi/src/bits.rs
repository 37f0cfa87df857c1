//! The kernel: a position as two sets of squares. Bit `8 * row + column` is a square, from a1.

/// The discs of the side to move, and those of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits {
    pub own: u64,
    pub other: u64,
}

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// For each square, the four rays towards higher bits, and the four towards lower ones.
static RAYS: [[u64; 8]; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let (mut rays, mut at) = ([[0; 8]; 64], 0);
    while at < 64 * 8 {
        let ((dx, dy), square) = (steps[at % 8], (at / 8) as i32);
        let (mut x, mut y) = (square % 8 + dx, square / 8 + dy);
        while x >= 0 && x < 8 && y >= 0 && y < 8 {
            rays[at / 8][at % 8] |= 1 << (8 * y + x);
            (x, y) = (x + dx, y + dy);
        }
        at += 1;
    }
    rays
};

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

    /// Spreads from the own discs through the others, in steps that double.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        let along = |step: u32, through: u64| {
            let (mut up, mut down) = (through & self.own << step, through & self.own >> step);
            (up, down) = (up | through & up << step, down | through & down >> step);
            let (pairs_up, pairs_down) = (through & through << step, through & through >> step);
            for _ in 0..2 {
                (up, down) = (up | pairs_up & up << (2 * step), down | pairs_down & down >> (2 * step));
            }
            up << step | down >> step
        };
        let inner = self.other & INNER_COLUMNS;
        (along(1, inner) | along(7, inner) | along(8, self.other) | along(9, inner)) & self.empty()
    }

    /// Along each ray, the first square that is not the other side's closes the run, if it is an own disc.
    #[inline(always)]
    pub fn flips(self, square: u32) -> u64 {
        let (rays, mut flips) = (&RAYS[square as usize % 64], 0);
        for at in 0..4 {
            let (up, down) = (rays[at], rays[at + 4]);
            let closer = up & !self.other & (up & !self.other).wrapping_neg() & self.own;
            flips |= up & closer.saturating_sub(1);
            let closer = 1 << (down & !self.other | 1).ilog2() & down & self.own;
            flips |= down & closer.wrapping_neg() << 1;
        }
        flips
    }

    #[inline(always)]
    pub fn flipped(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | 1 << square }
    }

    #[inline(always)]
    pub fn played(self, square: u32) -> Self {
        self.flipped(square, self.flips(square))
    }

    /// The margin if the game ended now, with the empty squares given to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// Own discs that can never flip: in each of the four lines through one, the line is full, or
    /// the edge or another such disc is next to it. A few stable discs are missed.
    #[inline]
    pub fn stable(self) -> u64 {
        let full = |step: u32, mut up_mask: u64, mut down_mask: u64| {
            let (mut up, mut down) = (self.empty(), self.empty());
            for shift in [step, 2 * step, 4 * step] {
                (up, down) = (up | up_mask & up << shift, down | down_mask & down >> shift);
                (up_mask, down_mask) = (up_mask & up_mask << shift, down_mask & down_mask >> shift);
            }
            !(up | down)
        };
        let rim = !INNER_COLUMNS | END_ROWS;
        let safe = [
            (1, full(1, !FIRST_COLUMN, !LAST_COLUMN) | !INNER_COLUMNS),
            (7, full(7, !LAST_COLUMN, !FIRST_COLUMN) | rim),
            (8, full(8, u64::MAX, u64::MAX) | END_ROWS),
            (9, full(9, !FIRST_COLUMN, !LAST_COLUMN) | rim),
        ];
        let mut stable = 0;
        loop {
            let more =
                safe.iter().fold(self.own, |discs, &(step, safe)| discs & (safe | stable << step | stable >> step));
            if more == stable {
                return stable;
            }
            stable = more;
        }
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
pub fn around(set: u64) -> u64 {
    let row = set | set << 1 & !FIRST_COLUMN | set >> 1 & !LAST_COLUMN;
    row | row << 8 | row >> 8
}

#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A pass takes a ply, and a game that is over counts once.
pub fn perft(bits: Bits, depth: u32) -> u64 {
    match (bits.moves(), depth) {
        (_, 0) => 1,
        (0, _) if bits.passed().moves() == 0 => 1,
        (0, _) => perft(bits.passed(), depth - 1),
        (moves, 1) => moves.count_ones().into(),
        (moves, _) => squares(moves).map(|square| perft(bits.played(square), depth - 1)).sum(),
    }
}
