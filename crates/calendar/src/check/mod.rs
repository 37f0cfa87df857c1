//! Audits a schedule by plain counting. It knows nothing of how schedules are made.

mod audit;
mod constraints;
mod fairness;
mod ledger;
mod measures;
mod patterns;
mod rematches;
mod rounds;
mod structure;
mod times;
pub(crate) mod unplanned;
mod violation;

pub use audit::{Audit, TeamAudit, check, check_as_given, check_asp, clashes};
pub use fairness::Share;
pub use measures::{Measure, TRAVEL};
pub use violation::Violation;
