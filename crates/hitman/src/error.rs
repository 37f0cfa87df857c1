//! What can go wrong in a solver.

/// Why a search gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The checker rejected the answer, which is a fault in this crate.
    #[error("the answer failed its check, which is a fault in the solver: {0}")]
    Check(String),
}

impl SolveError {
    /// For a call that this crate made, and that the referee refused.
    pub(crate) fn refused(refusal: crate::referee::Refusal) -> Self {
        Self::Check(refusal.to_string())
    }
}
