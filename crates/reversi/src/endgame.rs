//! The exact solver for the last empty squares, where a table and an evaluation cost more than they save.

use search_core::Stop;
use search_core::game::Budget;

use crate::bits::{self, Bits, CORNERS};

/// The generic search hands over at this many empty squares.
pub const MOST_EMPTIES: u32 = 11;
/// From this many down, moves are not sorted.
const MOST_UNSORTED: u32 = 5;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
const NO_MOVE: i32 = -65;

/// The final margin if it is inside the window, and otherwise a bound. There are at most [`MOST_EMPTIES`].
pub fn solve(bits: Bits, (alpha, beta): (i32, i32), budget: &mut Budget) -> Result<i32, Stop> {
    let empties = bits.empties();
    if empties <= MOST_UNSORTED {
        let odd = QUADRANTS.into_iter().filter(|quadrant| (bits.empty() & quadrant).count_ones() % 2 == 1).sum();
        let mut nodes = 0;
        let margin = unsorted(bits, odd, (alpha, beta), &mut nodes);
        budget.add(nodes);
        return Ok(margin);
    }
    budget.spend()?;
    if let Some(bound) = stability_bound(bits, (alpha, beta)) {
        return Ok(bound);
    }
    let (mut children, mut count) = ([(0, bits); MOST_EMPTIES as usize], 0);
    for square in bits::squares(bits.moves()) {
        let child = bits.played(square);
        (children[count], count) = ((replies(child) - 2 * (CORNERS >> square & 1) as i32, child), count + 1);
    }
    if count == 0 {
        return if bits.passed().moves() == 0 {
            Ok(bits.final_margin())
        } else {
            Ok(-solve(bits.passed(), (-beta, -alpha), budget)?)
        };
    }
    children[..count].sort_unstable_by_key(|&(replies, _)| replies);
    let mut best = NO_MOVE;
    for &(_, child) in &children[..count] {
        best = best.max(-solve(child, (-beta, -alpha.max(best)), budget)?);
        if best >= beta {
            break;
        }
    }
    Ok(best)
}

/// A bound outside the window, if one side's stable discs give one. They are worked out only if all
/// that side's discs would be enough.
#[inline(always)]
pub fn stability_bound(bits: Bits, (alpha, beta): (i32, i32)) -> Option<i32> {
    let least = |side: Bits, needed: i32| {
        let margin = |discs: u64| 2 * discs.count_ones() as i32 - 64;
        (margin(side.own) >= needed).then(|| margin(side.stable())).filter(|&least| least >= needed)
    };
    least(bits.passed(), -alpha).map(|least| -least).or_else(|| if beta <= -64 { least(bits, beta) } else { None })
}

/// How free the side to move is; corners count double. The fewer, the sooner a search is over.
#[inline(always)]
pub fn replies(bits: Bits) -> i32 {
    let moves = bits.moves();
    2 * (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

/// Squares in quadrants with an `odd` number of empty ones come first: the last move there is then ours.
fn unsorted(bits: Bits, odd: u64, (alpha, beta): (i32, i32), nodes: &mut u64) -> i32 {
    *nodes += 1;
    let (empty, mut best) = (bits.empty(), NO_MOVE);
    if empty & empty.wrapping_sub(1) == 0 {
        return last(bits);
    }
    let candidates = empty & bits::around(bits.other);
    for square in bits::squares(candidates & odd).chain(bits::squares(candidates & !odd)) {
        let flips = bits.flips(square);
        if flips != 0 {
            let odd = odd ^ QUADRANTS[(square / 32 * 2 + square / 4 % 2) as usize % 4];
            best = best.max(-unsorted(bits.flipped(square, flips), odd, (-beta, -alpha.max(best)), nodes));
            if best >= beta {
                break;
            }
        }
    }
    match best {
        NO_MOVE if bits.passed().moves() == 0 => bits.final_margin(),
        NO_MOVE => -unsorted(bits.passed(), odd, (-beta, -alpha), nodes),
        _ => best,
    }
}

/// With one empty square or none.
#[inline(always)]
fn last(bits: Bits) -> i32 {
    let margin_after = |bits: Bits| {
        let flips = bits.flips(bits.empty().trailing_zeros());
        (flips != 0 && bits.empty() != 0).then(|| 2 * (bits.own | flips).count_ones() as i32 - 62)
    };
    margin_after(bits)
        .or_else(|| margin_after(bits.passed()).map(|margin| -margin))
        .unwrap_or_else(|| bits.final_margin())
}
