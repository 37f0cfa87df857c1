//! The built-in levels. In the file, each stands under the command that makes it.

use crate::Board;

/// Boards for the default rules, from the shortest solution to the longest.
///
/// # Panics
/// Never: a test reads them all.
pub fn levels() -> Vec<Board> {
    let texts = include_str!("../data/levels.txt").split(';').skip(1);
    texts.map(|text| format!(";{text}").parse().expect("a built-in level is a board")).collect()
}
