//! Answers for a front end. Each report serializes to the JSON of its command, and most display as text for people.
//!
//! ```
//! use hitman::plan::Options;
//! use hitman::report::PlanReport;
//!
//! let report = PlanReport::new(&hitman::EXAMPLE.parse()?, &Options::default())?;
//! assert_eq!(report.penalty, Some(46));
//! assert!(report.to_string().contains("proved cheapest"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod explore;
mod files;
mod plan;
mod run;

pub use check::CheckReport;
pub use explore::ExploreReport;
pub use files::{MapReport, TrainReport, TuneReport};
pub use plan::PlanReport;
pub use run::{Phase, RunReport};
