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

pub mod advice;
mod assignment;
mod card;
mod deck;
mod duel;
mod error;
mod format;
mod mix;
mod pairs;
mod ranking;
pub mod render;
mod rules;
pub mod upgrade;

pub use card::{Card, Grade};
pub use common::InputError;
pub use deck::Deck;
pub use duel::{CONTESTS, Duel, Record, Stats};
pub use error::SolveError;
pub use format::{Figures, Reading, Source};
pub use mix::{Mix, Payoff};
pub use ranking::Ranking;
pub use rules::Rules;
pub use search_core::{CancelToken, Limits, Outcome, Stop};

/// The built-in rules, as the text of a rules file.
pub const RULES: &str = include_str!("../data/rules.toml");
