//! Mastermind: players that reason like people, beside the proved optimum.
//!
//! ```
//! use mastermind::expert::System;
//! use mastermind::{Row, Rules};
//!
//! let rules = Rules::COURSE;
//! let (secret, expert, mut rows) = (rules.pegs_from("red white blue purple")?, System::expert(), Vec::new());
//! while rows.last().is_none_or(|row: &Row| row.guess != secret) {
//!     let reasoning = expert.reason(rules, &rows);
//!     reasoning.firings.iter().for_each(|firing| println!("{}: {}", firing.rule, firing.text));
//!     let guess = reasoning.guess.expect("the expert always has a guess");
//!     rows.push(Row { guess, score: guess.score(secret) });
//! }
//! assert!(rows.len() <= 10);
//! # Ok::<(), mastermind::InputError>(())
//! ```
//!
//! [`Rules`] are a size of game. A [`Game`] lists its codes, and is a
//! [`GuessingGame`](search_core::guess::GuessingGame), so everything in [`search_core::guess`] works on it.

pub mod expert;
pub mod format;
mod game;
mod notes;
pub mod optimal;
mod player;
mod rules;

pub use game::Game;
pub use notes::{Conflict, Notes};
pub use player::{Player, Record};
pub use rules::{InputError, Pegs, Row, Rules, Score};
pub use search_core::guess;
pub use search_core::{CancelToken, Limits, Outcome, Report, Stats, Stop};
