//! Floating-point numbers as costs.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Add;

use super::Cost;

/// In units in the last place. A step is rounded by half of one at most, so this covers paths of thousands of steps.
const TIE_TOLERANCE: u64 = 1 << 12;

/// An `f64` or an `f32` as a cost.
///
/// Make one with `into`; [`space_fn`](super::space_fn) takes the plain numbers. A search that meets one made from a
/// negative number or a NaN ends with [`Stop::InvalidCost`](crate::Stop::InvalidCost). An infinite step is left out,
/// as an overflow is. To check a number at once instead, use [`new`](Self::new).
///
/// Prefer integers where you can: rounding makes equal paths unequal, which costs expansions, and
/// "cheapest" then holds only up to that rounding.
///
/// ```
/// use search_core::graph::{Algorithm, Query, space_fn};
/// use search_core::{Outcome, Stop};
///
/// let halves = space_fn(|&n: &u8| [(n + 1, 0.5)]);
/// let report = Query::new(&halves, 0, |&n| n == 3).heuristic(|&n| (f64::from(3 - n) / 2.0).into()).run(Algorithm::AStar);
/// assert_eq!(report.outcome.solved().unwrap().cost().get(), 1.5);
///
/// let downhill = space_fn(|&n: &u8| [(n + 1, -0.5)]);
/// let report = Query::new(&downhill, 0, |&n| n == 3).run(Algorithm::Dijkstra);
/// assert_eq!(report.outcome, Outcome::Stopped(Stop::InvalidCost));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(from = "f64", into = "f64"))]
pub struct FloatCost(f64);

impl FloatCost {
    /// `None` if `value` is negative, infinite or not a number. Negative zero becomes zero.
    #[inline]
    pub const fn new(value: f64) -> Option<Self> {
        if value >= 0.0 && value.is_finite() { Some(Self(value.abs())) } else { None }
    }

    /// The number itself, or NaN if it was no valid cost.
    #[inline]
    pub const fn get(self) -> f64 {
        self.0
    }
}

impl From<f64> for FloatCost {
    #[inline]
    fn from(value: f64) -> Self {
        // A NaN makes every sum fail the test for overflow, so the searches need no other test.
        Self(if value >= 0.0 { value } else { f64::NAN }.abs())
    }
}

impl From<f32> for FloatCost {
    #[inline]
    fn from(value: f32) -> Self {
        f64::from(value).into()
    }
}

impl From<FloatCost> for f64 {
    #[inline]
    fn from(cost: FloatCost) -> Self {
        cost.0
    }
}

impl Add for FloatCost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        (self.0 + other.0).into()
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

    #[inline]
    fn is_valid(self) -> bool {
        !self.0.is_nan()
    }

    /// They agree to about twelve digits.
    #[inline]
    fn is_tied_with(self, other: Self) -> bool {
        self.0.to_bits().abs_diff(other.0.to_bits()) <= TIE_TOLERANCE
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
