//! The scale of scores inside the search, and how scores are shown.

/// The search counts in integers, with this many units to a disc. Books and self-play files store such units.
pub const SCORE_SCALE: i32 = 128;

/// A score in the search's units, as discs.
pub fn to_discs(score: i32) -> f64 {
    f64::from(score) / f64::from(SCORE_SCALE)
}

/// A margin with its sign: a whole number if it is proved, and otherwise with one decimal.
pub fn signed(discs: f64, is_exact: bool) -> String {
    // Adding zero turns -0.0 into 0.0.
    format!("{:+.*}", if is_exact { 0 } else { 1 }, discs + 0.0)
}
