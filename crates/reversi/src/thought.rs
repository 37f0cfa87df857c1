//! The result of a search.

use std::cmp::Ordering;

use search_core::Stop;
use search_core::game::{Analysis, Score};

use crate::board::{Board, Move};
use crate::node::move_of;
use crate::score::to_discs;

/// A principal variation: a move, the play that is expected to follow, and its score.
#[doc(alias("principal variation", "PV"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move, and some of those expected after it.
    pub moves: Vec<Move>,
    /// The final margin that is expected, for the side that plays it.
    pub discs: f64,
}

/// The result of a search: the best moves in a position, with their scores.
#[doc(alias("search result", "analysis"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// The best moves, beginning with the best. There are none if the game is over.
    pub lines: Vec<Line>,
    /// The final margin that is expected, for the side to move.
    pub discs: f64,
    /// Whether the margins are proved.
    pub is_exact: bool,
    /// Whether the side to move wins (`Greater`), draws or loses, if that is proved.
    pub outcome: Option<Ordering>,
    /// Whether the move comes from the book.
    pub is_from_book: bool,
    /// The depth in plies. A depth equal to the empty squares reaches the end of the game, but proves nothing if the
    /// search was selective.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// What ended the search before it was exact.
    pub stopped: Option<Stop>,
}

impl Thought {
    /// The move to play. It is `None` only if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub(crate) fn of(board: &Board, analysis: &Analysis<u8>, only_winner: bool) -> Self {
        let discs = |score: Score| to_discs(score.estimate().unwrap_or(0));
        let line = |line: &search_core::game::Line<u8>| Line {
            moves: line.moves.iter().copied().map(move_of).collect(),
            discs: discs(line.score),
        };
        let lines: Vec<_> = analysis.lines().iter().map(line).collect();
        Self {
            discs: discs(analysis.score()),
            is_exact: analysis.is_exact() && !only_winner,
            outcome: analysis.score().margin().map(|margin| margin.cmp(&0)),
            is_from_book: false,
            depth: if analysis.is_exact() { board.empties() } else { analysis.depth() },
            nodes: analysis.nodes(),
            stopped: analysis.stopped(),
            lines,
        }
    }
}
