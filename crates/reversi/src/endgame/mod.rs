//! The exact endgame solver, which takes over from the generic alpha-beta for the last empty squares.
//!
//! Every routine here is a fail-soft null-window search: it asks whether the final margin is above `alpha`, and
//! returns a lower bound if it is and an upper bound if it is not. Final margins are even, so the null window is
//! `(alpha, alpha + 2)`, and the opponent's `alpha` is `-alpha - 2`.
//!
//! The fewer squares are left, the less time move ordering can repay:
//!
//! | Empty squares | Module | Move ordering | Cut-offs |
//! |---|---|---|---|
//! | 6 to 12 | [`solver`] | Fastest-first, then parity | Stability, transposition table |
//! | 5 | [`shallow`] | Quadrant parity, then corners | Stability |
//! | 1 to 4 | [`shallow`] | The same, chosen once at 4, in unrolled code | None |

mod bounds;
mod ordering;
mod shallow;
mod solver;
mod table;

pub use bounds::stability_cutoff;
pub use ordering::weighted_mobility;
pub use solver::{MAX_EMPTIES, Solver};
pub use table::MAX_TABLE_BYTES;
