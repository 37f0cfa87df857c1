//! Somebody's answer to a maze, as they or their program printed it.

use common::compass;

use crate::{Direction, InputError, Moves};

/// An answer that is to be [marked](crate::report::CheckReport).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// These steps lead from the start to an exit.
    Steps(Vec<Direction>),
    /// No exit can be reached.
    NoRoute,
}

/// Reads steps as letters, as words in English, Italian, French or Spanish, or as a list in a program's output; or
/// `false` for the claim that there is no route. With [`Moves::Eight`], `NE` as an item of its own is one step.
///
/// ```
/// use maze::format::{Answer, read_answer};
/// use maze::{Direction, Moves};
///
/// let answer = read_answer("Cammino = [sud, est].", Moves::Four)?;
/// assert_eq!(answer, Answer::Steps(vec![Direction::SOUTH, Direction::EAST]));
/// # Ok::<(), maze::InputError>(())
/// ```
///
/// # Errors
/// If something in it is no step, or it has several different plans.
pub fn read_answer(text: &str, moves: Moves) -> Result<Answer, InputError> {
    let direction =
        |(dx, dy): compass::Offset| Direction::ALL.into_iter().find(|step| step.offset() == (dx.into(), dy.into()));
    let steps = |offsets: Vec<_>| Answer::Steps(offsets.into_iter().filter_map(direction).collect());
    Ok(compass::read_answer(text, moves == Moves::Eight)?.map_or(Answer::NoRoute, steps))
}
