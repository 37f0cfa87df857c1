//! Game analysis: how many discs each move lost.

use std::fmt;

use common::Progress;
use search_core::Limits;
use serde::Serialize;

use crate::score::signed;
use crate::{Board, Colour, Engine, Line, Move, Record};

/// A move that loses this many discs is a mistake.
pub(crate) const MISTAKE: f64 = 4.0;
/// In discs. A smaller loss would print as 0.0.
const MIN_SHOWN_LOSS: f64 = 0.05;
const MAX_SHOWN_MOVES: usize = 8;

/// A move and up to seven that are expected to follow it. It prints with spaces, and serialises as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    moves: [Move; MAX_SHOWN_MOVES],
    length: usize,
}

impl Continuation {
    fn of(line: &[Move]) -> Self {
        let moves = std::array::from_fn(|index| line.get(index).copied().unwrap_or(Move::Pass));
        Self { moves, length: line.len().min(MAX_SHOWN_MOVES) }
    }

    /// The moves, with any passes.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length]
    }
}

impl fmt::Display for Continuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Serialize for Continuation {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.moves().serialize(serializer)
    }
}

/// One move of a game, compared with the best move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Its number, from 1. Passes are not counted.
    pub number: usize,
    /// Who played it.
    pub colour: Colour,
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// The best move; the one played, if none is better.
    pub best: Move,
    /// The best move, and the play that is expected after it.
    pub line: Continuation,
    /// How many discs worse it is than the best move.
    pub loss: f64,
    /// The final margin that is expected after it, for Black.
    #[serde(rename = "black_score")]
    pub black_discs: f64,
    /// Whether those figures are proved.
    #[serde(rename = "exact")]
    pub is_exact: bool,
}

impl Verdict {
    /// The final margin that was expected for Black, had the best move been played.
    pub(crate) fn black_discs_before(&self) -> f64 {
        self.black_discs + self.loss * f64::from(self.colour.sign())
    }

    pub(crate) fn has_visible_loss(&self) -> bool {
        self.loss >= MIN_SHOWN_LOSS
    }

    pub(crate) fn shown_loss(&self) -> String {
        signed(self.loss, self.is_exact).replace('+', "")
    }
}

/// Scores each move of `record`, and calls `progress` after each.
///
/// It works backwards, since the last moves are the quickest. At the time limit or the token of `limits`, the result
/// has only the last moves.
///
/// ```
/// use reversi::{Engine, Limits, Options};
///
/// let mut engine = Engine::new(Options::default().depth(4));
/// let verdicts = reversi::review(&"f5d6c3".parse()?, &mut engine, &Limits::none(), |_| {});
/// assert_eq!((verdicts.len(), verdicts[0].loss), (3, 0.0));
/// # Ok::<(), reversi::InputError>(())
/// ```
pub fn review(record: &Record, engine: &mut Engine, limits: &Limits, progress: impl FnMut(Progress)) -> Vec<Verdict> {
    review_sides(record, &[Colour::Black, Colour::White], engine, limits, progress)
}

/// As [`review`], for the moves of these `sides` alone.
pub(crate) fn review_sides(
    record: &Record,
    sides: &[Colour],
    engine: &mut Engine,
    limits: &Limits,
    mut progress: impl FnMut(Progress),
) -> Vec<Verdict> {
    let placed = record.turns().filter(|&(_, played)| played != Move::Pass).enumerate();
    let turns: Vec<(usize, (Board, Move))> =
        placed.filter(|(_, (board, _))| sides.contains(&board.to_move())).collect();
    let mut verdicts = Vec::new();
    let deadline = limits.deadline();
    for &(index, (board, played)) in turns.iter().rev() {
        // The table holds the search of the next position, which would score the played move deeper than the others.
        if !engine.solves(&board) {
            engine.clear();
        }
        let thought = engine.analyse(&board, usize::MAX, &limits.clone().until(&deadline), |_| {});
        if thought.depth == 0 || deadline.reached().is_some() {
            break;
        }
        // Selective search may score symmetric moves a little differently, so the best of them counts for all.
        let position_after = |chosen| board.after(chosen).bits.canonical().0;
        let is_played = |line: &&Line| position_after(line.moves[0]) == position_after(played);
        let Some(line) = thought.lines.iter().find(is_played) else { break };
        let colour = board.to_move();
        let loss = thought.discs - line.discs;
        let as_played = thought.lines.iter().find(|line| line.moves[0] == played).unwrap_or(line);
        let best = if loss > 0.0 { &thought.lines[0] } else { as_played };
        let mut expected = best.moves.clone();
        if thought.is_exact && loss > 0.0 {
            play_on(&mut expected, board, engine, &limits.clone().until(&deadline));
        }
        verdicts.push(Verdict {
            number: index + 1,
            colour,
            played,
            best: best.moves[0],
            line: Continuation::of(&expected),
            loss,
            // Adding zero turns -0.0 into 0.0.
            black_discs: line.discs * f64::from(colour.sign()) + 0.0,
            is_exact: thought.is_exact,
        });
        progress(Progress::new(verdicts.len(), turns.len()));
    }
    verdicts.reverse();
    verdicts
}

/// Lengthens a proved `line` from `start`, since the endgame solver keeps no moves of its own.
fn play_on(line: &mut Vec<Move>, start: Board, engine: &mut Engine, limits: &Limits) {
    while line.len() < MAX_SHOWN_MOVES {
        let board = line.iter().fold(start, |board, &played| board.after(played));
        let thought = engine.analyse(&board, 1, limits, |_| {});
        let Some(next) = thought.lines.first().filter(|_| thought.is_exact) else { return };
        line.extend(&next.moves);
    }
}
