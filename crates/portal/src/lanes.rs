//! All four tilts at once, for the common case in which the pieces only slide.
//!
//! Pieces that would reach the same stop if each were alone end up queued behind it in their old
//! order. So each piece needs one bit scan a direction, and the rest is arithmetic on four lanes.

use std::hint::select_unpredictable;

use crate::Direction::{East, North, South, West};

/// A byte for each of north, east, south and west, from the lowest up.
pub(crate) type Lanes = u32;

const ONES: Lanes = 0x0101_0101;
/// The lanes in which sliding raises the number of a cell, and those in which it lowers it.
const RISING: Lanes = 0x0001_0100;
const FALLING: Lanes = ONES - RISING;
const VERTICAL: Lanes = 0x00ff_00ff;

/// Where the pieces in `cells` come to rest among the `solid` cells.
#[inline(always)]
pub(crate) fn rest<const PIECES: usize>(cells: [u32; PIECES], solid: u64) -> [Lanes; PIECES] {
    let (mut alone, mut ahead) = ([0; PIECES], [0; PIECES]);
    for (stops, cell) in alone.iter_mut().zip(cells) {
        *stops = North.first_cell(cell, solid)
            | East.first_cell(cell, solid) << 8
            | South.first_cell(cell, solid) << 16
            | West.first_cell(cell, solid) << 24;
    }
    for first in 0..PIECES {
        for second in first + 1..PIECES {
            let same_stop = ((ONES << 7) - (alone[first] ^ alone[second])) >> 7 & ONES;
            let second_leads = same_stop & select_unpredictable(cells[first] < cells[second], RISING, FALLING);
            ahead[first] += second_leads;
            ahead[second] += same_stop - second_leads;
        }
    }
    for (stops, ahead) in alone.iter_mut().zip(ahead) {
        let back = ahead + 7 * (ahead & VERTICAL);
        *stops = *stops + (back & (0xff * FALLING)) - (back & (0xff * RISING));
    }
    alone
}
