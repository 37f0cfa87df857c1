//! Answers for a front end. Each report displays as text for people, and serializes to the JSON of its command.
//!
//! ```
//! use supercard::report::DuelQuery;
//! use supercard::{Rules, Table};
//!
//! let table = Table::new(Rules::default())?;
//! let report = DuelQuery::single(&table, ["John Cena@Goliath:30", "Rookie Rex"])?;
//! assert!(report.to_string().ends_with("John Cena@Goliath:30 wins 10-0."));
//! # Ok::<(), supercard::InputError>(())
//! ```

mod best;
mod cards;
mod duel;
mod line_up;
mod mix;
mod query;
mod ranking;
mod upgrade;

pub use best::{BestSides, Side};
pub use cards::{CardList, CardReport, RulesReport};
pub use duel::{Contest, DuelReport, Winner};
pub use line_up::{LineUpReport, Pairing};
pub use mix::{MixReport, Pick};
pub use query::{Answer, Answers, DuelQuery};
pub use ranking::{Component, RankingReport, Results, Standing};
pub use upgrade::{UpgradeReport, UpgradeRow};
