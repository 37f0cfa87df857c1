//! The scalar kernel, which runs on any processor.

use super::interface::{ACCUMULATOR_SIZE, HIDDEN_SIZE, Kernel, Layer};
use super::tables::{DIRECTIONS, FILL_MASKS, LINE_ENDS, RAYS};
use crate::bitboard::{Bitboards, INNER_COLUMNS};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// Shorthands for code that is not hot enough to choose a kernel.
impl Bitboards {
    #[inline]
    pub fn moves(self) -> u64 {
        Portable.moves(self)
    }

    #[inline]
    pub fn played(self, square: u32) -> Self {
        Portable.played(self, square)
    }
}

/// The squares, empty or not, from which a move would flip discs along one of the [`DIRECTIONS`].
///
/// It is a parallel-prefix fill from the mover's discs through the opponent's. Two single steps and two double ones cover
/// the longest run, which is six discs.
#[inline(always)]
pub fn moves_along(bits: Bitboards, step: u32) -> u64 {
    let flippable = if step == 8 { bits.opponent } else { bits.opponent & INNER_COLUMNS };
    let mut up = flippable & bits.own << step;
    let mut down = flippable & bits.own >> step;
    up |= flippable & up << step;
    down |= flippable & down >> step;
    let pairs_up = flippable & flippable << step;
    let pairs_down = flippable & flippable >> step;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
    }
    up << step | down >> step
}

impl Kernel for Portable {
    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, bits: Bitboards) -> u64 {
        let mut moves = 0;
        for step in DIRECTIONS {
            moves |= moves_along(bits, step);
        }
        moves & bits.empty()
    }

    /// Along each ray, finds the first square without an opponent's disc. If the mover has a disc there, that disc
    /// outflanks the run before it.
    #[inline(always)]
    fn flips(self, bits: Bitboards, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            let outflank = up & !bits.opponent & (up & !bits.opponent).wrapping_neg() & bits.own;
            flips |= up & outflank.saturating_sub(1);
            let outflank = 1 << (down & !bits.opponent | 1).ilog2() & down & bits.own;
            flips |= down & outflank.wrapping_neg() << 1;
        }
        flips
    }

    /// Finds the full lines by spreading the empty squares along each direction. Then it grows the stable set to a
    /// fixed point.
    #[inline(always)]
    fn stable(self, bits: Bitboards) -> u64 {
        let mut protected = LINE_ENDS;
        for (direction, step) in DIRECTIONS.into_iter().enumerate() {
            let mut unfilled = bits.empty();
            for (round, [up, down]) in FILL_MASKS.into_iter().enumerate() {
                unfilled |= up[direction] & unfilled << (step << round) | down[direction] & unfilled >> (step << round);
            }
            protected[direction] |= !unfilled;
        }
        let mut stable = 0;
        loop {
            let mut grown = bits.own;
            for (step, protected) in DIRECTIONS.into_iter().zip(protected) {
                grown &= protected | stable << step | stable >> step;
            }
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }

    #[inline(always)]
    fn affine(
        self,
        inputs: &[i16; ACCUMULATOR_SIZE],
        weights: &Layer,
        mut sums: [i32; HIDDEN_SIZE],
    ) -> [i32; HIDDEN_SIZE] {
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(&weights.0) {
            for (sum, pair) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i32::from(first) * i32::from(pair[0]) + i32::from(second) * i32::from(pair[1]));
            }
        }
        sums
    }
}
