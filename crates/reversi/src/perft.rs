//! Perft: counting the leaves of the game tree, which tests move generation and times the kernels.

use search_core::{Deadline, Limits, Outcome};

use crate::bitboard::Bitboards;
use crate::kernel::{Kernel, NO_SQUARE, take_four, with_kernel};
use crate::{Board, Instructions};

/// A subtree of this depth takes about a millisecond, so the limits are not polled inside one.
const MAX_UNPOLLED_DEPTH: u32 = 6;

/// Counts the sequences of `depth` moves. A pass is a move, and a game that ends sooner counts once.
///
/// It uses `instructions` if the processor has them, and stops at the time limit or the token of `limits`.
///
/// ```
/// use reversi::{Board, Instructions, Limits, Outcome};
///
/// let leaves = reversi::perft(&Board::default(), 6, Instructions::default(), &Limits::none());
/// assert_eq!(leaves, Outcome::Solved(8200));
/// ```
pub fn perft(board: &Board, depth: u32, instructions: Instructions, limits: &Limits) -> Outcome<u64> {
    let deadline = &limits.deadline();
    let leaves = with_kernel!(instructions, |kernel| count(kernel, board.bits, board.bits.moves(), depth, deadline));
    deadline.reached().map_or(Outcome::Solved(leaves), Outcome::Stopped)
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, bits: Bitboards, moves: u64, depth: u32, deadline: &Deadline) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || match (moves, depth) {
            (_, 0) => 1,
            _ if depth > MAX_UNPOLLED_DEPTH && deadline.reached().is_some() => 0,
            (0, _) if kernel.moves(bits.passed()) == 0 => 1,
            (0, _) => count(kernel, bits.passed(), kernel.moves(bits.passed()), depth - 1, deadline),
            (moves, 1) => moves.count_ones().into(),
            (mut moves, _) => {
                let mut leaves = 0;
                while moves != 0 {
                    let squares = take_four(&mut moves);
                    let children = kernel.children(bits, squares);
                    for (lane, square) in squares.into_iter().enumerate() {
                        leaves += match depth {
                            // Bulk counting: the replies are the leaves. A pass or the end of the game is one.
                            2 => u64::from(square < NO_SQUARE) * u64::from(children.replies[lane].count_ones().max(1)),
                            _ if square < NO_SQUARE => count(
                                kernel,
                                bits.flipped(square, children.flips[lane]),
                                children.replies[lane],
                                depth - 1,
                                deadline,
                            ),
                            _ => 0,
                        };
                    }
                }
                leaves
            }
        },
    )
}
