//! Cards with four statistics, duels over ten contests, and advice on what to play and upgrade.
//! The rules are those of a university assignment, not of the commercial game that it was named for.
//!
//! ```
//! use supercard::{Deck, Duel, Rules};
//!
//! let rules = Rules::default();
//! let catalogue = Deck::built_in(&rules)?;
//! let cena = catalogue.card("John Cena@Goliath:30", &rules)?;
//! assert_eq!(cena.stats().values()[0], 50_858);
//!
//! let rookie = catalogue.card("Rookie Rex", &rules)?;
//! assert_eq!(Duel::between(cena.stats(), rookie.stats()).wins(), [10, 0]);
//! # Ok::<(), supercard::InputError>(())
//! ```
//!
//! [`advice`], [`upgrade`], [`Ranking`] and [`Mix`] are the solvers. For a front end, a [`Table`] loads a player's
//! files and looks up the cards that they name, and [`report`] gives each answer as text or JSON.

pub mod advice;
mod assignment;
mod card;
mod deck;
mod duel;
mod duo_search;
mod error;
mod format;
mod mix;
mod names;
mod numbers;
mod ranking;
pub mod render;
pub mod report;
mod rules;
mod table;
pub mod upgrade;

pub use card::Card;
pub use common::{ErrorKind, InputError};
pub use deck::Deck;
pub use duel::{CONTESTS, Duel, Record, Stats};
pub use error::SolveError;
pub use format::{Figures, RULES, Reading, Source};
pub use mix::{Mix, Payoff};
pub use ranking::Ranking;
pub use rules::{Grade, Rules};
pub use search_core::{CancelToken, Limits, Outcome, Stop};
pub use table::Table;
