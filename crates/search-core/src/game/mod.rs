//! Games of two players with opposite aims and nothing hidden.
//!
//! Describe the rules as a [`Game`], and what is known about playing well as an [`Evaluator`]. Then
//! [`AlphaBeta`] searches ever deeper until the game is solved or a limit is reached.
//!
//! ```
//! use search_core::Limits;
//! use search_core::game::{AlphaBeta, Game, Player};
//!
//! /// Take one to three from a pile. Whoever takes the last wins.
//! struct Pile;
//!
//! impl Game for Pile {
//!     type State = (u32, Player);
//!     type Move = u32;
//!     type Key = u32;
//!
//!     fn to_move(&self, state: &Self::State) -> Player {
//!         state.1
//!     }
//!     fn moves(&self, state: &Self::State, emit: impl FnMut(u32)) {
//!         (1..=state.0.min(3)).for_each(emit);
//!     }
//!     fn play(&self, state: &Self::State, taken: u32) -> Self::State {
//!         (state.0 - taken, state.1.other())
//!     }
//!     fn result(&self, state: &Self::State) -> Option<i16> {
//!         (state.0 == 0).then_some(-1)
//!     }
//!     fn key(&self, state: &Self::State) -> u32 {
//!         state.0
//!     }
//! }
//!
//! let analysis = AlphaBeta::new(Pile, ()).search(&(21, Player::First), &Limits::none());
//! assert_eq!((analysis.best_move(), analysis.is_exact()), (Some(1), true));
//! assert_eq!((analysis.score().margin(), analysis.score().plies()), (Some(1), Some(11)));
//! ```

mod budget;
mod node;
mod plain;
mod score;
mod search;
mod table;

use std::hash::Hash;

use crate::Stop;
pub use budget::Budget;
pub use plain::{minimax, perft};
pub use score::Score;
pub use search::{AlphaBeta, Analysis, Line};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Who moves first from the usual start.
    First,
    /// The other.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// The rules. A move makes a new state and is never undone, so small states search faster.
pub trait Game {
    /// A position.
    type State: Clone;
    /// A move. A pass is one too.
    type Move: Copy + Eq;
    /// Equal keys mean equal futures for the side to move. Whole keys are compared, so no collision
    /// can spoil a proof.
    type Key: Copy + Eq + Hash;

    /// Whose turn it is. A player may have several running.
    fn to_move(&self, state: &Self::State) -> Player;

    /// Calls `emit` with each move: at least one, unless the game is over.
    fn moves(&self, state: &Self::State, emit: impl FnMut(Self::Move));

    /// The state after one of those moves.
    fn play(&self, state: &Self::State, chosen: Self::Move) -> Self::State;

    /// By how much the side to move has won, or with a minus lost; `None` while play goes on.
    fn result(&self, state: &Self::State) -> Option<i16>;

    /// The key of `state`.
    fn key(&self, state: &Self::State) -> Self::Key;
}

/// A shallow search that may stand in for a deep one, as in ProbCut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    /// Its depth, which must be the smaller.
    pub depth: u32,
    /// How far outside the window its value must be for the deep search to be skipped.
    pub margin: i32,
}

/// What is known about playing a game well. Only [`evaluate`](Self::evaluate) is required; `()`
/// thinks every position even.
pub trait Evaluator<G: Game> {
    /// If estimates foretell the final margin, how many of their units make one of its units, up to 1,024.
    ///
    /// Without this, any win is better than any estimate, a draw equals an estimate of zero, and of
    /// equal wins the quicker is better.
    const UNITS_A_POINT: Option<i32> = None;

    /// Whether, where [`order`](Self::order) does nothing, the moves that last refuted others at that
    /// ply go first. That helps unless the game gives its moves in a good order already.
    const TRIES_KILLERS: bool = false;

    /// How good `state` is for the side to move, within a million either way.
    fn evaluate(&mut self, game: &G, state: &G::State) -> i32;

    /// Puts the likeliest `moves` first, and says whether it did. The best move of an earlier search
    /// is always tried before them.
    #[inline(always)]
    fn order(&mut self, game: &G, state: &G::State, depth: u32, moves: &mut [G::Move]) -> bool {
        let _ = (game, state, depth, moves);
        false
    }

    /// Allows selective pruning at `state`. A result that rests on it is never called exact.
    #[inline(always)]
    fn probe(&mut self, game: &G, state: &G::State, depth: u32) -> Option<Probe> {
        let _ = (game, state, depth);
        None
    }

    /// Hands over to an exact solver, which gives the final margin if that is strictly inside
    /// `window`, and otherwise a bound at or beyond the side that it is on. It is asked only if
    /// there are [`UNITS_A_POINT`](Self::UNITS_A_POINT), and must [spend](Budget::spend) for its nodes.
    #[inline(always)]
    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
        window: (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        let _ = (game, state, depth, window, budget);
        None
    }

    /// The depth of the round after one of `depth` from `state`.
    fn next_depth(&self, game: &G, state: &G::State, depth: u32) -> u32 {
        let _ = (game, state);
        depth + 1
    }
}

impl<G: Game> Evaluator<G> for () {
    fn evaluate(&mut self, _: &G, _: &G::State) -> i32 {
        0
    }
}
