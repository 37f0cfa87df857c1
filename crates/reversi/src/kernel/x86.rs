//! The AVX2 and AVX-512 kernels: the portable one, with the four directions in the lanes of a vector.
//!
//! Both keep to 256 bits. What AVX-512 adds is a count of leading zeros in each lane, which finds
//! the end of a run in one step, and logic of three operands, which the compiler uses by itself.

// A vector instruction is unsafe only on a processor that lacks it, and `detect` rules that out.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Children, ENDS, INPUTS, Instructions, Kernel, Layer, OUTPUTS, RAYS, REACHED, STEPS};
use crate::bits::{Bits, INNER_COLUMNS};

macro_rules! kernel {
    ($name:ident, $flips_down:ident, $($feature:tt),*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Kernel for $name {
            fn instructions(self) -> Instructions {
                Instructions::$name
            }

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
            fn moves(self, bits: Bits) -> u64 {
                // SAFETY: `self` came from `detect`.
                unsafe { moves(bits) }
            }

            #[inline(always)]
            fn flips(self, bits: Bits, square: u32) -> u64 {
                let rays = &RAYS[square as usize % 64];
                // SAFETY: `self` came from `detect`.
                unsafe {
                    let (own, other) = (each(bits.own), each(bits.other));
                    union(_mm256_or_si256(flips_up(own, other, lanes(rays.up)), $flips_down(own, other, lanes(rays.down))))
                }
            }

            #[inline(always)]
            fn children(self, bits: Bits, squares: [u32; 4]) -> Children {
                let (own, other, mut flips) = (each(bits.own), each(bits.other), [each(0); 4]);
                // SAFETY: `self` came from `detect`.
                unsafe {
                    for (flips, square) in flips.iter_mut().zip(squares) {
                        let rays = &RAYS[square.min(64) as usize];
                        *flips = _mm256_or_si256(flips_up(own, other, lanes(rays.up)), $flips_down(own, other, lanes(rays.down)));
                    }
                    children(own, other, squares, flips)
                }
            }

            #[inline(always)]
            fn stable(self, bits: Bits) -> u64 {
                // SAFETY: `self` came from `detect`.
                unsafe { stable(bits) }
            }

            #[inline(always)]
            fn weigh(self, inputs: &[i16; INPUTS], weights: &Layer, sums: [i32; OUTPUTS]) -> [i32; OUTPUTS] {
                // SAFETY: `self` came from `detect`.
                unsafe { weigh(inputs, weights, sums) }
            }
        }
    };
}

