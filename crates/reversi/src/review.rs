//! Game analysis: how many discs each move lost.

use common::Progress;
use search_core::Limits;
use serde::Serialize;

use crate::{Colour, Engine, Line, Move, Record};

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
    /// How many discs worse it is than the best move.
    pub loss: f64,
    /// The final margin that is expected after it, for Black.
    #[serde(rename = "black_score")]
    pub black_discs: f64,
    /// Whether those figures are proved.
    #[serde(rename = "exact")]
    pub is_exact: bool,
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
pub fn review(
    record: &Record,
    engine: &mut Engine,
    limits: &Limits,
    mut progress: impl FnMut(Progress),
) -> Vec<Verdict> {
    let turns: Vec<_> = record.turns().filter(|&(_, played)| played != Move::Pass).collect();
    let mut verdicts = Vec::new();
    let deadline = limits.deadline();
    for (index, &(board, played)) in turns.iter().enumerate().rev() {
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
        verdicts.push(Verdict {
            number: index + 1,
            colour,
            played,
            best: thought.best_move().filter(|_| loss > 0.0).unwrap_or(played),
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
