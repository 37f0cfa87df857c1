//! What can go wrong in a solver.

use crate::InputError;

/// Why a search gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The cards cannot be used for this question.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The checker rejected the answer, which is a fault in this crate.
    #[error("the answer failed its check, which is a fault in the solver: {0}")]
    Check(String),
}
