//! The built-in levels. In the data file, a comment above each gives the command that generates it.

use crate::{Board, InputError};

/// Boards for the default rules, from the shortest solution to the longest.
///
/// # Panics
/// Never: a test reads them all.
pub fn levels() -> Vec<Board> {
    let texts = include_str!("../data/levels.txt").split(';').skip(1);
    texts.map(|text| format!(";{text}").parse().expect("a built-in level is a board")).collect()
}

/// The built-in level with this `number`, counted from 1.
///
/// # Errors
/// If there is no such level.
pub fn level(number: usize) -> Result<Board, InputError> {
    let levels = levels();
    let unknown =
        || InputError::unknown_name(format!("there is no level {number}: they run from 1 to {}", levels.len()));
    levels.get(number.wrapping_sub(1)).copied().ok_or_else(unknown)
}
