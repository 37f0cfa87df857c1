//! Whether a piece of work has a result.

use serde::Serialize;

/// The `outcome` of a report. No work here can prove that there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Completion {
    /// There is a result, although a limit may have cut the work short.
    Solved,
    /// A limit came before any result.
    Stopped,
}

impl Completion {
    pub(crate) fn solved_if(has_result: bool) -> Self {
        if has_result { Self::Solved } else { Self::Stopped }
    }
}
