//! Mastermind: players that reason like people, beside the proved optimum.
//!
//! ```
//! use mastermind::expert::System;
//! use mastermind::{Row, Rules};
//!
//! let rules = Rules::COURSE;
//! let secret = rules.pegs_from("red white blue purple")?;
//! let expert = System::expert();
//! let mut rows = Vec::new();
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
//!
//! | To | Use |
//! |---|---|
//! | Make a [`Player`] by its name | [`PlayerKind`] and [`Setup`] |
//! | Watch a player find a secret | [`solve()`] |
//! | Play against a person | [`play`] |
//! | Play every secret with several players | [`compare`] |
//! | Find an optimal decision tree | [`optimal`] |
//! | Add rules to the expert system | [`expert`] |

pub mod compare;
pub mod expert;
pub mod format;
mod game;
mod notes;
pub mod optimal;
pub mod play;
mod player;
pub mod report;
mod rules;
mod setup;
mod solve;

pub use common::{ErrorKind, InputError};
pub use game::Game;
pub use notes::{Conflict, Notes};
pub use player::{Move, Player, Record};
pub use rules::{Pegs, Row, Rules, Score};
pub use search_core::guess;
pub use search_core::{CancelToken, Limits, Outcome, Report, Stats, Stop};
pub use setup::{NoOptimalPlayer, PlayerKind, Setup};
pub use solve::solve;
