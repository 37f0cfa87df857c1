//! What a search or a check found, and the league tables, for people (`Display`) and as JSON (`Serialize`).
//!
//! ```
//! use calendar::{Options, report::SolutionReport};
//!
//! let league = calendar::Draft::from_csv("team\nAsh\nBirch\nCedar\nDamson\nElm")?.build()?;
//! let solution = calendar::solve(&league, &Options::default(), |_| ())?;
//! let report = SolutionReport::of_solve(&solution, std::time::Duration::ZERO);
//! assert!(report.to_string().contains("1 break: proved minimal"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod changes;
mod solution;
mod standings;
mod tables;

pub use audit::AuditReport;
pub use changes::{TeamChanges, team_changes};
pub use solution::{SolutionReport, progress};
pub use standings::StandingsReport;
