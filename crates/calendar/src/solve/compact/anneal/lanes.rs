//! The innermost step of the annealer: updating and pricing 32 bounded counts at once.
//!
//! Compilers vectorise the portable form badly, so there is one in AVX2 too, and one for WebAssembly. With AVX2, a
//! search of an instance of ITC2021 makes from 1.2 to 1.9 times as many moves.

#![allow(unsafe_code)]

pub const LANES: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Lanes(pub [i8; LANES]);

#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Block {
    /// By how much each bound is passed; below 0 if there is room.
    pub excess: Lanes,
    pub amounts: [i16; LANES],
}

/// A rise in cost, in parts that are added up only at the end.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Rise([i32; 8]);

impl Rise {
    #[inline(always)]
    pub fn total(self) -> i32 {
        let [a, b, c, d, e, f, g, h] = self.0.map(std::num::Wrapping);
        (((a + e) + (c + g)) + ((b + f) + (d + h))).0
    }
}

/// The instructions that this processor has.
#[derive(Clone, Copy)]
pub struct Kernel {
    has_vectors: bool,
}

impl Kernel {
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self { has_vectors: is_x86_feature_detected!("avx2") };
        #[cfg(not(target_arch = "x86_64"))]
        Self { has_vectors: cfg!(target_feature = "simd128") }
    }

    /// In the lanes of `mask`, adds the first of each of `exchanges` to the excess and takes away the second. It keeps
    /// the result if it `WRITES`, and adds its cost to `rise` if it `PRICES`.
    #[inline(always)]
    pub fn shift<const PRICES: bool, const WRITES: bool, const N: usize>(
        self,
        block: &mut Block,
        exchanges: [(&Lanes, &Lanes); N],
        mask: &Lanes,
        rise: &mut Rise,
    ) {
        if self.has_vectors {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `has_vectors` is set only where this processor has AVX2.
            return unsafe { shift_avx2::<PRICES, WRITES, N>(block, exchanges, mask, rise) };
            #[cfg(target_feature = "simd128")]
            return shift_simd128::<PRICES, WRITES, N>(block, exchanges, mask, rise);
        }
        let old = block.excess.0;
        let mut new = old;
        for (added, removed) in exchanges {
            for (lane, excess) in new.iter_mut().enumerate() {
                *excess = excess.wrapping_add(added.0[lane].wrapping_sub(removed.0[lane]) & mask.0[lane]);
            }
        }
        if PRICES {
            for lane in 0..LANES {
                let worse = i32::from(new[lane].max(0) - old[lane].max(0));
                rise.0[lane % 8] = rise.0[lane % 8].wrapping_add(worse * i32::from(block.amounts[lane]));
            }
        }
        if WRITES {
            block.excess.0 = new;
        }
    }
}

/// It has no `target_feature`, so that it is always inlined into the annealer, which has.
///
/// # Safety
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn shift_avx2<const PRICES: bool, const WRITES: bool, const N: usize>(
    block: &mut Block,
    exchanges: [(&Lanes, &Lanes); N],
    mask: &Lanes,
    rise: &mut Rise,
) {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // SAFETY: the caller vouches for the instructions, and each transmutation is between integers of one size.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut step = zero;
        for &(added, removed) in &exchanges {
            step = _mm256_add_epi8(
                step,
                _mm256_sub_epi8(transmute::<Lanes, __m256i>(*added), transmute::<Lanes, __m256i>(*removed)),
            );
        }
        let old = transmute::<Lanes, __m256i>(block.excess);
        let new = _mm256_add_epi8(old, _mm256_and_si256(step, transmute::<Lanes, __m256i>(*mask)));
        if PRICES {
            let worse = _mm256_sub_epi8(_mm256_max_epi8(new, zero), _mm256_max_epi8(old, zero));
            let [low, high] = transmute::<[i16; LANES], [__m256i; 2]>(block.amounts);
            let low = _mm256_madd_epi16(_mm256_cvtepi8_epi16(_mm256_castsi256_si128(worse)), low);
            let high = _mm256_madd_epi16(_mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(worse)), high);
            *rise = transmute::<__m256i, Rise>(_mm256_add_epi32(
                transmute::<Rise, __m256i>(*rise),
                _mm256_add_epi32(low, high),
            ));
        }
        if WRITES {
            block.excess = transmute::<__m256i, Lanes>(new);
        }
    }
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn shift_simd128<const PRICES: bool, const WRITES: bool, const N: usize>(
    block: &mut Block,
    exchanges: [(&Lanes, &Lanes); N],
    mask: &Lanes,
    rise: &mut Rise,
) {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let halves = |lanes: &Lanes| cast::<_, [v128; 2]>(lanes.0);
    let mut steps = [i8x16_splat(0); 2];
    for (added, removed) in exchanges {
        let step = |half: usize| i8x16_add(steps[half], i8x16_sub(halves(added)[half], halves(removed)[half]));
        steps = [step(0), step(1)];
    }
    let old = halves(&block.excess);
    let shifted = |half: usize| i8x16_add(old[half], v128_and(steps[half], halves(mask)[half]));
    let new = [shifted(0), shifted(1)];
    if PRICES {
        let amounts: [[v128; 2]; 2] = cast(block.amounts);
        let price = |half: usize| {
            let worse = i8x16_sub(i8x16_max(new[half], i8x16_splat(0)), i8x16_max(old[half], i8x16_splat(0)));
            let low = i32x4_dot_i16x8(i16x8_extend_low_i8x16(worse), amounts[half][0]);
            i32x4_add(low, i32x4_dot_i16x8(i16x8_extend_high_i8x16(worse), amounts[half][1]))
        };
        let [first, second]: [v128; 2] = cast(rise.0);
        rise.0 = cast([i32x4_add(first, price(0)), i32x4_add(second, price(1))]);
    }
    if WRITES {
        block.excess.0 = cast(new);
    }
}

#[cfg(test)]
mod tests {
    use search_core::local::Random;

    use super::*;

    #[test]
    fn the_vector_form_agrees_with_the_portable_one() {
        let mut random = Random::new(1);
        for _ in 0..1000 {
            let [excess, a, b, c, d, signs] = [(); 6].map(|()| Lanes([(); LANES].map(|()| random.bits() as i8)));
            let block = Block { excess, amounts: [(); LANES].map(|()| random.below(1 << 15) as i16) };
            let [portable, detected] = [Kernel { has_vectors: false }, Kernel::detect()].map(|kernel| {
                let mut block = block.clone();
                let mut rise = Rise::default();
                kernel.shift::<true, true, 2>(
                    &mut block,
                    [(&a, &b), (&c, &d)],
                    &Lanes(signs.0.map(|sign| sign >> 7)),
                    &mut rise,
                );
                (block, rise.total())
            });
            assert_eq!(portable, detected);
        }
    }
}
