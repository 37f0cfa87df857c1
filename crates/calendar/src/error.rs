//! What can go wrong in a solver.

/// Why a search could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// clingo refused a program, or ran out of memory.
    #[error("{0}")]
    Clingo(String),
    /// What was asked for needs clingo, and the feature `asp` is off.
    #[error("this needs clingo, and this build is without the feature `asp`")]
    NoClingo,
    /// A fresh season was asked for, in which the first team gives way to the second, of another ground.
    #[error(
        "{1} replaces {0} during the season, at another ground; make the season with {0} alone, and then list {1} and reschedule"
    )]
    Replacement(String, String),
    /// The checker rejected a schedule from clingo, which is a bug here or in the user's own ASP.
    #[error("a schedule failed its check, so none is given: {0}")]
    Check(String),
}