kernel!(Avx2, flips_down_by_smearing, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(
    Avx512,
    flips_down_by_counting,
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

#[inline(always)]
fn each(value: u64) -> __m256i {
    lanes([value; 4])
}

#[inline(always)]
fn steps(count: u64) -> __m256i {
    lanes(STEPS.map(|step| count * u64::from(step)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(sets: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(bits: Bits) -> u64 {
    let (and, or) = (|a, b| _mm256_and_si256(a, b), |a, b| _mm256_or_si256(a, b));
    let left = |set, count| _mm256_sllv_epi64(set, steps(count));
    let right = |set, count| _mm256_srlv_epi64(set, steps(count));
    let through = and(each(bits.other), lanes([INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS]));
    let (mut up, mut down) = (and(through, left(each(bits.own), 1)), and(through, right(each(bits.own), 1)));
    (up, down) = (or(up, and(through, left(up, 1))), or(down, and(through, right(down, 1))));
    let pairs_up = and(through, left(through, 1));
    let pairs_down = right(pairs_up, 1);
    for _ in 0..2 {
        (up, down) = (or(up, and(pairs_up, left(up, 2))), or(down, and(pairs_down, right(down, 2))));
    }
    union(or(left(up, 1), right(down, 1))) & bits.empty()
}

/// Here the lanes become the four boards, which spares gathering each one's directions.
#[inline]
#[target_feature(enable = "avx2")]
fn children(own: __m256i, other: __m256i, squares: [u32; 4], [a, b, c, d]: [__m256i; 4]) -> Children {
    let (and, or) = (|a, b| _mm256_and_si256(a, b), |a, b| _mm256_or_si256(a, b));
    let paired = |a, b| or(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
    let (first, second) = (paired(a, b), paired(c, d));
    let flips = or(_mm256_permute2x128_si256::<0x21>(first, second), _mm256_blend_epi32::<0xf0>(first, second));
    let placed = _mm256_sllv_epi64(each(1), lanes(squares.map(u64::from)));
    let (own, other) = (_mm256_xor_si256(other, flips), or(or(own, placed), flips));
    let inner = and(other, each(INNER_COLUMNS));
    let mut replies = each(0);
    for step in STEPS {
        let left = |set, count: u32| _mm256_sllv_epi64(set, each((count * step).into()));
        let right = |set, count: u32| _mm256_srlv_epi64(set, each((count * step).into()));
        let through = if step == 8 { other } else { inner };
        let (mut up, mut down) = (and(through, left(own, 1)), and(through, right(own, 1)));
        // Along a row, a carry runs through the discs by itself.
        let carried = _mm256_add_epi64(up, through);
        (up, down) = (or(up, and(through, left(up, 1))), or(down, and(through, right(down, 1))));
        let pairs_up = and(through, left(through, 1));
        let pairs_down = right(pairs_up, 1);
        for _ in 0..2 {
            (up, down) = (or(up, and(pairs_up, left(up, 2))), or(down, and(pairs_down, right(down, 2))));
        }
        replies = or(replies, or(if step == 1 { carried } else { left(up, 1) }, right(down, 1)));
    }
    // SAFETY: both are 32 bytes, of which any value is valid.
    let [flips, replies] = [flips, _mm256_andnot_si256(or(own, other), replies)]
        .map(|sets| unsafe { transmute::<__m256i, [u64; 4]>(sets) });
    Children { flips, replies }
}

#[inline]
#[target_feature(enable = "avx2")]
fn stable(bits: Bits) -> u64 {
    let (and, or) = (|a, b| _mm256_and_si256(a, b), |a, b| _mm256_or_si256(a, b));
    let left = |set, count| _mm256_sllv_epi64(set, steps(count));
    let right = |set, count| _mm256_srlv_epi64(set, steps(count));
    let mut open = each(bits.empty());
    for (round, [up, down]) in REACHED.into_iter().enumerate() {
        open = or(open, or(and(lanes(up), left(open, 1 << round)), and(lanes(down), right(open, 1 << round))));
    }
    let exposed = _mm256_andnot_si256(lanes(ENDS), open);
    let grown = |stable: __m256i| {
        let loose = _mm256_andnot_si256(or(left(stable, 1), right(stable, 1)), exposed);
        let loose = or(loose, _mm256_permute4x64_epi64::<0b01_00_11_10>(loose));
        _mm256_andnot_si256(or(loose, _mm256_shuffle_epi32::<0b01_00_11_10>(loose)), each(bits.own))
    };
    // Growing several times between looks spares branches that are hard to foresee.
    let mut stable = grown(grown(each(0)));
    loop {
        let before = grown(grown(stable));
        stable = grown(before);
        if _mm256_testc_si256(before, stable) == 1 {
            return _mm_cvtsi128_si64(_mm256_castsi256_si128(stable)) as u64;
        }
    }
}

/// `run`, in the lanes that have a `closer`.
#[inline]
#[target_feature(enable = "avx2")]
fn if_closed(run: __m256i, closer: __m256i) -> __m256i {
    _mm256_andnot_si256(_mm256_cmpeq_epi64(closer, each(0)), run)
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips_up(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let stops = _mm256_andnot_si256(other, ray);
    let up_to_first_stop = _mm256_and_si256(_mm256_xor_si256(stops, _mm256_sub_epi64(stops, each(1))), ray);
    if_closed(_mm256_and_si256(up_to_first_stop, other), _mm256_and_si256(up_to_first_stop, own))
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips_down_by_smearing(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let mut from_first_stop = _mm256_andnot_si256(other, ray);
    for count in [1, 2, 4] {
        from_first_stop = _mm256_or_si256(from_first_stop, _mm256_srlv_epi64(from_first_stop, steps(count)));
    }
    let run = _mm256_andnot_si256(from_first_stop, ray);
    if_closed(run, _mm256_and_si256(_mm256_srlv_epi64(run, steps(1)), _mm256_and_si256(own, ray)))
}

#[inline]
#[target_feature(enable = "avx2,avx512cd,avx512vl")]
fn flips_down_by_counting(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    flips_down_after(_mm256_lzcnt_epi64(_mm256_andnot_si256(other, ray)), own, ray)
}

/// `zeros` counts the bits above the first square of the ray that is not the other side's.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_down_after(zeros: __m256i, own: __m256i, ray: __m256i) -> __m256i {
    let closer = _mm256_and_si256(_mm256_srlv_epi64(each(1 << 63), zeros), own);
    _mm256_and_si256(_mm256_sub_epi64(each(0), _mm256_add_epi64(closer, closer)), ray)
}

#[inline]
#[target_feature(enable = "avx2")]
fn weigh(inputs: &[i16; INPUTS], weights: &Layer, sums: [i32; OUTPUTS]) -> [i32; OUTPUTS] {
    // SAFETY: here and below, the types are of one size, and any value of either is valid.
    let (pairs, mut sums) = unsafe {
        (transmute::<[i16; INPUTS], [i32; INPUTS / 2]>(*inputs), transmute::<[i32; OUTPUTS], [__m256i; 2]>(sums))
    };
    for (pair, &weights) in pairs.into_iter().zip(&weights.0) {
        let weights: [__m256i; 2] = unsafe { transmute(weights) };
        for half in 0..2 {
            sums[half] = _mm256_add_epi32(sums[half], _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[half]));
        }
    }
    unsafe { transmute(sums) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::tests::any_boards;

    /// So that the one step in which the kernels differ is checked on processors without AVX-512 too.
    #[test]
    fn counting_zeros_finds_the_flips_that_smearing_does() {
        for (bits, rays) in any_boards(64_000).zip(RAYS.iter().cycle()).filter(|_| Avx2::detect().is_some()) {
            let zeros = lanes(rays.down.map(|ray| (ray & !bits.other).leading_zeros().into()));
            let (own, other, ray) = (each(bits.own), each(bits.other), lanes(rays.down));
            // SAFETY: AVX2 was detected.
            unsafe {
                assert_eq!(union(flips_down_after(zeros, own, ray)), union(flips_down_by_smearing(own, other, ray)))
            };
        }
    }
}
