//! Results in the form that the `portal` command prints them. Each report prints as text for people, and serializes
//! as its command's JSON.
//!
//! ```
//! use portal::{Options, Rules, report};
//!
//! let board = portal::EXAMPLE.parse()?;
//! let solved = report::solve(&board, Rules::default(), &Options::default())?;
//! assert!(solved.to_string().starts_with("SESEN wins in 5 tilts"));
//!
//! let checked = report::check(&board, Rules::default(), &"SSESEN".parse()?, &Options::default())?;
//! assert_eq!(checked.to_string(), "The plan wins in 6 tilts. The shortest win takes 5.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod denial;
mod plans;
mod serialize;
mod states;

pub use boards::{GenerateReport, Level, LevelsReport, levels};
pub use denial::{DenialReport, check_denial};
pub use plans::{CheckReport, SolveReport, check, solve};
pub use states::{StatesReport, states};
