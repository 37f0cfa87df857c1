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
//!     fn max_margin(&self) -> Option<i16> {
//!         Some(1)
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

mod analysis;
mod budget;
mod evaluator;
mod node;
mod plain;
mod root;
mod score;
mod search;
mod shortcut;
mod table;
mod team;

use std::hash::Hash;

pub use analysis::{Analysis, Line};
pub use budget::Budget;
pub use evaluator::{Evaluator, Probe, Round};
pub use plain::{minimax, perft};
pub use score::Score;
pub use search::AlphaBeta;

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

    /// Calls `emit` with each move: at least one, unless the game is over. A position with neither a move nor
    /// a result ends the search with [`Stop::SpaceChanged`](crate::Stop::SpaceChanged).
    fn moves(&self, state: &Self::State, emit: impl FnMut(Self::Move));

    /// The state after one of those moves.
    fn play(&self, state: &Self::State, chosen: Self::Move) -> Self::State;

    /// By how much the side to move has won, or with a minus lost; `None` while play goes on.
    fn result(&self, state: &Self::State) -> Option<i16>;

    /// The greatest margin that [`result`](Self::result) ever gives, either way: 1 in a game that is only won,
    /// drawn or lost. With it, a search ends as soon as it has proved the quickest such win (mate distance
    /// pruning). Without it, the search must go on to rule out a greater one.
    #[inline(always)]
    fn max_margin(&self) -> Option<i16> {
        None
    }

    /// The key of `state`.
    fn key(&self, state: &Self::State) -> Self::Key;

    /// In a game that uses something up, the most moves that are left, not counting passes. A search
    /// of that depth then goes to the end, however many passes there are on the way.
    #[inline(always)]
    fn moves_left(&self, state: &Self::State) -> Option<u32> {
        let _ = state;
        None
    }

    /// Calls `work`, which is the search of one node with this game's methods inlined. A game can call it
    /// from a `#[target_feature]` function, and so use vector instructions that it chose at run time.
    #[inline(always)]
    fn enter<R>(&self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
