//! The kernel for WebAssembly's 128-bit vectors, which a build has or lacks as a whole.
//!
//! Both lanes of such a vector shift alike, so they cannot hold two directions. They hold two positions instead, or one
//! position and its mirror image.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::interface::{ACCUMULATOR_SIZE, Children, HIDDEN_SIZE, Kernel, Layer, NO_SQUARE};
use super::portable::{Portable, moves_along};
use super::tables::DIRECTIONS;
use crate::bitboard::{Bitboards, INNER_COLUMNS};

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

/// In each lane, the squares just beyond the runs of `flippable` that begin beside a disc of `own`. They go
/// `UP` or down, by `step` bits for each square.
#[inline(always)]
fn beyond_runs<const UP: bool>(own: v128, flippable: v128, step: u32) -> v128 {
    let shift = |sets, bits| if UP { u64x2_shl(sets, bits) } else { u64x2_shr(sets, bits) };
    let mut runs = v128_and(flippable, shift(own, step));
    runs = v128_or(runs, v128_and(flippable, shift(runs, step)));
    let pairs = v128_and(flippable, shift(flippable, step));
    for _ in 0..2 {
        runs = v128_or(runs, v128_and(pairs, shift(runs, 2 * step)));
    }
    shift(runs, step)
}

/// The legal moves of two positions.
#[inline(always)]
fn moves_of_pair([first, second]: [Bitboards; 2]) -> [u64; 2] {
    let own = u64x2(first.own, second.own);
    let opponent = u64x2(first.opponent, second.opponent);
    let inner = v128_and(opponent, u64x2_splat(INNER_COLUMNS));
    // Along a row, the carry of an addition runs through the discs, which replaces the fill.
    let mut moves = u64x2_add(v128_and(inner, u64x2_shl(own, 1)), inner);
    moves = v128_or(moves, beyond_runs::<false>(own, inner, 1));
    for &step in &DIRECTIONS[1..] {
        let flippable = if step == 8 { opponent } else { inner };
        moves = v128_or(moves, beyond_runs::<true>(own, flippable, step));
        moves = v128_or(moves, beyond_runs::<false>(own, flippable, step));
    }
    moves = v128_andnot(moves, v128_or(own, opponent));
    [u64x2_extract_lane::<0>(moves), u64x2_extract_lane::<1>(moves)]
}

/// `set` in the first lane, and with its rows reversed in the second.
#[inline(always)]
fn with_mirror_image(set: u64) -> v128 {
    let sets = u64x2_splat(set);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(sets, sets)
}

impl Kernel for Simd128 {
    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Going up the mirror image is going down the board, so three fills cover all the directions but those of a row.
    #[inline(always)]
    fn moves(self, bits: Bitboards) -> u64 {
        let own = with_mirror_image(bits.own);
        let opponent = with_mirror_image(bits.opponent);
        let inner = v128_and(opponent, u64x2_splat(INNER_COLUMNS));
        let mut moves = beyond_runs::<true>(own, opponent, 8);
        for step in [7, 9] {
            moves = v128_or(moves, beyond_runs::<true>(own, inner, step));
        }
        let mirrored = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 0, 0, 0, 0, 0, 0, 0, 0>(moves, moves);
        (u64x2_extract_lane::<0>(v128_or(moves, mirrored)) | moves_along(bits, 1)) & bits.empty()
    }

    #[inline(always)]
    fn flips(self, bits: Bitboards, square: u32) -> u64 {
        Portable.flips(bits, square)
    }

    #[inline(always)]
    fn children(self, bits: Bitboards, squares: [u32; 4]) -> Children {
        let mut children = Children::default();
        for lane in [0, 2].into_iter().filter(|&lane| squares[lane] < NO_SQUARE) {
            let mut pair = [bits; 2];
            for (at, child) in (lane..).zip(&mut pair).filter(|&(at, _)| squares[at] < NO_SQUARE) {
                children.flips[at] = self.flips(bits, squares[at]);
                *child = bits.flipped(squares[at], children.flips[at]);
            }
            children.replies[lane..lane + 2].copy_from_slice(&moves_of_pair(pair));
        }
        children
    }

    #[inline(always)]
    fn stable(self, bits: Bitboards) -> u64 {
        Portable.stable(bits)
    }

    #[inline(always)]
    fn affine(self, inputs: &[i16; ACCUMULATOR_SIZE], weights: &Layer, sums: [i32; HIDDEN_SIZE]) -> [i32; HIDDEN_SIZE] {
        let mut sums: [v128; HIDDEN_SIZE / 4] = cast(sums);
        let pairs: &[[i16; 2]] = inputs.as_chunks().0;
        for (&pair, &weights) in pairs.iter().zip(&weights.0) {
            let pair = i32x4_splat(cast(pair));
            for (sum, weights) in sums.iter_mut().zip(cast::<_, [v128; HIDDEN_SIZE / 4]>(weights)) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, weights));
            }
        }
        cast(sums)
    }
}
