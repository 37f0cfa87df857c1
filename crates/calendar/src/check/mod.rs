//! Audits a schedule by plain counting. It knows nothing of how schedules are made.

mod audit;
mod constraints;
mod fairness;
mod ledger;
mod rounds;
mod structure;
mod times;

pub use audit::{Audit, TeamAudit, Violation, check, check_asp};
pub use fairness::Share;
