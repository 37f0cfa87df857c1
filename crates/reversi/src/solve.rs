//! Solving a set of endgame positions under one time limit.
//!
//! ```
//! use reversi::solve::Problems;
//! use reversi::{Board, Engine, Limits, Options};
//!
//! let board: Board = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse()?;
//! let mut engine = Engine::new(Options::default());
//! let report = Problems::new(vec![board]).solve(&mut engine, &Limits::none(), |_| {});
//! assert_eq!(report.positions[0].score, Some(32));
//! # Ok::<(), reversi::InputError>(())
//! ```

use std::time::Duration;

use web_time::Instant;

use crate::report::{SolveReport, SolvedPosition};
use crate::{Board, Engine, Limits, Progress};

/// The suggested table is 16 MiB up to this many empty squares.
const SMALL_TABLE_EMPTIES: u32 = 22;
/// It doubles with each further empty square, which makes the search about three times as large, up to this many.
const LARGE_TABLE_EMPTIES: u32 = 26;

/// Positions to solve. By default the best move of each is proved, with its exact margin.
#[derive(Clone, Debug)]
#[must_use]
pub struct Problems {
    boards: Vec<Board>,
    all_moves: bool,
    only_winner: bool,
}

impl Problems {
    /// The problems of these `boards`.
    pub fn new(boards: Vec<Board>) -> Self {
        Self { boards, all_moves: false, only_winner: false }
    }

    /// Sets whether every move is scored, and not only the best.
    pub fn all_moves(self, all_moves: bool) -> Self {
        Self { all_moves, ..self }
    }

    /// Sets whether only win, loss or draw is proved, as [`Engine::decide`] does.
    pub fn only_winner(self, only_winner: bool) -> Self {
        Self { only_winner, ..self }
    }

    /// The most empty squares of any position whose game is not over.
    pub fn max_empties(&self) -> u32 {
        self.boards.iter().filter(|board| board.result().is_none()).map(Board::empties).max().unwrap_or(0)
    }

    /// A size of [transposition table](crate::Options::table_bytes) that suits them, from 16 to 256 MiB.
    pub fn suggested_table_bytes(&self) -> usize {
        (16 << 20) << (self.max_empties().clamp(SMALL_TABLE_EMPTIES, LARGE_TABLE_EMPTIES) - SMALL_TABLE_EMPTIES)
    }

    /// Solves the positions in order, and calls `progress` after each. Give it an `engine` with no limit on depth.
    ///
    /// At the time limit or the token of `limits`, the remaining positions are reported as stopped.
    pub fn solve(&self, engine: &mut Engine, limits: &Limits, mut progress: impl FnMut(Progress)) -> SolveReport {
        let deadline = limits.deadline();
        let lines = if self.all_moves { usize::MAX } else { 1 };
        let mut positions = Vec::new();
        for board in &self.boards {
            // The limits hold the time that is left now, so each search needs new ones.
            let limits = Limits::none().until(&deadline);
            let started = Instant::now();
            let thought = if self.only_winner {
                engine.decide(board, lines, &limits)
            } else {
                engine.analyse(board, lines, &limits, |_| {})
            };
            positions.push(SolvedPosition::new(board, &thought, self.only_winner, started.elapsed()));
            progress(Progress::new(positions.len(), self.boards.len()));
            if thought.outcome.is_none() && deadline.reached().is_some() {
                break;
            }
        }
        let skipped = &self.boards[positions.len()..];
        positions.extend(skipped.iter().map(|board| SolvedPosition::stopped(board, 0, Duration::ZERO)));
        SolveReport::new(positions, self.all_moves, self.only_winner)
    }
}
