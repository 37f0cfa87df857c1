//! What can go wrong.

use std::fmt;

/// A fault in a league or a schedule as it was given, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    message: String,
}

impl InputError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::at(None, message)
    }

    pub(crate) fn at(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    pub(crate) fn from_table(fault: tables::Fault) -> Self {
        Self::at(fault.line, fault.message)
    }

    /// The line at fault, or the row of a spreadsheet, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => self.message.fmt(f),
        }
    }
}

impl std::error::Error for InputError {}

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
    /// The checker rejected a schedule from clingo, which is a bug here or in the user's own ASP.
    #[error("a schedule failed its check, so none is given: {0}")]
    Check(String),
}
