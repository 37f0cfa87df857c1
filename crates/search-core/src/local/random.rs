//! The random numbers of a local search.

/// A small, quick generator (SplitMix64). A seed gives the same numbers on every machine and in
/// every release. It is not for secrets.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The generator that `seed` stands for.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to but not including `count`; 0 if `count` is 0.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// An exponential variate of mean 1, to within 0.0001. The system's logarithm would take a tenth of a quick
    /// annealer's time, and differ between machines.
    #[inline(always)]
    pub(super) fn exponential(&mut self) -> f64 {
        const MANTISSA: u64 = (1 << 52) - 1;
        let bits = (1.0 - self.fraction()).to_bits();
        let halvings = 1023 - (bits >> 52) as i32;
        let x = f64::from_bits(bits & MANTISSA | 1.0_f64.to_bits()) - 1.0;
        // A polynomial for ln(1 + x) that is exact at 0 and at 1.
        let logarithm = x * (std::f64::consts::LN_2 + (1.0 - x) * (0.304_101 + x * (-0.165_701 + x * 0.056_928)));
        f64::from(halvings) * std::f64::consts::LN_2 - logarithm
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn the_quick_logarithm_is_near_the_true_one() {
        for seed in 0..100_000 {
            let quick = Random::new(seed).exponential();
            assert!(quick >= 0.0 && (quick + (1.0 - Random::new(seed).fraction()).ln()).abs() < 1e-4);
        }
    }
}
