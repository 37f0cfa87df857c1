//! One move in the course's tournament, whose referee may kill the player at any moment and then reads its answer.
//!
//! The state file is read by [`format::read_state`](crate::format::read_state).
//!
//! ```
//! use reversi::{Board, tournament};
//!
//! assert_eq!(tournament::answer(Board::default().moves().next()), "3,2");
//! ```

use std::time::Duration;

use crate::score::signed;
use crate::{Board, Engine, Limits, Move, Thought};

/// One part in this many of the referee's time is kept for writing the last answer and ending the process.
const EXIT_TIME_DIVISOR: u32 = 10;

/// The text of the answer file: the column and the row from 0, or `-1,-1` if there is no square to play.
pub fn answer(chosen: Option<Move>) -> String {
    match chosen {
        Some(Move::Place(square)) => format!("{},{}", square.column(), square.row()),
        _ => "-1,-1".to_owned(),
    }
}

/// Searches for what is left of the referee's `time_limit` after `elapsed`, and passes each new best move's
/// [`answer`] to `write`.
///
/// The caller should have written the first legal move already, before it made the engine.
///
/// # Errors
/// The error of `write`, if the final answer cannot be written. An earlier failure is only tried again.
pub fn think<E>(
    engine: &mut Engine,
    board: &Board,
    time_limit: Duration,
    elapsed: Duration,
    mut write: impl FnMut(&str) -> Result<(), E>,
) -> Result<Thought, E> {
    engine.set_move_time(Some((time_limit - time_limit / EXIT_TIME_DIVISOR).saturating_sub(elapsed)));
    let mut written = board.moves().next();
    let thought = engine.think_aloud(board, &Limits::none(), |iteration| {
        if iteration.best_move() != written && write(&answer(iteration.best_move())).is_ok() {
            written = iteration.best_move();
        }
    });
    if thought.best_move() != written {
        write(&answer(thought.best_move()))?;
    }
    Ok(thought)
}

/// A line for the referee's log, such as `f5 +0.4 from depth 18`.
pub fn summary(thought: &Thought) -> String {
    let source = if thought.is_from_book { "the book".to_owned() } else { format!("depth {}", thought.depth) };
    format!("{} {} from {source}", thought.best_move().unwrap_or(Move::Pass), signed(thought.discs, thought.is_exact))
}
