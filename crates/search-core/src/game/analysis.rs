//! What a search found.

use super::score::Score;
use crate::Stop;

/// A principal variation: a root move, its value, and the expected continuation.
#[doc(alias = "pv")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Line<M> {
    /// The move, and as many after it as the transposition table still holds.
    pub moves: Vec<M>,
    /// Its value for the side that plays it.
    pub score: Score,
}

/// The result of the last iteration that a search finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Analysis<M> {
    pub(super) lines: Vec<Line<M>>,
    pub(super) score: Score,
    pub(super) is_exact: bool,
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) stopped: Option<Stop>,
}

impl<M: Copy> Analysis<M> {
    /// The move to play; `None` only if the game is over. It may come from an unfinished iteration, if it beat the
    /// previous best there.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first()?.moves.first().copied()
    }

    /// The best lines, the best first.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The value of the position.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the scores are proved, resting on no static evaluation and no selective pruning.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The depth of the iteration. If none was finished it is 0, and the move is only the first in the move ordering.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited, in all iterations.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What ended the search before it was exact.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}
