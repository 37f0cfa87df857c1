//! Maps and plans as text. A [`Map`] parses from either form of map, and prints as ours.

mod map;
mod plan;
mod world;

use std::str::FromStr;

pub use plan::read_plan;

use crate::{InputError, Map, Pose};

/// Reads our map format, or a map in Python as the course's referee has it. A `start` replaces that of the file. The
/// referee's maps have none, and start at `0 0 N` as it does.
///
/// ```
/// let map = hitman::format::read_map("world = [[HC.WALL, HC.PIANO_WIRE, HC.TARGET]]", Some("1,0,E".parse()?))?;
/// assert_eq!(map.to_string(), "size 3 1\nstart 1 0 E\n#  P  T\n");
/// # Ok::<(), hitman::InputError>(())
/// ```
///
/// # Errors
/// The first fault in the text, with its line; or if Hitman cannot stand at the start.
pub fn read_map(text: &str, start: Option<Pose>) -> Result<Map, InputError> {
    if text.contains("HC.") { world::read(text, start.unwrap_or_default()) } else { Map::from_rows(text, start) }
}

impl FromStr for Map {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_map(text, None)
    }
}
