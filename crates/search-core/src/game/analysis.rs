//! What a search found.

use super::Score;
use crate::Stop;

/// A move, what it is worth, and how play is expected to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move, and as many after it as the table still holds.
    pub moves: Vec<M>,
    /// Its worth for the side that plays it.
    pub score: Score,
}

/// The last round that a search finished.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// `None` only if the game is over. A move that beat the best in an unfinished round takes its place.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first()?.moves.first().copied()
    }

    /// The best lines, the best first.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The worth of the position.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the scores are proved, resting on no estimate and no selective pruning.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The depth of the round; 0 if none was finished, and the move is only the likeliest.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited, in all rounds.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What ended the search before it was exact.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}
