//! Proofs by counting that the hard terms leave too little room. A solver can take hours over such a shortage, since
//! it would try every way of sharing it out.

mod formats;
mod grounds;
mod teams;

use super::domains::Domains;
use crate::lower::Problem;
pub use grounds::{cost_of_crowding, loads};

/// Why there can be no season, and what would mend that, if counting shows it.
pub fn shortage(problem: &Problem<'_>) -> Option<String> {
    (!problem.league.has_open_totals).then_some(())?;
    let domains = Domains::new(problem);
    formats::shortage(problem)
        .or_else(|| grounds::shortage(problem, &domains))
        .or_else(|| teams::shortage(problem, &domains))
}
