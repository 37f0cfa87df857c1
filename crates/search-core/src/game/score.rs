//! What a position is worth, and how the search writes that as one integer.
//!
//! The range is symmetric, so negation cannot overflow. A win counts its plies from the root while
//! it is passed about, and from its own node while it is in the table.

/// The greatest depth, and so the most plies of a win.
pub const MOST_PLIES: u32 = 250;
pub const INFINITE: i32 = 1 << 29;
/// The window that holds every value.
pub const ANY: (i32, i32) = (-INFINITE, INFINITE);
const GREATEST_ESTIMATE: i32 = 1_000_000;
/// A win by `margin` after `plies` is `WIN + margin * PER_POINT - plies`.
const WIN: i32 = 1 << 27;
const PER_POINT: i32 = 1 << 12;

/// The worth of a position for the side to move. Of two scores from one evaluator, the greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    pub(super) value: i32,
    margin: Option<i16>,
    plies: Option<u32>,
}

impl Score {
    pub(super) fn new(value: i32, units: Option<i32>, is_exact: bool) -> Self {
        match units {
            Some(units) => Self { value, margin: is_exact.then_some((value / units) as i16), plies: None },
            None if value.abs() < WIN => Self { value, margin: is_exact.then_some(0), plies: None },
            None => {
                let points = (value.abs() - WIN + PER_POINT - 1) / PER_POINT;
                let plies = WIN + points * PER_POINT - value.abs();
                Self { value, margin: Some((points * value.signum()) as i16), plies: Some(plies as u32) }
            }
        }
    }

    /// The final margin, if the search saw the end. Unless the analysis is exact, a deeper search
    /// might find a greater win, or a worse loss.
    pub fn margin(self) -> Option<i16> {
        self.margin
    }

    /// The plies to a win or a loss, where those are counted.
    pub fn plies(self) -> Option<u32> {
        self.plies
    }

    /// The worth in the evaluator's units; `None` for a win or a loss that has none.
    pub fn estimate(self) -> Option<i32> {
        self.plies.is_none().then_some(self.value)
    }
}

#[inline(always)]
pub fn of_estimate(estimate: i32) -> i32 {
    estimate.clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE)
}

#[inline(always)]
pub fn of_result(margin: i16, ply: u32, units: Option<i32>) -> i32 {
    // The least `i16` has no opposite, which the other side would need.
    let margin = i32::from(margin.max(-i16::MAX));
    units.map_or(margin.signum() * (WIN + margin.abs() * PER_POINT - ply as i32), |units| margin * units)
}

#[inline(always)]
pub fn is_decisive(value: i32) -> bool {
    value.abs() >= WIN
}

/// `value` with its win or loss this many plies nearer.
#[inline(always)]
pub fn nearer(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}
