//! The AVX2 and AVX-512 kernels. They follow the portable one, with the four directions in the lanes of a vector.
//!
//! Both use 256-bit vectors for the board. AVX-512 adds a count of leading zeros in each lane, which finds the
//! outflanking disc in one step; ternary logic, which the compiler uses by itself; and wider vectors for the network.

// A vector instruction is unsafe only on a processor that lacks it, and `detect` rules that out.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::interface::{ACCUMULATOR_SIZE, Children, HIDDEN_SIZE, Kernel, Layer, NO_SQUARE};
use super::tables::{DIRECTIONS, FILL_MASKS, LINE_ENDS, RAYS};
use crate::bitboard::{Bitboards, INNER_COLUMNS};

macro_rules! kernel {
    ($name:ident, $flips_down:ident, $affine:ident, $($feature:tt),*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Kernel for $name {
            #[inline(always)]
            fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                #[inline]
                $(#[target_feature(enable = $feature)])*
                fn compiled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` came from `detect`.
                unsafe { compiled(work) }
            }

            #[inline(always)]
            fn moves(self, bits: Bitboards) -> u64 {
                // SAFETY: `self` came from `detect`.
                unsafe { moves(bits) }
            }

            #[inline(always)]
            fn flips(self, bits: Bitboards, square: u32) -> u64 {
                let rays = &RAYS[square as usize % 64];
                // SAFETY: `self` came from `detect`.
                unsafe {
                    let own = splat(bits.own);
                    let opponent = splat(bits.opponent);
                    let up = flips_up(own, opponent, lanes(rays.up));
                    let down = $flips_down(own, opponent, lanes(rays.down));
                    or_lanes(_mm256_or_si256(up, down))
                }
            }

            #[inline(always)]
            fn children(self, bits: Bitboards, squares: [u32; 4]) -> Children {
                let own = splat(bits.own);
                let opponent = splat(bits.opponent);
                let mut flips = [splat(0); 4];
                // SAFETY: `self` came from `detect`.
                unsafe {
                    for (flips, square) in flips.iter_mut().zip(squares) {
                        let rays = &RAYS[square.min(NO_SQUARE) as usize];
                        let up = flips_up(own, opponent, lanes(rays.up));
                        let down = $flips_down(own, opponent, lanes(rays.down));
                        *flips = _mm256_or_si256(up, down);
                    }
                    children(own, opponent, squares, flips)
                }
            }

            #[inline(always)]
            fn stable(self, bits: Bitboards) -> u64 {
                // SAFETY: `self` came from `detect`.
                unsafe { stable(bits) }
            }

            #[inline(always)]
            fn affine(
                self,
                inputs: &[i16; ACCUMULATOR_SIZE],
                weights: &Layer,
                sums: [i32; HIDDEN_SIZE],
            ) -> [i32; HIDDEN_SIZE] {
                // SAFETY: `self` came from `detect`.
                unsafe { $affine(inputs, weights, sums) }
            }
        }
    };
}

kernel!(Avx2, flips_down_by_smearing, affine_256, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(
    Avx512,
    flips_down_by_counting,
    affine_512,
    "avx2",
    "bmi1",
    "bmi2",
    "lzcnt",
    "popcnt",
    "avx512f",
    "avx512cd",
    "avx512vl",
    "avx512bw"
);

#[inline(always)]
fn lanes(values: [u64; 4]) -> __m256i {
    // SAFETY: both are 32 bytes, of which any value is valid.
    unsafe { transmute(values) }
}

/// `value` in every lane.
#[inline(always)]
fn splat(value: u64) -> __m256i {
    lanes([value; 4])
}

/// The bit shift of `count` steps, for the direction of each lane.
#[inline(always)]
fn shifts(count: u64) -> __m256i {
    lanes(DIRECTIONS.map(|step| count * u64::from(step)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn or_lanes(sets: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(bits: Bitboards) -> u64 {
    let and = |a, b| _mm256_and_si256(a, b);
    let or = |a, b| _mm256_or_si256(a, b);
    let left = |set, count| _mm256_sllv_epi64(set, shifts(count));
    let right = |set, count| _mm256_srlv_epi64(set, shifts(count));
    let flippable = and(splat(bits.opponent), lanes([INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS]));
    let mut up = and(flippable, left(splat(bits.own), 1));
    let mut down = and(flippable, right(splat(bits.own), 1));
    up = or(up, and(flippable, left(up, 1)));
    down = or(down, and(flippable, right(down, 1)));
    let pairs_up = and(flippable, left(flippable, 1));
    let pairs_down = right(pairs_up, 1);
    for _ in 0..2 {
        up = or(up, and(pairs_up, left(up, 2)));
        down = or(down, and(pairs_down, right(down, 2)));
    }
    or_lanes(or(left(up, 1), right(down, 1))) & bits.empty()
}

/// Takes the flips of four moves, each with a direction in each lane, and transposes them so that each lane is one
/// child position. The children's moves then need no horizontal operation.
#[inline]
#[target_feature(enable = "avx2")]
fn children(own: __m256i, opponent: __m256i, squares: [u32; 4], [a, b, c, d]: [__m256i; 4]) -> Children {
    let and = |a, b| _mm256_and_si256(a, b);
    let or = |a, b| _mm256_or_si256(a, b);
    let paired = |a, b| or(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
    let first = paired(a, b);
    let second = paired(c, d);
    let flips = or(_mm256_permute2x128_si256::<0x21>(first, second), _mm256_blend_epi32::<0xf0>(first, second));
    let placed = _mm256_sllv_epi64(splat(1), lanes(squares.map(u64::from)));
    // After the move, the two sides change places.
    let next_own = _mm256_xor_si256(opponent, flips);
    let opponent = or(or(own, placed), flips);
    let own = next_own;
    let inner = and(opponent, splat(INNER_COLUMNS));
    let mut replies = splat(0);
    for step in DIRECTIONS {
        let left = |set, count: u32| _mm256_sllv_epi64(set, splat((count * step).into()));
        let right = |set, count: u32| _mm256_srlv_epi64(set, splat((count * step).into()));
        let flippable = if step == 8 { opponent } else { inner };
        let mut up = and(flippable, left(own, 1));
        let mut down = and(flippable, right(own, 1));
        // Along a row, the carry of an addition runs through the discs, which replaces the fill.
        let carried = _mm256_add_epi64(up, flippable);
        up = or(up, and(flippable, left(up, 1)));
        down = or(down, and(flippable, right(down, 1)));
        let pairs_up = and(flippable, left(flippable, 1));
        let pairs_down = right(pairs_up, 1);
        for _ in 0..2 {
            up = or(up, and(pairs_up, left(up, 2)));
            down = or(down, and(pairs_down, right(down, 2)));
        }
        replies = or(replies, or(if step == 1 { carried } else { left(up, 1) }, right(down, 1)));
    }
    // SAFETY: both are 32 bytes, of which any value is valid.
    let [flips, replies] = [flips, _mm256_andnot_si256(or(own, opponent), replies)]
        .map(|sets| unsafe { transmute::<__m256i, [u64; 4]>(sets) });
    Children { flips, replies }
}

#[inline]
#[target_feature(enable = "avx2")]
fn stable(bits: Bitboards) -> u64 {
    let and = |a, b| _mm256_and_si256(a, b);
    let or = |a, b| _mm256_or_si256(a, b);
    let left = |set, count| _mm256_sllv_epi64(set, shifts(count));
    let right = |set, count| _mm256_srlv_epi64(set, shifts(count));
    let mut unfilled = splat(bits.empty());
    for (round, [up, down]) in FILL_MASKS.into_iter().enumerate() {
        unfilled =
            or(unfilled, or(and(lanes(up), left(unfilled, 1 << round)), and(lanes(down), right(unfilled, 1 << round))));
    }
    let exposed = _mm256_andnot_si256(lanes(LINE_ENDS), unfilled);
    let grown = |stable: __m256i| {
        let unstable = _mm256_andnot_si256(or(left(stable, 1), right(stable, 1)), exposed);
        let unstable = or(unstable, _mm256_permute4x64_epi64::<0b01_00_11_10>(unstable));
        _mm256_andnot_si256(or(unstable, _mm256_shuffle_epi32::<0b01_00_11_10>(unstable)), splat(bits.own))
    };
    // Growing three times between tests for the fixed point saves branches that are hard to predict.
    let mut stable = grown(grown(splat(0)));
    loop {
        let before = grown(grown(stable));
        stable = grown(before);
        if _mm256_testc_si256(before, stable) == 1 {
            return _mm_cvtsi128_si64(_mm256_castsi256_si128(stable)) as u64;
        }
    }
}

/// `run` in the lanes that have an outflanking disc, and zero in the others.
#[inline]
#[target_feature(enable = "avx2")]
fn if_outflanked(run: __m256i, outflank: __m256i) -> __m256i {
    _mm256_andnot_si256(_mm256_cmpeq_epi64(outflank, splat(0)), run)
}

/// The flips along the rays towards higher bits. A subtraction finds the first square without an opponent's disc.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_up(own: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    let stops = _mm256_andnot_si256(opponent, ray);
    let up_to_first_stop = _mm256_and_si256(_mm256_xor_si256(stops, _mm256_sub_epi64(stops, splat(1))), ray);
    if_outflanked(_mm256_and_si256(up_to_first_stop, opponent), _mm256_and_si256(up_to_first_stop, own))
}

/// The flips along the rays towards lower bits. AVX2 cannot count leading zeros in a lane, so the first square without
/// an opponent's disc is smeared down the ray.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_down_by_smearing(own: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    let mut from_first_stop = _mm256_andnot_si256(opponent, ray);
    for count in [1, 2, 4] {
        from_first_stop = _mm256_or_si256(from_first_stop, _mm256_srlv_epi64(from_first_stop, shifts(count)));
    }
    let run = _mm256_andnot_si256(from_first_stop, ray);
    if_outflanked(run, _mm256_and_si256(_mm256_srlv_epi64(run, shifts(1)), _mm256_and_si256(own, ray)))
}

#[inline]
#[target_feature(enable = "avx2,avx512cd,avx512vl")]
fn flips_down_by_counting(own: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    flips_down_after(_mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, ray)), own, ray)
}

/// `zeros` counts the bits above the first square of the ray that has no opponent's disc.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_down_after(zeros: __m256i, own: __m256i, ray: __m256i) -> __m256i {
    let outflank = _mm256_and_si256(_mm256_srlv_epi64(splat(1 << 63), zeros), own);
    _mm256_and_si256(_mm256_sub_epi64(splat(0), _mm256_add_epi64(outflank, outflank)), ray)
}

#[inline]
#[target_feature(enable = "avx2")]
fn affine_256(inputs: &[i16; ACCUMULATOR_SIZE], weights: &Layer, sums: [i32; HIDDEN_SIZE]) -> [i32; HIDDEN_SIZE] {
    // SAFETY: here and below, the types are of one size, and any value of either is valid.
    let pairs = unsafe { transmute::<[i16; ACCUMULATOR_SIZE], [i32; ACCUMULATOR_SIZE / 2]>(*inputs) };
    let mut sums = unsafe { transmute::<[i32; HIDDEN_SIZE], [__m256i; 2]>(sums) };
    for (pair, &weights) in pairs.into_iter().zip(&weights.0) {
        let weights: [__m256i; 2] = unsafe { transmute(weights) };
        for half in 0..2 {
            sums[half] = _mm256_add_epi32(sums[half], _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[half]));
        }
    }
    unsafe { transmute(sums) }
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn affine_512(inputs: &[i16; ACCUMULATOR_SIZE], weights: &Layer, sums: [i32; HIDDEN_SIZE]) -> [i32; HIDDEN_SIZE] {
    // SAFETY: here and below, the types are of one size, and any value of either is valid.
    let pairs = unsafe { transmute::<[i16; ACCUMULATOR_SIZE], [i32; ACCUMULATOR_SIZE / 2]>(*inputs) };
    // Four partial sums keep the additions from waiting for each other.
    let mut parts = [_mm512_setzero_si512(); 4];
    for (pairs, weights) in pairs.as_chunks::<4>().0.iter().zip(weights.0.as_chunks::<4>().0) {
        for part in 0..4 {
            let weights: __m512i = unsafe { transmute(weights[part]) };
            parts[part] = _mm512_add_epi32(parts[part], _mm512_madd_epi16(_mm512_set1_epi32(pairs[part]), weights));
        }
    }
    let total = _mm512_add_epi32(_mm512_add_epi32(parts[0], parts[1]), _mm512_add_epi32(parts[2], parts[3]));
    unsafe { transmute(_mm512_add_epi32(total, transmute::<[i32; HIDDEN_SIZE], __m512i>(sums))) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::tests::any_boards;

    /// This checks the one step in which the two kernels differ, even on a processor without AVX-512.
    #[test]
    fn counting_zeros_finds_the_flips_that_smearing_does() {
        for (bits, rays) in any_boards(64_000).zip(RAYS.iter().cycle()).filter(|_| Avx2::detect().is_some()) {
            let zeros = lanes(rays.down.map(|ray| (ray & !bits.opponent).leading_zeros().into()));
            let own = splat(bits.own);
            let opponent = splat(bits.opponent);
            let ray = lanes(rays.down);
            // SAFETY: AVX2 was detected.
            unsafe {
                assert_eq!(
                    or_lanes(flips_down_after(zeros, own, ray)),
                    or_lanes(flips_down_by_smearing(own, opponent, ray))
                )
            };
        }
    }
}
