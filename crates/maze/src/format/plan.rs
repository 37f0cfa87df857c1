//! Somebody's answer to a maze, as they or their program printed it.

use common::compass;

use crate::{Direction, InputError, Moves};

/// What Prolog, and people, say when there is no route.
const NO_ROUTE: [&str; 5] = ["false", "no", "none", "no route", "unsolvable"];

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
/// If something in it is no step, or it has several different lists.
pub fn read_answer(text: &str, moves: Moves) -> Result<Answer, InputError> {
    let last_line = text.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or_default();
    // `NO` in capitals is north and then ovest.
    if !text.contains('[')
        && last_line != "NO"
        && NO_ROUTE.contains(&last_line.trim_end_matches('.').to_lowercase().as_str())
    {
        return Ok(Answer::NoRoute);
    }
    let direction =
        |(dx, dy): compass::Offset| Direction::ALL.into_iter().find(|step| step.offset() == (dx.into(), dy.into()));
    Ok(Answer::Steps(compass::read_moves(text, moves == Moves::Eight)?.into_iter().filter_map(direction).collect()))
}
