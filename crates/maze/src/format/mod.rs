//! Reading and writing mazes: text, MovingAI maps and scenarios, and the course's Prolog facts.
//!
//! Every reader takes any letter case, and skips blank lines and spaces around a line.
//!
//! ```
//! use maze::format::{self, Format};
//!
//! let document = format::read("num_righe(1). num_colonne(3). iniziale(pos(1,1)). finale(pos(1,3)).")?;
//! assert_eq!(document.format, Format::Prolog);
//! assert_eq!(format::write(&document.into_maze()?, Format::Text)?, "S.E\n");
//! # Ok::<(), maze::InputError>(())
//! ```

mod document;
mod error;
mod lines;
mod movingai;
mod prolog;
mod rows;
mod scenario;
mod text;

use std::str::FromStr;

use crate::{InputError, Maze};
pub use document::{Document, Format};
use error::Fault;
use lines::lines;
pub use scenario::read_scenario;

/// Reads any [`Format`], which is recognised from the first line.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read(text: &str) -> Result<Document, InputError> {
    let first = lines(text).next().ok_or(Fault::Empty)?;
    let word = first.text.split(|character: char| !character.is_ascii_alphabetic()).next().unwrap_or_default();
    let starts_with = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if starts_with(&["version"]) {
        Err(first.error(Fault::IsAScenario))
    } else if starts_with(&["type", "height", "width"]) {
        movingai::read(text)
    } else if first.text.starts_with(['%', '/', ':']) || (!word.is_empty() && first.text.contains(['(', '_'])) {
        prolog::read(text)
    } else {
        text::read(text)
    }
}

/// Writes `maze` so that [`read`] gives it back, except that a MovingAI map has no end points.
///
/// # Errors
/// If the format cannot hold the maze: terrain costs anywhere but in text, or, in text, an end
/// point that costs more than 1 or is both start and exit.
pub fn write(maze: &Maze, format: Format) -> Result<String, InputError> {
    let has_costs = maze.grid().cells().iter().any(|terrain| terrain.is_costly());
    match format {
        Format::Text => text::write(maze),
        _ if has_costs => Err(Fault::Unwritable("only the text format has terrain costs").into()),
        Format::MovingAi => Ok(movingai::write(maze.grid())),
        Format::Prolog => Ok(prolog::write(maze)),
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(read(text)?.into_maze()?)
    }
}
