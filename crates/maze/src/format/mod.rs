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
mod dynamic;
mod error;
mod lines;
mod movingai;
mod prolog;
mod rows;
mod scenario;
mod text;

use std::str::FromStr;

use crate::{InputError, Maze, Terrain};
pub use document::{Document, Format};
pub use dynamic::{DynamicScript, read_dynamic, read_patches};
use error::Fault;
use lines::lines;
pub use scenario::read_scenario;

/// Reads any [`Format`], which is recognised from the first line.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read(text: &str) -> Result<Document, InputError> {
    read_with_costs(text, &[])
}

/// As [`read`], with a terrain for each of some characters, in place of what the format makes of it.
///
/// ```
/// use maze::{Cell, Terrain, format};
///
/// let swamp = Terrain::new(2.5)?;
/// let document = format::read_with_costs("S~E", &[('~', swamp)])?;
/// assert_eq!(document.grid.get(Cell::new(1, 0)), Some(swamp));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`read`], or if a character is not a visible one of ASCII, is `;`, is given twice, or marks
/// an end point; or if the text is Prolog.
pub fn read_with_costs(text: &str, costs: &[(char, Terrain)]) -> Result<Document, InputError> {
    let byte = |&(character, terrain): &(char, Terrain)| {
        let is_allowed = character.is_ascii_graphic() && character != ';';
        if is_allowed { Ok((character as u8, terrain)) } else { Err(Fault::NoCostCharacter(character)) }
    };
    let costs = &costs.iter().map(byte).collect::<Result<Vec<_>, _>>()?;
    let is_contradicted = |(own, terrain): &&(u8, Terrain)| {
        costs.iter().any(|(other, its)| own.eq_ignore_ascii_case(other) && terrain != its)
    };
    if let Some(&(character, _)) = costs.iter().find(is_contradicted) {
        return Err(Fault::TwoCosts(character.into()).into());
    }
    let first = lines(text).next().ok_or(Fault::Empty)?;
    let word = first.text.split(|character: char| !character.is_ascii_alphabetic()).next().unwrap_or_default();
    let starts_with = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_cell =
        |byte: u8| b"#.SEse123456789".contains(&byte) || costs.iter().any(|(own, _)| own.eq_ignore_ascii_case(&byte));
    let is_a_row = first.text.bytes().all(is_cell);
    if starts_with(&["version"]) {
        Err(first.error(Fault::IsAScenario))
    } else if starts_with(&["type", "height", "width"]) {
        movingai::read(text, costs)
    } else if !is_a_row
        && (first.text.starts_with(['%', '/', ':']) || !word.is_empty() && first.text.contains(['(', '_']))
    {
        if costs.is_empty() { prolog::read(text) } else { Err(Fault::CostsInProlog.into()) }
    } else {
        text::read(text, costs)
    }
}

/// Writes `maze` so that [`read`] gives it back, except that a MovingAI map has no end points.
///
/// # Errors
/// If the format cannot hold the maze: terrain costs anywhere but in text, or, in text, a cost that is no digit or an end
/// point that does not cost 1 or is both start and exit.
pub fn write(maze: &Maze, format: Format) -> Result<String, InputError> {
    let has_costs = maze.grid().codes().iter().any(|code| code.is_weighted());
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
