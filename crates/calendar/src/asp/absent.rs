//! What stands where clingo would, in a build without it.

use super::{Atom, Ending, Request, Vocabulary};
use crate::{InputError, SolveError};

/// It can never be made.
pub struct Engine {
    never: std::convert::Infallible,
}

/// There is nothing to try rules with.
#[derive(Debug)]
pub struct Trial;

/// Rules cannot be read without clingo. They are kept, and refused when they would be used.
pub fn read_own_rules(_: &str, text: &str, _: &Vocabulary) -> Result<(String, Trial), InputError> {
    Ok((text.to_owned(), Trial))
}

pub fn run_trial(_: &Trial, _: &str, _: &Vocabulary, _: &dyn Fn() -> bool) -> Result<bool, SolveError> {
    Err(SolveError::NoClingo)
}

pub fn wait_at_exit() {}

impl Engine {
    pub fn ground(_: &[&str], _: &[String]) -> Result<Self, SolveError> {
        Err(SolveError::NoClingo)
    }

    pub fn with_assumptions(self) -> Result<Self, SolveError> {
        match self.never {}
    }

    pub fn conflicts(&self) -> Result<f64, SolveError> {
        match self.never {}
    }

    pub fn solve(
        &mut self,
        _: &Request<'_>,
        _: impl Fn() -> bool,
        _: impl FnMut(Vec<Atom>) -> Result<(), SolveError>,
    ) -> Result<Ending, SolveError> {
        match self.never {}
    }
}
