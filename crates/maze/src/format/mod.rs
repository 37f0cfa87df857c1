//! Reading and writing mazes: text, drawings of thin walls, images, MovingAI maps and scenarios, and the course's
//! Prolog facts. Images need the default feature `image`.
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

mod array;
mod document;
mod dynamic;
mod error;
mod gaps;
#[cfg(feature = "image")]
mod image;
mod layout;
mod lines;
mod movingai;
mod plan;
mod prolog;
mod reader;
mod rows;
mod scenario;
mod text;
mod thin_walls;

use std::str::FromStr;

use crate::{InputError, Maze};
pub use document::{Document, Format};
pub use dynamic::{DynamicScript, read_dynamic, read_patches};
use error::Fault;
#[cfg(feature = "image")]
pub use image::is_image;
pub use plan::{Answer, read_answer};
pub use reader::Reader;
pub use scenario::read_scenario;

/// Reads any [`Format`] but an image, and recognises it from the contents. A [`Reader`] has more settings.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read(text: &str) -> Result<Document, InputError> {
    Reader::default().read(text)
}

/// Writes `maze` so that [`read`] gives it back, except that a MovingAI map has no end points.
///
/// # Errors
/// If the format cannot hold the maze: terrain costs anywhere but in text, or, in text, a cost that is no digit or an end
/// point that does not cost 1 or is both start and exit; or thin walls anywhere but in their drawing.
pub fn write(maze: &Maze, format: Format) -> Result<String, InputError> {
    let has_costs = maze.grid().codes().iter().any(|code| code.is_weighted());
    match format {
        Format::Image => Err(Fault::Unwritable("an image cannot be written").into()),
        Format::Text | Format::MovingAi | Format::Prolog if maze.grid().has_thin_walls() => {
            Err(Fault::Unwritable("only a drawing of thin walls can hold them").into())
        }
        Format::Text => text::write(maze),
        _ if has_costs => Err(Fault::Unwritable("only the text format has terrain costs").into()),
        Format::MovingAi => Ok(movingai::write(maze.grid())),
        Format::ThinWalls => Ok(thin_walls::write(maze)),
        Format::Prolog => Ok(prolog::write(maze)),
    }
}

/// Parsing drops the [notices](Document::notices) of what was worked out from the text, such as which digit is a wall.
/// To see them, call [`format::read`](read).
impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(read(text)?.into_maze()?)
    }
}
