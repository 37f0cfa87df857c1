//! A monster must reach a portal on an 8 by 8 board, and the only move is to tilt the whole board.
//!
//! ```
//! use portal::{Aim, Board, Options, Rules};
//!
//! let board: Board = portal::EXAMPLE.parse()?;
//! let shortest = portal::solve(&board, Rules::default(), &Options::default())?.outcome.solved().unwrap();
//! assert_eq!(shortest.plan().len(), 5);
//!
//! let with_bonus = portal::solve(&board, Rules::default(), &Options::default().aim(Aim::Bonus))?;
//! assert_eq!(with_bonus.outcome.solved().unwrap().plan().len(), 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every algorithm on offer finds the fewest tilts, and every plan is [replayed](check::replay)
//! cell by cell before it is returned.
//!
//! The modules [`report`], [`compare`] and [`play`] do the work of the `portal` command, without any input or output.

mod bitboard;
mod board;
pub mod check;
mod codec;
pub mod compare;
mod format;
mod game;
pub mod generate;
mod heuristic;
mod levels;
mod plan;
pub mod play;
pub mod render;
pub mod report;
mod rules;
mod solver;
mod space;
mod swar;
mod tilt;

pub use board::{Board, Standing};
pub use codec::Packed;
pub use common::{ErrorKind, InputError, Progress};
pub use game::Game;
pub use levels::{level, levels};
pub use plan::{Direction, Plan};
pub use rules::{Aim, Rules, Switch};
pub use search_core::{CancelToken, Limits, Outcome, Report, Stats, Stop, graph};
pub use solver::{Algorithm, Options, Search, SolveError, count_states, solve};
pub use space::PackedSpace;

/// The built-in example, in the text format.
pub const EXAMPLE: &str = include_str!("../data/example.txt");
