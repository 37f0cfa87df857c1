//! Counting the sequences of moves, which tests the rules and times the kernels.

use search_core::{Deadline, Limits, Outcome};

use crate::bits::Bits;
use crate::kernel::{Kernel, take_four, with_kernel};
use crate::{Board, Instructions};

/// A count of this depth takes about a millisecond, so the limits are not looked at within one.
const UNWATCHED_DEPTH: u32 = 6;

/// The sequences of `depth` moves. A pass is a move, and a game that ends sooner counts once.
///
/// It uses `instructions` if the processor has them, and stops at the time limit or the token of `limits`.
pub fn perft(board: &Board, depth: u32, instructions: Instructions, limits: &Limits) -> Outcome<u64> {
    let deadline = &limits.deadline();
    let leaves = with_kernel!(instructions, |kernel| count(kernel, board.bits, board.bits.moves(), depth, deadline));
    deadline.reached().map_or(Outcome::Solved(leaves), Outcome::Stopped)
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, bits: Bits, moves: u64, depth: u32, deadline: &Deadline) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || match (moves, depth) {
            (_, 0) => 1,
            _ if depth > UNWATCHED_DEPTH && deadline.reached().is_some() => 0,
            (0, _) if kernel.moves(bits.passed()) == 0 => 1,
            (0, _) => count(kernel, bits.passed(), kernel.moves(bits.passed()), depth - 1, deadline),
            (moves, 1) => moves.count_ones().into(),
            (mut moves, _) => {
                let mut leaves = 0;
                while moves != 0 {
                    let squares = take_four(&mut moves);
                    let children = kernel.children(bits, squares);
                    for (at, square) in squares.into_iter().enumerate() {
                        leaves += match depth {
                            // A pass and the end of the game both count once.
                            2 => u64::from(square < 64) * u64::from(children.replies[at].count_ones().max(1)),
                            _ if square < 64 => count(
                                kernel,
                                bits.flipped(square, children.flips[at]),
                                children.replies[at],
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
