//! The kernel for any processor.

use super::{ENDS, INPUTS, Instructions, Kernel, Layer, OUTPUTS, RAYS, REACHED, STEPS};
use crate::bits::{Bits, INNER_COLUMNS};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    fn instructions(self) -> Instructions {
        Instructions::Portable
    }

    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Spreads from the own discs through the others, in steps that double.
    #[inline(always)]
    fn moves(self, bits: Bits) -> u64 {
        let mut moves = 0;
        for step in STEPS {
            let through = if step == 8 { bits.other } else { bits.other & INNER_COLUMNS };
            let (mut up, mut down) = (through & bits.own << step, through & bits.own >> step);
            (up, down) = (up | through & up << step, down | through & down >> step);
            let (pairs_up, pairs_down) = (through & through << step, through & through >> step);
            for _ in 0..2 {
                (up, down) = (up | pairs_up & up << (2 * step), down | pairs_down & down >> (2 * step));
            }
            moves |= up << step | down >> step;
        }
        moves & bits.empty()
    }

    /// Along each ray, the first square that is not the other side's closes the run, if it is an own disc.
    #[inline(always)]
    fn flips(self, bits: Bits, square: u32) -> u64 {
        let (rays, mut flips) = (&RAYS[square as usize % 64], 0);
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            let closer = up & !bits.other & (up & !bits.other).wrapping_neg() & bits.own;
            flips |= up & closer.saturating_sub(1);
            let closer = 1 << (down & !bits.other | 1).ilog2() & down & bits.own;
            flips |= down & closer.wrapping_neg() << 1;
        }
        flips
    }

    #[inline(always)]
    fn stable(self, bits: Bits) -> u64 {
        let mut safe = ENDS;
        for (way, step) in STEPS.into_iter().enumerate() {
            let mut open = bits.empty();
            for (round, [up, down]) in REACHED.into_iter().enumerate() {
                open |= up[way] & open << (step << round) | down[way] & open >> (step << round);
            }
            safe[way] |= !open;
        }
        let mut stable = 0;
        loop {
            let mut more = bits.own;
            for (step, safe) in STEPS.into_iter().zip(safe) {
                more &= safe | stable << step | stable >> step;
            }
            if more == stable {
                return stable;
            }
            stable = more;
        }
    }

    #[inline(always)]
    fn weigh(self, inputs: &[i16; INPUTS], weights: &Layer, mut sums: [i32; OUTPUTS]) -> [i32; OUTPUTS] {
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(&weights.0) {
            for (sum, pair) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i32::from(first) * i32::from(pair[0]) + i32::from(second) * i32::from(pair[1]));
            }
        }
        sums
    }
}
