//! Games as data.

use serde::Serialize;

use crate::{Board, Record, Termination};

/// Some games, without their tags and comments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GamesReport {
    /// The games, in order.
    pub games: Vec<GameSummary>,
}

/// One game of a [`GamesReport`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// The first position.
    pub start: Board,
    /// The [transcript](Record::transcript).
    pub moves: String,
    /// The last position.
    pub position: Board,
    /// The name of Black, which is empty if it is unknown.
    pub black: String,
    /// The same for White.
    pub white: String,
    /// Black's margin on the board, if the game is over.
    pub margin: Option<i32>,
    /// Black's margin as the file gave it.
    pub stated_margin: Option<i32>,
    /// What decided the game, if that was not the board.
    pub termination: Option<Termination>,
}

impl GamesReport {
    /// Describes `records`.
    pub fn new(records: &[Record]) -> Self {
        let summary = |record: &Record| GameSummary {
            start: record.start(),
            moves: record.transcript(),
            position: record.board(),
            black: record.players[0].clone(),
            white: record.players[1].clone(),
            margin: record.margin(),
            stated_margin: record.stated_margin,
            termination: record.termination,
        };
        Self { games: records.iter().map(summary).collect() }
    }
}
