//! Fair, dated round-robin seasons.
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
//! A [`Draft`] reads a league from TOML or a team list, [`League::from_robinx`] reads one from XML, and a
//! [`Listing`] reads a schedule for [`check()`] or [`reschedule`]. Without the default feature `asp` there is
//! no clingo: [`solve()`] then has only the constructions and annealing, and proves only what counting can.

mod check;
mod draft;
mod error;
mod format;
pub mod render;
mod rules;
mod solve;
mod words;

pub use check::{Audit, TeamAudit, Violation, check};
pub use common::InputError;
pub use draft::Draft;
pub use error::SolveError;
pub use format::Listing;
pub use rules::{Fixture, Game, League, Schedule};
pub use search_core::{CancelToken, Limits, Outcome, Stop};
pub use solve::{
    Change, Conflict, Encoding, Options, Progress, Season, Solution, asp_program, check_asp, reschedule, solve,
};

/// The built-in example, as a league file: the assignment's sixteen teams, with four shared grounds.
pub const EXAMPLE: &str = include_str!("../data/example.toml");
