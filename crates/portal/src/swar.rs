//! All four tilts at once by SWAR (SIMD within a register), for the common case in which the pieces only slide.
//!
//! Pieces that would stop in the same cell if each were alone end up queued behind that cell in their old order. So
//! each piece needs one bit scan for each direction, and the queueing is arithmetic on the four bytes of a word.

use std::hint::select_unpredictable;

use crate::Direction::{East, North, South, West};

/// One byte for each of north, east, south and west, starting from the least significant.
pub(crate) type Lanes = u32;

const ONES: Lanes = 0x0101_0101;
/// A one in each lane in which sliding raises the index of a cell, and in each in which it lowers it.
const RISING: Lanes = 0x0001_0100;
const FALLING: Lanes = ONES - RISING;
/// A mask of the lanes in which one step changes the index by 8.
const VERTICAL: Lanes = 0x00ff_00ff;

/// Where the pieces in `cells` come to rest among the `solid` cells.
#[inline(always)]
pub(crate) fn resting_cells<const PIECES: usize>(cells: [u32; PIECES], solid: u64) -> [Lanes; PIECES] {
    // Where each piece would stop if it were alone, and how many pieces queue ahead of it there.
    let mut alone = [0; PIECES];
    let mut ahead = [0; PIECES];
    for (stops, cell) in alone.iter_mut().zip(cells) {
        *stops = North.stop_index(cell, solid)
            | East.stop_index(cell, solid) << 8
            | South.stop_index(cell, solid) << 16
            | West.stop_index(cell, solid) << 24;
    }
    for first in 0..PIECES {
        for second in first + 1..PIECES {
            // Indices are below 128, so the top bit of a lane survives the subtraction only if the two are equal.
            let same_stop = ((ONES << 7) - (alone[first] ^ alone[second])) >> 7 & ONES;
            let second_leads = same_stop & select_unpredictable(cells[first] < cells[second], RISING, FALLING);
            ahead[first] += second_leads;
            ahead[second] += same_stop - second_leads;
        }
    }
    for (stops, ahead) in alone.iter_mut().zip(ahead) {
        // Each piece ahead pushes this one back by a cell, which is 8 indices in the vertical lanes.
        let back = ahead + 7 * (ahead & VERTICAL);
        *stops = *stops + (back & (0xff * FALLING)) - (back & (0xff * RISING));
    }
    alone
}
