//! What a search of a general game found.

use crate::Stop;

/// A move, and what it is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct RatedMove<M> {
    /// The move.
    pub chosen: M,
    /// The payoff to expect; `None` if the search never tried the move.
    pub payoff: Option<f64>,
    /// Whether that payoff is proved.
    pub is_exact: bool,
    /// The playouts that began with this move, in [`Mcts`](super::Mcts); the nodes below it in the last iteration,
    /// in [`Expectimax`](super::Expectimax).
    pub visits: u64,
}

/// The result of [`Mcts`](super::Mcts) or [`Expectimax`](super::Expectimax).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Decision<M> {
    pub(super) moves: Vec<RatedMove<M>>,
    pub(super) payoff: Option<f64>,
    pub(super) is_exact: bool,
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) stopped: Option<Stop>,
}

impl<M: Copy> Decision<M> {
    /// The move to play; `None` only if it is no player's turn.
    pub fn best_move(&self) -> Option<M> {
        self.moves.first().map(|rated| rated.chosen)
    }

    /// Every move, the best first.
    pub fn moves(&self) -> &[RatedMove<M>] {
        &self.moves
    }

    /// The payoff that the player to move can expect; `None` if nothing was searched.
    ///
    /// Where it is no player's turn, [`Expectimax`](super::Expectimax) gives that of player 0.
    pub fn payoff(&self) -> Option<f64> {
        self.payoff
    }

    /// Whether it is proved that the best move has this payoff and that none has more, if every player plays for their
    /// own payoff.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The depth of the last iteration that finished, or of the deepest node that a playout began at.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited, or the playouts made, in this call.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What ended the search before it was exact.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}
