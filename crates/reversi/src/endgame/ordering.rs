//! Move ordering in the endgame.
//!
//! *Fastest-first* tries the moves that leave the opponent the fewest replies, because their subtrees are the
//! smallest. *Parity* prefers a move into a region with an odd number of empty squares, because the side that
//! enters such a region can expect the last move in it. The four quadrants stand in for the regions.

use std::hint::select_unpredictable;

use crate::bitboard::{self, Bitboards, CORNERS};
use crate::kernel::{Children, Kernel, NO_SQUARE, take_four};

pub const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The squares of every quadrant that has an odd number of `empty` squares.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant & u64::from((empty & quadrant).count_ones() % 2).wrapping_neg();
    }
    odd
}

/// The number of `moves`, with corners counted twice.
#[inline(always)]
pub fn weighted_mobility(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

/// The solver's positions have at most 12 moves. Sixteen keys fill whole vectors.
const CAPACITY: usize = 16;
/// The key of an unused slot, which sorts after every move.
pub const NO_KEY: i32 = i32::MAX;

/// The moves of a position, to be picked in fastest-first order.
///
/// Each move has a sort key: its cost in bits 10 and up, its square in bits 4 to 9, and its slot in bits 0 to 3.
/// Keys are therefore distinct, and the smallest is the move to try first.
#[repr(C, align(64))]
pub struct MoveList {
    keys: [i32; CAPACITY],
    children: [Children; CAPACITY / 4],
}

impl MoveList {
    /// Scores `moves`, four at a time, and also returns the key of the first move to try.
    ///
    /// The opponent's mobility decides the order. Ties go to a corner or a square with no empty neighbour, and
    /// then to a square in an odd quadrant.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, bits: Bitboards, mut moves: u64) -> (Self, i32) {
        let mut list = Self { keys: [NO_KEY; CAPACITY], children: Default::default() };
        let mut first = NO_KEY;
        let odd = odd_quadrants(bits.empty());
        let preferred = CORNERS | !bitboard::neighbours(bits.empty());
        for group in 0..CAPACITY / 4 {
            let squares = take_four(&mut moves);
            list.children[group] = kernel.children(bits, squares);
            for (lane, square) in squares.into_iter().enumerate() {
                let is_in = |set: u64| (set >> (square % 64) & 1) as i32;
                let mobility = weighted_mobility(list.children[group].replies[lane]);
                let cost = 4 * mobility - 2 * is_in(preferred) - is_in(odd);
                let key = cost << 10 | (square << 4) as i32 | (4 * group + lane) as i32;
                list.keys[4 * group + lane] = select_unpredictable(square < NO_SQUARE, key, NO_KEY);
                first = first.min(list.keys[4 * group + lane]);
            }
            if moves == 0 {
                break;
            }
        }
        (list, first)
    }

    /// The position after the move with this `key`, and the legal moves in it.
    #[inline(always)]
    pub fn child(&self, bits: Bitboards, key: i32) -> (Bitboards, u64) {
        let group = &self.children[key as usize % CAPACITY / 4];
        let lane = key as usize % 4;
        (bits.flipped((key >> 4) as u32 % 64, group.flips[lane]), group.replies[lane])
    }

    /// The smallest key above `tried`, or [`NO_KEY`]. Most nodes cut off after one move, so the list is never
    /// sorted. The subtraction wraps the keys that were tried round to the top, which needs no branch.
    #[inline(always)]
    pub fn next_key(&self, tried: i32) -> i32 {
        let mut gap = u32::MAX;
        for key in &self.keys {
            gap = gap.min(key.wrapping_sub(tried + 1).cast_unsigned());
        }
        gap.cast_signed().wrapping_add(tried + 1)
    }
}
