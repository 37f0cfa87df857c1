//! The validated model: words, colours and games.

mod alphabet;
mod built_in;
pub(crate) mod entries;
mod game;
mod list;
mod mode;
mod pattern;
mod planes;
mod row;
mod share;
pub(crate) mod word;

pub(crate) use alphabet::is_stand_in;
pub use built_in::BuiltIn;
pub(crate) use built_in::FULL_WEIGHT;
pub use game::Game;
pub(crate) use game::STANDARD_GUESSES;
pub use list::{ListOptions, WordList};
pub use mode::Mode;
pub(crate) use pattern::with_emoji;
pub use pattern::{Colour, Pattern};
pub use row::{Row, score};
pub(crate) use share::Heading;
pub use share::Share;
pub use word::Accents;
