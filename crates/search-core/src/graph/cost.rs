//! The costs of steps and paths.

use std::fmt::Debug;
use std::time::Duration;

/// The cost of a step or a path: never below [`ZERO`](Self::ZERO), and adding keeps the order.
///
/// Provided for the unsigned integers, [`FloatCost`](super::FloatCost), [`Duration`], and pairs, which compare by
/// their first part and then their second. Signed integers are left out on purpose, since one
/// negative step makes every search here wrong:
///
/// ```compile_fail
/// let space = search_core::graph::space_fn(|&n: &u8| [(n + 1, -5_i32)]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the cost of a step",
    note = "costs are never negative: use an unsigned integer such as `1_u32`, or `FloatCost`"
)]
pub trait Cost: Copy + Ord + Debug {
    /// The cost of going nowhere.
    const ZERO: Self;

    /// The sum, or `None` if it does not fit.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The sum or, if it does not fit, the greatest cost that is known not to exceed it.
    ///
    /// A path that overflows is left out, and only paths that cost this much or less can still be
    /// proved cheapest. The default is safe for any type, but gives up proofs that a closer bound keeps.
    fn sum_or_less(self, other: Self) -> Self {
        self.checked_add(other).unwrap_or(self.max(other))
    }

    /// False for a value that is no cost at all, such as a NaN. [`checked_add`](Self::checked_add) must refuse it,
    /// and the search then ends with [`Stop::InvalidCost`](crate::Stop::InvalidCost).
    #[inline(always)]
    fn is_valid(self) -> bool {
        true
    }

    /// Whether two sums are equal but for rounding. It decides which paths are
    /// [all the shortest](super::Searcher::all_shortest).
    #[inline(always)]
    fn is_tied_with(self, other: Self) -> bool {
        self == other
    }

    /// The cost as an integer, roughly in proportion; `a <= b` must imply `a.rank() <= b.rank()`.
    ///
    /// It sorts the frontier into buckets, and affects only speed. With the default, the frontier
    /// is a binary heap.
    fn rank(self) -> u64 {
        0
    }

    /// The cost times a `factor` of at least 1, rounded down and saturating.
    ///
    /// Only weighted A* calls it. With the default, which ignores the factor, that is plain A*.
    fn scaled(self, factor: f64) -> Self {
        let _ = factor;
        self
    }
}

macro_rules! unsigned_costs {
    ($($integer:ty),*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;

            #[inline(always)]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$integer>::checked_add(self, other)
            }

            fn sum_or_less(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline(always)]
            fn rank(self) -> u64 {
                u64::try_from(self).unwrap_or(u64::MAX)
            }

            #[inline]
            fn scaled(self, factor: f64) -> Self {
                // Only the excess goes through a float, so a factor of 1 is exact at any size.
                self.saturating_add((self as f64 * (factor - 1.0)) as Self)
            }
        }
    )*};
}
unsigned_costs!(u8, u16, u32, u64, u128, usize);

impl Cost for Duration {
    const ZERO: Self = Duration::ZERO;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }

    fn sum_or_less(self, other: Self) -> Self {
        self.saturating_add(other)
    }

    #[inline]
    fn rank(self) -> u64 {
        self.as_nanos().rank()
    }

    fn scaled(self, factor: f64) -> Self {
        let excess = Duration::try_from_secs_f64(self.as_secs_f64() * (factor - 1.0));
        self.saturating_add(excess.unwrap_or(Duration::MAX))
    }
}

impl<A: Cost, B: Cost> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::ZERO);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some((self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
    }

    fn sum_or_less(self, other: Self) -> Self {
        match self.0.checked_add(other.0) {
            Some(first) => (first, self.1.sum_or_less(other.1)),
            None => (self.0.sum_or_less(other.0), B::ZERO),
        }
    }

    #[inline]
    fn is_valid(self) -> bool {
        self.0.is_valid() && self.1.is_valid()
    }

    #[inline]
    fn is_tied_with(self, other: Self) -> bool {
        self.0.is_tied_with(other.0) && self.1.is_tied_with(other.1)
    }

    #[inline]
    fn rank(self) -> u64 {
        self.0.rank()
    }

    fn scaled(self, factor: f64) -> Self {
        (self.0.scaled(factor), self.1.scaled(factor))
    }
}
