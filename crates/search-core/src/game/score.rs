//! The value of a position, and its encoding as one integer.
//!
//! The range is symmetric, so negation cannot overflow. A proved win or loss is a mate score, as in chess: it counts
//! its plies from the root during the search, and from its own node in the transposition table.

/// Alpha and beta.
pub type Window = (i32, i32);

/// The greatest depth, and so the most plies of a win.
pub const MAX_PLIES: u32 = 250;
pub const INFINITE: i32 = 1 << 29;
pub const FULL_WINDOW: Window = (-INFINITE, INFINITE);
const MAX_EVALUATION: i32 = 1_000_000;
/// A win by `margin` after `plies` is `WIN + margin * PER_POINT - plies`.
const WIN: i32 = 1 << 27;
const PER_POINT: i32 = 1 << 12;

/// The value of a position for the side to move. Of two scores from one evaluator, the greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    pub(super) value: i32,
    margin: Option<i16>,
    plies: Option<u32>,
}

impl Score {
    pub(super) fn new(value: i32, scale: Option<i32>, is_exact: bool) -> Self {
        match scale {
            Some(scale) => Self { value, margin: is_exact.then_some((value / scale) as i16), plies: None },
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

    /// The value in the evaluator's units; `None` for a win or a loss that has none.
    pub fn estimate(self) -> Option<i32> {
        self.plies.is_none().then_some(self.value)
    }
}

#[inline(always)]
pub fn of_evaluation(estimate: i32) -> i32 {
    estimate.clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

#[inline(always)]
pub fn of_result(margin: i16, ply: u32, scale: Option<i32>) -> i32 {
    // `i16::MIN` cannot be negated for the other side.
    let margin = i32::from(margin.max(-i16::MAX));
    scale.map_or(margin.signum() * (WIN + margin.abs() * PER_POINT - ply as i32), |scale| margin * scale)
}

#[inline(always)]
pub fn is_mate(value: i32) -> bool {
    value.abs() >= WIN
}

/// Brings a mate score this many plies nearer, and leaves any other value as it is.
#[inline(always)]
pub fn adjust_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}
