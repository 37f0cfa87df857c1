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
//!
//! The [`Engine`] runs search-core's alpha-beta on bitboards, with Multi-ProbCut, an NNUE-style
//! [evaluation](eval) over pattern features, an exact endgame solver and an opening [`Book`].
//!
//! | To | Use |
//! |---|---|
//! | Read and write games | [`Record`], [`mod@format`] |
//! | Analyse a game, or solve endgames | [`review()`], [`solve`] |
//! | Learn from many games | [`coach`] |
//! | Play a person, a GUI, another engine or the course's referee | [`play`], [`protocol`], [`arena`], [`tournament`] |
//! | Train an evaluation | [`learn`] |
//! | Show results | [`report`], [`render`] |

mod annotations;
pub mod arena;
mod bitboard;
mod board;
mod book;
mod book_builder;
pub mod calibrate;
pub mod coach;
mod completion;
mod diagram;
mod endgame;
mod engine;
mod envelope;
pub mod eval;
pub mod format;
mod interval;
mod kernel;
pub mod learn;
mod node;
mod options;
mod patterns;
mod perft;
pub mod play;
pub mod protocol;
mod record;
pub mod render;
pub mod report;
mod review;
mod rules;
mod score;
mod search;
pub mod solve;
mod story;
mod thought;
pub mod tournament;

pub use board::{Board, Colour, Move, Square};
pub use book::Book;
pub use book_builder::BookProgress;
pub use common::{ErrorKind, InputError, Progress};
pub use engine::Engine;
pub use interval::Interval;
pub use kernel::Instructions;
pub use options::Options;
pub use perft::perft;
pub use record::{Record, Termination};
pub use review::{Continuation, Verdict, review};
pub use rules::Reversi;
pub use search_core::{CancelToken, Deadline, Limits, Outcome, Shard, Stop, game};
pub use thought::{Line, Thought};

/// The transcript of a whole game, which the engine played against itself at two low levels.
pub const EXAMPLE: &str = include_str!("../data/example.txt");
