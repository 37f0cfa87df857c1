//! Bounds on the final margin that need no search.

use crate::bitboard::Bitboards;
use crate::kernel::Kernel;

/// Below every final margin. A node's best score starts here, and stays here if the side to move has no move.
pub const MINUS_INFINITY: i32 = -66;

/// The stability cut-off. The opponent keeps its stable discs, which gives an upper bound on the final margin.
/// Returns that bound if it is at most `alpha`, so that the node fails low.
#[inline(always)]
pub fn stability_cutoff(kernel: impl Kernel, bits: Bitboards, alpha: i32) -> Option<i32> {
    /// In discs of margin for each empty square. Finding stable discs is slow, and empty squares leave discs
    /// unstable, so it is tried only where the opponent has this much to spare.
    const SLACK: i32 = 3;
    let upper_bound = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    if upper_bound(bits.opponent) + SLACK * bits.empties() as i32 > alpha {
        return None;
    }
    Some(upper_bound(kernel.stable(bits.passed()))).filter(|&bound| bound <= alpha)
}
