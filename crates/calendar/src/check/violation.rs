//! A breach of a rule, as the checker reports it.

use serde::Serialize;

/// One breach of a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The rule, in words.
    pub rule: String,
    /// What breaks it.
    pub detail: String,
    /// False for a wish.
    pub hard: bool,
    /// What it adds to the infeasibility or, for a wish, to the objective.
    pub cost: u64,
}
