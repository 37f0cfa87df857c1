//! The solutions of a set of endgames.

use std::fmt;
use std::time::Duration;

use common::display;
use serde::Serialize;

use crate::completion::Completion;
use crate::{Board, Colour, Line, Move, Thought};

/// The table stops after this many rows more than there are solutions, since a file may have a million positions.
const MAX_STOPPED_ROWS: usize = 100;

/// The result of perfect play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// It wins.
    Win,
    /// The game is drawn.
    Draw,
    /// It loses.
    Loss,
}

impl GameResult {
    fn of(discs: f64) -> Self {
        match discs as i32 {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }

    fn name(self) -> &'static str {
        ["win", "draw", "loss"][self as usize]
    }
}

/// The result of [`Problems::solve`](crate::solve::Problems::solve).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SolveReport {
    /// Whether any position was solved.
    pub outcome: Completion,
    /// Whether every position has its exact margin.
    pub optimal: bool,
    /// The positions, in the order in which they were given.
    pub positions: Vec<SolvedPosition>,
    #[serde(skip)]
    all_moves: bool,
    #[serde(skip)]
    only_winner: bool,
}

/// One position of a [`SolveReport`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SolvedPosition {
    /// Whether it was solved.
    pub outcome: Completion,
    /// The final margin of the side to move, if that was asked for and proved.
    pub score: Option<i32>,
    /// Who wins, if it was solved.
    pub result: Option<GameResult>,
    /// A best move, if it was solved and the game is not over.
    #[serde(rename = "move")]
    pub best_move: Option<Move>,
    /// The moves that were proved, beginning with the best.
    pub moves: Vec<SolvedMove>,
    /// The number of empty squares.
    pub empties: u32,
    /// The positions that were visited.
    pub nodes: u64,
    /// The time that the search took.
    pub seconds: f64,
    #[serde(skip)]
    to_move: Colour,
}

/// A move with its proved result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SolvedMove {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// The final margin after it, unless only the winner was asked for.
    pub score: Option<i32>,
    /// Who wins after it.
    pub result: GameResult,
}

/// The margin if there is one, and otherwise the winner.
fn score_text(score: Option<i32>, result: GameResult) -> String {
    score.map_or(result.name().to_owned(), |score| format!("{score:+}"))
}

impl SolvedPosition {
    pub(crate) fn new(board: &Board, thought: &Thought, only_winner: bool, elapsed: Duration) -> Self {
        let stopped = Self::stopped(board, thought.nodes, elapsed);
        if thought.outcome.is_none() {
            return stopped;
        }
        let score = |discs: f64| (!only_winner).then_some(discs as i32);
        let solved_move = |line: &Line| SolvedMove {
            played: line.moves[0],
            score: score(line.discs),
            result: GameResult::of(line.discs),
        };
        Self {
            outcome: Completion::Solved,
            score: score(thought.discs),
            result: Some(GameResult::of(thought.discs)),
            best_move: thought.best_move(),
            moves: thought.lines.iter().map(solved_move).collect(),
            ..stopped
        }
    }

    pub(crate) fn stopped(board: &Board, nodes: u64, elapsed: Duration) -> Self {
        Self {
            outcome: Completion::Stopped,
            score: None,
            result: None,
            best_move: None,
            moves: Vec::new(),
            empties: board.empties(),
            nodes,
            seconds: elapsed.as_secs_f64(),
            to_move: board.to_move(),
        }
    }
}

impl SolveReport {
    pub(crate) fn new(positions: Vec<SolvedPosition>, all_moves: bool, only_winner: bool) -> Self {
        Self {
            outcome: Completion::solved_if(positions.iter().any(|position| position.result.is_some())),
            optimal: positions.iter().all(|position| position.score.is_some()),
            positions,
            all_moves,
            only_winner,
        }
    }

    fn row(&self, number: usize, position: &SolvedPosition) -> [String; 7] {
        let move_text = |solved: &SolvedMove| {
            if self.all_moves {
                format!("{}:{}", solved.played, score_text(solved.score, solved.result))
            } else {
                solved.played.to_string()
            }
        };
        let moves = if position.result.is_some() && position.moves.is_empty() {
            "game over".to_owned()
        } else {
            position.moves.iter().map(move_text).collect::<Vec<_>>().join(" ")
        };
        [
            number.to_string(),
            position.empties.to_string(),
            position.to_move.name().to_owned(),
            position.result.map_or("stopped".to_owned(), |result| score_text(position.score, result)),
            display::count(position.nodes),
            display::time(Duration::from_secs_f64(position.seconds)),
            moves,
        ]
    }
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let proved = self.positions.iter().filter(|position| position.result.is_some()).count();
        let score = if self.only_winner { ">Result" } else { ">Score" };
        let header = [">#", ">Empties", "To move", score, ">Nodes", ">Time", "Best"];
        let shown = (1..).zip(&self.positions).take(proved + MAX_STOPPED_ROWS);
        writeln!(f, "{}\n", display::table(&header, shown.map(|(number, position)| self.row(number, position))))?;
        let nodes = display::counted(self.positions.iter().map(|position| position.nodes).sum::<u64>(), "node");
        let time = display::time(Duration::from_secs_f64(self.positions.iter().map(|position| position.seconds).sum()));
        write!(f, "{proved} of {} proved, with {nodes} in {time}.", self.positions.len())
    }
}
