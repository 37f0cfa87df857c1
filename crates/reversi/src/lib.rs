//! An Othello engine.
//!
//! ```
//! use reversi::{Board, Engine, Limits, Move, Settings};
//!
//! let board = Board::default().play("f5".parse()?)?;
//! assert_eq!(board.expand().count(), 3);
//!
//! let mut engine = Engine::new(Settings::default().depth(6));
//! let reply: Move = engine.think(&board, &Limits::none()).best_move().unwrap();
//! assert!(board.play(reply).is_ok());
//! # Ok::<(), reversi::Error>(())
//! ```
//!
//! Scores are in discs, for the side to move. At the end of a game the empty squares go to the winner.

pub mod arena;
mod bits;
mod board;
mod book;
pub mod calibrate;
mod endgame;
mod engine;
pub mod eval;
pub mod format;
mod kernel;
pub mod learn;
mod perft;
pub mod protocol;
mod record;
pub mod render;
mod review;
mod rules;
mod sealed;
mod search;
mod settings;
pub mod submission;

pub use board::{Board, Colour, Move, Square};
pub use book::Book;
pub use engine::{Engine, Line, Thought};
pub use kernel::Instructions;
pub use perft::perft;
pub use record::Record;
pub use review::{Verdict, review};
pub use rules::Reversi;
pub use search_core::{CancelToken, Limits, Shard, Stop};
pub use settings::Settings;

/// Input that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Says where it happened.
    fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// The beginning of some input, short and safe enough for a message.
fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|sign| if sign.is_control() { ' ' } else { sign }).collect()
}
