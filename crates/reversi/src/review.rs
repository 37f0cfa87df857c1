//! What each move of a game lost.

use search_core::Limits;

use crate::{Colour, Engine, Move, Record};

/// One move, beside the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Its number, from 1. Passes are not counted.
    pub number: usize,
    /// Who played it.
    pub colour: Colour,
    /// The move.
    pub played: Move,
    /// The best move; the one played, if none is better.
    pub best: Move,
    /// The discs that it is worse by.
    pub loss: f64,
    /// The final margin that is expected after it, for Black.
    pub black_discs: f64,
    /// Whether those figures are proved.
    pub is_exact: bool,
}

/// Judges the moves of `record`, and calls `progress` after each. The last are
/// quickest, so they come first: at the time limit or the token of `limits`, the result has only those.
pub fn review(record: &Record, engine: &mut Engine, limits: &Limits, mut progress: impl FnMut()) -> Vec<Verdict> {
    let (turns, mut verdicts): (Vec<_>, _) =
        (record.turns().filter(|&(_, played)| played != Move::Pass).collect(), Vec::new());
    let deadline = limits.deadline();
    for (at, &(board, played)) in turns.iter().enumerate().rev() {
        // What is left from the next position would let the move that was played be seen deeper than the others.
        if !engine.solves(&board) {
            engine.clear();
        }
        let thought = engine.analyse(&board, usize::MAX, &limits.clone().until(&deadline), |_| {});
        // Selective search may score mirror images a little differently, though they are one move.
        let position_after = |chosen| board.after(chosen).bits.canonical().0;
        let own = thought.lines.iter().find(|line| position_after(line.moves[0]) == position_after(played));
        let Some(own) = own.filter(|_| thought.depth > 0 && deadline.reached().is_none()) else { break };
        let (colour, loss) = (board.to_move(), thought.discs - own.discs);
        let best = thought.best_move().filter(|_| loss > 0.0).unwrap_or(played);
        let black_discs = own.discs * f64::from(colour.sign()) + 0.0;
        verdicts.push(Verdict { number: at + 1, colour, played, best, loss, black_discs, is_exact: thought.is_exact });
        progress();
    }
    verdicts.reverse();
    verdicts
}
