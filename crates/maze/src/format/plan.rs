//! Somebody's answer to a maze, as they or their program printed it.

use common::compass;

use crate::{Direction, ErrorKind, InputError, Moves};

/// An answer that is to be [marked](crate::report::CheckReport).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// These steps lead from the start to an exit.
    Steps(Vec<Direction>),
    /// The route passes these positions. Which number is the row, and whether they count from 0 or 1, is settled
    /// against the maze.
    Positions(Vec<(u32, u32)>),
    /// No exit can be reached.
    NoRoute,
}

/// Reads steps as letters, as words in English, Italian, French or Spanish, or as a list in a program's output; or
/// `false` for the claim that there is no route. With [`Moves::Eight`], `NE` as an item of its own is one step.
///
/// A text without steps may list positions, as `(1,2)`, `[1,2]` or `pos(1,2)`.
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
    match compass::read_answer(text, moves == Moves::Eight) {
        Err(error) if error.kind() == ErrorKind::UnknownName => {
            read_positions(text)?.map(Answer::Positions).ok_or(error)
        }
        answer => Ok(answer?.map_or(Answer::NoRoute, steps)),
    }
}

/// The one list of two or more positions in `text`, if it has any.
fn read_positions(text: &str) -> Result<Option<Vec<(u32, u32)>>, InputError> {
    let text = text.to_lowercase().replace("pos(", "(");
    let mut rest = text.as_str();
    let mut only = None;
    while !rest.is_empty() {
        let mut list = Vec::new();
        while let Some((pair, after)) = position(rest) {
            list.push(pair);
            rest = after.trim_start_matches(|character: char| character.is_whitespace() || ",;->→".contains(character));
        }
        if let [_, .., (first, second)] = list[..] {
            if rest.starts_with(['(', '[', '|']) {
                return Err(InputError::new(format!("the position after ({first}, {second}) cannot be read")));
            }
            if *only.get_or_insert_with(|| list.clone()) != list {
                return Err(InputError::invalid("it has several different lists of positions; give one"));
            }
        }
        rest = &rest[rest.ceil_char_boundary(1)..];
    }
    Ok(only)
}

/// The pair of numbers in brackets that `text` begins with, and what follows it.
fn position(text: &str) -> Option<((u32, u32), &str)> {
    let (first, rest) = number(text.strip_prefix(['(', '['])?)?;
    let (second, rest) = number(rest.strip_prefix(',')?)?;
    Some(((first, second), rest.strip_prefix([')', ']'])?))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start()))
}
