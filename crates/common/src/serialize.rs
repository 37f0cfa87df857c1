//! Functions for `#[serde(serialize_with = "...")]` in the solvers' reports.

use search_core::Outcome;
use serde::Serializer;

/// Serializes an outcome as its [name](Outcome::name).
///
/// # Errors
/// Those of `serializer`.
pub fn outcome_name<T, S: Serializer>(outcome: &Outcome<T>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(outcome.name())
}
