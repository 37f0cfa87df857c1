//! Null-window searches for the last five empty squares, with parity ordering and no transposition table.

use super::bounds::{MINUS_INFINITY, stability_cutoff};
use super::ordering::{QUADRANTS, odd_quadrants};
use crate::bitboard::{self, Bitboards, CORNERS, FIRST_COLUMN};
use crate::kernel::{Kernel, diagonals};

/// With this many empty squares or fewer, counting replies costs more than the better order saves.
pub const MAX_EMPTIES: u32 = 5;

/// Each square with its neighbours. A move is legal only next to an opponent's disc, which is quick to rule out.
static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut square = 0;
    while square < 64 {
        neighbours[square] = bitboard::dilated(1 << square);
        square += 1;
    }
    neighbours
};

/// `FLIP_COUNTS[place][own]` is the number of discs that a move flips along a line of eight squares, where `place`
/// is the line's only empty square and `own` has a bit for each of the mover's discs.
static FLIP_COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let place = index / 256;
        let own = index as u32 % 256;
        let above = own >> place >> 1;
        let below = own % (1 << place);
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    counts
};

/// Searches a position whose legal moves are `moves`. Odd quadrants come first, and corners first among those.
#[inline(always)]
pub fn null_window<K: Kernel>(kernel: K, bits: Bitboards, moves: u64, alpha: i32, nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            if moves == 0 {
                let replies = kernel.moves(bits.passed());
                *nodes += u64::from(replies != 0);
                return if replies == 0 {
                    bits.final_margin()
                } else {
                    -null_window(kernel, bits.passed(), replies, -alpha - 2, nodes)
                };
            }
            if let Some(bound) = stability_cutoff(kernel, bits, alpha) {
                return bound;
            }
            let empties = bits.empties();
            let odd = odd_quadrants(bits.empty());
            let mut best = MINUS_INFINITY;
            let mut untried = moves;
            while best <= alpha && untried != 0 {
                let square = preferring(preferring(untried, odd), CORNERS).trailing_zeros();
                untried ^= 1 << square;
                let child = kernel.played(bits, square);
                *nodes += 1;
                best = best.max(-match empties {
                    5 => solve_4(kernel, child, -alpha - 2, nodes),
                    _ => null_window(kernel, child, kernel.moves(child), -alpha - 2, nodes),
                });
            }
            best
        },
    )
}

/// The `preferred` squares of `set` if it has any, and otherwise all of `set`.
#[inline(always)]
fn preferring(set: u64, preferred: u64) -> u64 {
    std::hint::select_unpredictable(set & preferred != 0, set & preferred, set)
}

/// Defines the search `$name` for a fixed number of empty squares, without move generation. Each `a[b, c]` means:
/// try the square `a`, and pass the squares `b` and `c`, in that order, to the search `$next`.
macro_rules! unrolled {
    ($name:ident, $next:ident, [$($square:ident),*], $($tried:ident $rest:tt),*) => {
        #[inline(always)]
        fn $name<K: Kernel>(
            kernel: K,
            mut bits: Bitboards,
            mut alpha: i32,
            [$($square),*]: [u32; [$(stringify!($square)),*].len()],
            nodes: &mut u64,
        ) -> i32 {
            // The second pass of this loop is the opponent's turn, after the side to move has had to pass.
            for sign in [1, -1] {
                let mut best = MINUS_INFINITY;
                $(if NEIGHBOURS[$tried as usize % 64] & bits.opponent != 0 {
                    let flips = kernel.flips(bits, $tried);
                    if flips != 0 {
                        *nodes += 1;
                        best = best.max(-$next(kernel, bits.flipped($tried, flips), -alpha - 2, $rest, nodes));
                        if best > alpha {
                            return sign * best;
                        }
                    }
                })*
                if best != MINUS_INFINITY {
                    return sign * best;
                }
                bits = bits.passed();
                alpha = -alpha - 2;
                *nodes += u64::from(sign == 1);
            }
            bits.final_margin()
        }
    };
}

unrolled!(solve_2, solve_1, [a, b], a[b], b[a]);
unrolled!(solve_3, solve_2, [a, b, c], a[b, c], b[a, c], c[a, b]);
unrolled!(solve_4_ordered, call_solve_3, [a, b, c, d], a[b, c, d], b[a, c, d], c[d, a, b], d[c, a, b]);

/// Makes [`solve_3`] a real call. Inlining it four times would crowd the instruction cache.
#[inline(always)]
fn call_solve_3<K: Kernel>(kernel: K, bits: Bitboards, alpha: i32, [a, b, c]: [u32; 3], nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || solve_3(kernel, bits, alpha, [a, b, c], nodes),
    )
}

/// Orders the last four squares by parity, once for the rest of the game. Squares that share a quadrant are
/// paired, so that after a move on one of them its partner, now alone in the quadrant, is tried first.
#[inline(always)]
fn solve_4<K: Kernel>(kernel: K, bits: Bitboards, alpha: i32, nodes: &mut u64) -> i32 {
    let mut left = bits.empty();
    let odd = odd_quadrants(bits.empty());
    let mut take = |preferred: u64| {
        let square = preferring(preferring(left, preferred), CORNERS).trailing_zeros();
        left &= !(1 << (square % 64));
        square
    };
    let first = take(odd);
    let quadrant_of_first = QUADRANTS[(first / 32 * 2 + first / 4 % 2) as usize % 4];
    let second = take(odd | quadrant_of_first);
    solve_4_ordered(kernel, bits, alpha, [first, second, take(odd), take(0)], nodes)
}

/// Counts the discs that the side with `own` would flip on the last empty `square`, without making the move.
///
/// A multiplication gathers a column or a diagonal into a byte, which indexes [`FLIP_COUNTS`]. The bits beyond
/// the ends of a short diagonal are zero, so they outflank nothing.
#[inline(always)]
fn count_last_flips(own: u64, square: u32) -> i32 {
    let column = square as usize % 8;
    let row = square as usize / 8 % 8;
    let in_column = ((own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    let mut count = FLIP_COUNTS[row][in_column] + FLIP_COUNTS[column][(own >> (8 * row)) as usize % 256];
    for diagonal in diagonals(square) {
        count += FLIP_COUNTS[column][((own & diagonal).wrapping_mul(FIRST_COLUMN) >> 56) as usize];
    }
    count.into()
}

#[inline(always)]
fn solve_1<K: Kernel>(_: K, bits: Bitboards, alpha: i32, [square]: [u32; 1], _: &mut u64) -> i32 {
    // This would be the margin if the mover took the square and flipped nothing.
    let margin = 2 * bits.own.count_ones() as i32 - 62;
    let own_flips = count_last_flips(bits.own, square);
    if own_flips > 0 {
        return margin + 2 * own_flips;
    }
    // If nobody can play there, the square goes to the winner. An opponent's move can only lower that margin.
    let if_unplayed = if margin > 0 { margin } else { margin - 2 };
    if if_unplayed <= alpha {
        return if_unplayed;
    }
    match count_last_flips(bits.opponent, square) {
        0 => if_unplayed,
        opponent_flips => margin - 2 - 2 * opponent_flips,
    }
}
