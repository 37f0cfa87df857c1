//! The validated model: words, colours and games.

mod game;
mod list;
mod mode;
mod pattern;
mod planes;
mod row;
mod word;

pub(crate) use game::STANDARD_GUESSES;
pub use game::{BuiltIn, Game};
pub use list::WordList;
pub use mode::Mode;
pub use pattern::{Colour, Pattern};
pub use row::{Row, score};
pub use word::Accents;
