//! The last few empty squares. Those in quadrants with an odd number of them are tried first, since
//! the last move there is then ours.

use super::{NO_MOVE, stability_bound};
use crate::bits::{self, Bits, CORNERS, FIRST_COLUMN};
use crate::kernel::{Kernel, diagonals};

pub const MOST_EMPTIES: u32 = 5;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static NEIGHBOURS: [u64; 64] = {
    let (mut neighbours, mut square) = ([0; 64], 0);
    while square < 64 {
        neighbours[square] = bits::around(1 << square);
        square += 1;
    }
    neighbours
};

/// By the place in a full line and the mover's discs in it: the discs that a move there flips.
static FLIPPED: [[u8; 256]; 8] = {
    let (mut flipped, mut at) = ([[0; 256]; 8], 0);
    while at < 8 * 256 {
        let (place, own) = (at / 256, at as u32 % 256);
        let (above, below) = (own >> place >> 1, own % (1 << place));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        flipped[place][own as usize] = (up + down) as u8;
        at += 1;
    }
    flipped
};

#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant & u64::from((empty & quadrant).count_ones() % 2).wrapping_neg();
    }
    odd
}

/// For a position whose `moves` are known.
#[inline(always)]
pub fn scout<K: Kernel>(kernel: K, bits: Bits, moves: u64, alpha: i32, nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            if moves == 0 {
                let moves = kernel.moves(bits.passed());
                *nodes += u64::from(moves != 0);
                return if moves == 0 {
                    bits.final_margin()
                } else {
                    -scout(kernel, bits.passed(), moves, -alpha - 2, nodes)
                };
            }
            if let Some(bound) = stability_bound(kernel, bits, alpha) {
                return bound;
            }
            let (empties, odd) = (bits.empties(), odd_quadrants(bits.empty()));
            let (mut best, mut left) = (NO_MOVE, moves);
            while best <= alpha && left != 0 {
                let choice = preferring(preferring(left, odd), CORNERS);
                let square = choice.trailing_zeros();
                left ^= 1 << square;
                let next = kernel.played(bits, square);
                *nodes += 1;
                best = best.max(-match empties {
                    5 => four(kernel, next, -alpha - 2, nodes),
                    _ => scout(kernel, next, kernel.moves(next), -alpha - 2, nodes),
                });
            }
            best
        },
    )
}

#[inline(always)]
fn preferring(set: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(set & wanted != 0, set & wanted, set)
}

/// Writes a routine that tries each empty square in turn, with the others in the order given for it.
macro_rules! unrolled {
    ($name:ident, $next:ident, [$($square:ident),*], $($first:ident $rest:tt),*) => {
        #[inline(always)]
        fn $name<K: Kernel>(kernel: K, mut bits: Bits, mut alpha: i32, [$($square),*]: [u32; [$(stringify!($square)),*].len()], nodes: &mut u64) -> i32 {
            for sign in [1, -1] {
                let mut best = NO_MOVE;
                $(if NEIGHBOURS[$first as usize % 64] & bits.other != 0 {
                    let flips = kernel.flips(bits, $first);
                    if flips != 0 {
                        *nodes += 1;
                        best = best.max(-$next(kernel, bits.flipped($first, flips), -alpha - 2, $rest, nodes));
                        if best > alpha {
                            return sign * best;
                        }
                    }
                })*
                if best != NO_MOVE {
                    return sign * best;
                }
                (bits, alpha) = (bits.passed(), -alpha - 2);
                *nodes += u64::from(sign == 1);
            }
            bits.final_margin()
        }
    };
}

unrolled!(two, one, [a, b], a[b], b[a]);
unrolled!(three, two, [a, b, c], a[b, c], b[a, c], c[a, b]);
unrolled!(four_in_order, three_apart, [a, b, c, d], a[b, c, d], b[a, c, d], c[d, a, b], d[c, a, b]);

/// Called rather than inlined, which keeps the code small enough for the cache.
#[inline(always)]
fn three_apart<K: Kernel>(kernel: K, bits: Bits, alpha: i32, [a, b, c]: [u32; 3], nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || three(kernel, bits, alpha, [a, b, c], nodes),
    )
}

/// Puts the squares in pairs, so that after any move the one that is alone in its quadrant comes first.
#[inline(always)]
fn four<K: Kernel>(kernel: K, bits: Bits, alpha: i32, nodes: &mut u64) -> i32 {
    if let Some(bound) = stability_bound(kernel, bits, alpha) {
        return bound;
    }
    let (mut left, odd) = (bits.empty(), odd_quadrants(bits.empty()));
    let mut take = |wanted: u64| {
        let square = preferring(preferring(left, wanted), CORNERS).trailing_zeros();
        left &= !(1 << (square % 64));
        square
    };
    let first = take(odd);
    let second = take(odd | QUADRANTS[(first / 32 * 2 + first / 4 % 2) as usize % 4]);
    four_in_order(kernel, bits, alpha, [first, second, take(odd), take(0)], nodes)
}

/// The discs that the side with `own` would flip on the one empty `square`. A multiplication gathers
/// each line into a byte; where a diagonal is short, the squares beyond it close no run.
#[inline(always)]
fn last_flips(own: u64, square: u32) -> i32 {
    let (column, row) = (square as usize % 8, square as usize / 8 % 8);
    let down = ((own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    let mut flipped = FLIPPED[row][down] + FLIPPED[column][(own >> (8 * row)) as usize % 256];
    for diagonal in diagonals(square) {
        flipped += FLIPPED[column][((own & diagonal).wrapping_mul(FIRST_COLUMN) >> 56) as usize];
    }
    flipped.into()
}

#[inline(always)]
fn one<K: Kernel>(_: K, bits: Bits, alpha: i32, [square]: [u32; 1], _: &mut u64) -> i32 {
    // The margin if the mover got the square and flipped nothing.
    let margin = 2 * bits.own.count_ones() as i32 - 62;
    let own = last_flips(bits.own, square);
    if own > 0 {
        return margin + 2 * own;
    }
    let unplayed = if margin > 0 { margin } else { margin - 2 };
    if unplayed <= alpha {
        return unplayed;
    }
    match last_flips(bits.other, square) {
        0 => unplayed,
        other => margin - 2 - 2 * other,
    }
}
