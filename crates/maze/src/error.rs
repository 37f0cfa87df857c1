//! The error of a search.

use crate::RulesError;
use crate::violation::Violation;

/// Why a query has no [`Solution`](crate::Solution).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The start or the exits are not valid on this map.
    #[error(transparent)]
    Input(#[from] RulesError),
    /// The independent check rejected the answer, which is a bug in this crate.
    #[error("the answer failed its check, which is a bug: {0}")]
    Check(#[from] Violation),
}
