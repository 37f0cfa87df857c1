//! Time management for games with a clock.

use std::time::Duration;

use common::words;

use crate::board::Board;
use crate::endgame;

/// The time is shared among this many more moves than are expected, so that some is always left.
const SPARE_MOVES: u32 = 3;

/// The time for one move: an even share of what is `left` on the mover's clock, and at most `cap`.
pub fn allowance(board: &Board, left: Option<Duration>, cap: Option<Duration>) -> Option<Duration> {
    // The endgame solver makes the last moves almost at once, so they need no share.
    let moves = board.empties().saturating_sub(endgame::MAX_EMPTIES) / 2 + SPARE_MOVES;
    left.map(|left| left / moves).into_iter().chain(cap).min()
}

/// Reads a time in seconds. A negative one counts as zero.
pub fn seconds(text: &str) -> Option<Duration> {
    match text.trim().strip_prefix('-') {
        Some(overrun) => words::seconds(overrun).map(|_| Duration::ZERO),
        None => words::seconds(text),
    }
}
