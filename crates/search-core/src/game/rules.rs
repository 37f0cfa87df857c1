//! The trait that describes a game.

use std::hash::Hash;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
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

/// The rules of a game. The search copies a state for each move (copy-make), so small states search faster.
pub trait Game {
    /// A position.
    type State: Clone;
    /// A move. A pass is one too.
    type Move: Copy + Eq;
    /// What identifies a position in the transposition table. Positions with equal keys must have the same game
    /// tree for the side to move. Whole keys are compared, so a hash collision cannot spoil a proof.
    type Key: Copy + Eq + Hash;

    /// Whether a position that comes up again is a draw. The key must then say whose turn it is.
    ///
    /// Without this, a game that can go round in circles is searched as if it could go on for ever, and a draw is
    /// never proved. [`AlphaBeta::set_history`](super::AlphaBeta::set_history) takes the positions before the root.
    #[doc(alias = "cycles")]
    const DRAWS_BY_REPETITION: bool = false;

    /// Whose turn it is. A player may move several times in a row.
    fn to_move(&self, state: &Self::State) -> Player;

    /// Calls `emit` with each move: at least one, unless the game is over. A position with neither a move nor
    /// a result ends the search with [`Stop::SpaceChanged`](crate::Stop::SpaceChanged).
    fn moves(&self, state: &Self::State, emit: impl FnMut(Self::Move));

    /// The state after one of those moves.
    fn play(&self, state: &Self::State, chosen: Self::Move) -> Self::State;

    /// The final margin for the side to move, which is negative for a loss; `None` unless the game is over.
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

    /// An upper bound on the moves that remain, not counting passes, such as the empty squares in Othello. A search
    /// of that depth then reaches the end of the game, however many passes there are on the way.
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
