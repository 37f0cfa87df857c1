//! Fair, dated seasons for sports leagues.
//!
//! ```
//! use calendar::{League, Options};
//!
//! let league: League = r#"
//!     team = [
//!         { name = "Rovers", city = "Leeds" },
//!         { name = "United", city = "Leeds" },
//!         { name = "Athletic" }, { name = "Town" }, { name = "Wanderers" },
//!     ]
//!     dates = { first_day = 2027-09-04, kick_off = "15:00" }
//! "#.parse()?;
//!
//! let season = calendar::solve(&league, &Options::default(), |_| ())?.outcome.solved().unwrap();
//! assert_eq!((season.audit.breaks, season.is_optimal), (1, true));
//! let page = calendar::render::html(&season.schedule)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`builder`] describes a league in Rust, a [`Draft`] reads one from TOML or a team list, and
//! [`League::from_robinx`] reads one from XML. A [`Listing`] reads a schedule for [`check()`], [`reschedule`]
//! or [`standings`].
//! Without the default feature `asp` there is no clingo: [`solve()`] then has only the constructions and annealing,
//! and proves only what counting and a short search of venues can.

mod amend;
mod asp;
pub mod builder;
mod check;
mod error;
mod format;
mod lower;
mod model;
mod order;
mod platform;
#[cfg(test)]
mod random_leagues;
pub mod render;
pub mod report;
mod results;
mod solve;
mod value;
mod words;
mod zones;

pub use check::{Audit, Measure, Share, TeamAudit, Violation, check, check_asp};
pub use common::{ErrorKind, InputError};
pub use error::SolveError;
pub use format::{Draft, Fields, Form, FormPlace, Listing, Successor};
/// The dates, times and weekdays that a [`builder`] takes.
pub use jiff::civil;
pub use model::{Amount, Fixture, Game, League, Schedule};
pub use results::{Standing, Standings, standings};
pub use search_core::{CancelToken, Limits, Outcome, Shard, Stop};
pub use solve::{
    Change, Conflict, Encoding, GroundLoad, Journal, Options, Outlook, Progress, Season, Solution, asp_program,
    outlook, reschedule, solve,
};

/// The built-in example, as a league file: the assignment's sixteen teams, with four shared grounds.
pub const EXAMPLE: &str = include_str!("../data/example.toml");
