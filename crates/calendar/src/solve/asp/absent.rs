//! What stands where clingo would, in a build without it.

use super::{Ending, Request};
use crate::SolveError;
use crate::rules::Game;

/// It can never be made.
pub struct Engine {
    never: std::convert::Infallible,
}

pub fn examine(_: &str) -> Result<(), SolveError> {
    Err(SolveError::NoClingo)
}

impl Engine {
    pub fn ground(_: &[&str], _: &[String]) -> Result<Self, SolveError> {
        Err(SolveError::NoClingo)
    }

    pub fn with_assumptions(self) -> Result<Self, SolveError> {
        match self.never {}
    }

    pub fn solve(
        &mut self,
        _: &Request<'_>,
        _: impl Fn() -> bool,
        _: impl FnMut(Vec<Game>) -> Result<(), SolveError>,
    ) -> Result<Ending, SolveError> {
        match self.never {}
    }
}
