//! An Othello engine.
//!
//! ```
//! use reversi::{Board, Engine, Limits, Move, Options};
//!
//! let board = Board::default().play("f5".parse()?)?;
//! assert_eq!(board.expand().count(), 3);
//!
//! let mut engine = Engine::new(Options::default().depth(6));
//! let reply: Move = engine.think(&board, &Limits::none()).best_move().unwrap();
//! assert!(board.play(reply).is_ok());
//! # Ok::<(), reversi::InputError>(())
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
mod interval;
mod kernel;
pub mod learn;
mod options;
mod perft;
pub mod protocol;
mod record;
pub mod render;
mod review;
mod rules;
mod sealed;
mod search;

pub use board::{Board, Colour, Move, Square};
pub use book::Book;
pub use common::InputError;
pub use engine::{Engine, Line, Thought};
pub use interval::Interval;
pub use kernel::Instructions;
pub use options::Options;
pub use perft::perft;
pub use record::{Record, Termination};
pub use review::{Verdict, review};
pub use rules::Reversi;
pub use search_core::{CancelToken, Limits, Outcome, Shard, Stop, game};
