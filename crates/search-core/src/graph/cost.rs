//! The costs of steps and paths.

use std::cmp::Ordering;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::time::Duration;

/// The cost of a step or a path: never below [`ZERO`](Self::ZERO), and adding keeps the order.
///
/// Provided for the unsigned integers, [`FloatCost`], [`Duration`], and pairs, which compare by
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
    fn rank(self) -> u64 {
        self.0.rank()
    }

    fn scaled(self, factor: f64) -> Self {
        (self.0.scaled(factor), self.1.scaled(factor))
    }
}

/// A finite, non-negative `f64`.
///
/// Prefer integers where you can: rounding makes equal paths unequal, which costs expansions, and
/// "cheapest" then holds only up to that rounding.
///
/// ```
/// use search_core::graph::FloatCost;
///
/// assert_eq!(FloatCost::new(1.5).unwrap().get(), 1.5);
/// assert_eq!(FloatCost::new(f64::NAN), None);
/// assert_eq!(FloatCost::new(-1.0), None);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct FloatCost(f64);

impl FloatCost {
    /// `None` if `value` is negative, infinite or not a number. Negative zero becomes zero.
    #[inline]
    pub const fn new(value: f64) -> Option<Self> {
        if value >= 0.0 && value.is_finite() { Some(Self(value.abs())) } else { None }
    }

    /// The number itself.
    #[inline]
    pub const fn get(self) -> f64 {
        self.0
    }
}

impl Cost for FloatCost {
    const ZERO: Self = Self(0.0);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = self.0 + other.0;
        (sum <= f64::MAX).then_some(Self(sum))
    }

    fn sum_or_less(self, other: Self) -> Self {
        Self((self.0 + other.0).min(f64::MAX))
    }

    /// Fixed point, which spreads costs from about 10⁻⁷ to 10¹². Others share a bucket.
    #[inline]
    fn rank(self) -> u64 {
        (self.0 * f64::from(1 << 24)) as u64
    }

    #[inline]
    fn scaled(self, factor: f64) -> Self {
        Self((self.0 * factor).min(f64::MAX))
    }
}

// Non-negative floats are ordered as their bits are.
impl Ord for FloatCost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.to_bits().cmp(&other.0.to_bits())
    }
}

impl PartialOrd for FloatCost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for FloatCost {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for FloatCost {}

impl Hash for FloatCost {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.to_bits().hash(hasher);
    }
}

impl fmt::Display for FloatCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
