//! Results in the form that a front end shows. Each report serialises as the JSON of the `reversi` command, and
//! most also print as its text.
//!
//! ```
//! use std::time::Duration;
//!
//! use reversi::report::PerftReport;
//! use reversi::{Board, Instructions, Limits};
//!
//! let leaves = reversi::perft(&Board::default(), 3, Instructions::default(), &Limits::none());
//! let report = PerftReport::new(3, leaves, Duration::from_millis(2));
//! assert_eq!(report.to_string(), "56 sequences at depth 3, in 2.00 ms.");
//! ```

mod analysis;
mod calibration;
mod games;
mod learning;
mod perft;
mod review;
mod solve;
mod standings;

pub use analysis::{AnalysisDetails, AnalysisReport, NamedValue, Variation};
pub use calibration::CalibrationReport;
pub use games::{GameSummary, GamesReport};
pub use learning::{BookReport, SelfPlayReport, TrainingReport};
pub use perft::PerftReport;
pub use review::ReviewReport;
pub use solve::{GameResult, SolveReport, SolvedMove, SolvedPosition};
pub use standings::Standings;

pub use crate::completion::Completion;
