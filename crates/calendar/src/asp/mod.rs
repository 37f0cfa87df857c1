//! clingo, and the rules that users write for it. This module knows nothing of leagues.

#[cfg(feature = "asp")]
mod atoms;
#[cfg(feature = "asp")]
mod complaint;
#[cfg_attr(not(feature = "asp"), path = "absent.rs")]
mod engine;
#[cfg(feature = "asp")]
mod own_rules;
pub mod programs;
mod request;
#[cfg(feature = "asp")]
mod syntax;
#[cfg(feature = "asp")]
mod terms;
#[cfg(feature = "asp")]
mod trial;

use std::cell::Cell;
use std::sync::Arc;

use crate::{InputError, SolveError};
pub use engine::Engine;
#[cfg(not(feature = "asp"))]
pub use engine::wait_at_exit;
#[cfg(not(feature = "asp"))]
use engine::{Trial, read_own_rules, run_trial};
pub use programs::Vocabulary;
pub use request::{Assumption, Atom, Ending, Request};
#[cfg(feature = "asp")]
pub use syntax::wait_at_exit;
#[cfg(feature = "asp")]
use {own_rules::read as read_own_rules, trial::Trial, trial::run as run_trial};

pub const IS_BUILT_IN: bool = cfg!(feature = "asp");

/// Fails in a build without clingo, which then leaves out all the code that follows the call.
#[inline(always)]
pub fn require() -> Result<(), SolveError> {
    if IS_BUILT_IN { Ok(()) } else { Err(SolveError::NoClingo) }
}

/// Hard rules in the user's own ASP.
#[derive(Clone, Debug)]
pub struct OwnRules {
    pub name: String,
    pub program: String,
    pub vocabulary: Vocabulary,
    trial: Arc<Trial>,
}

impl OwnRules {
    /// Reads the rules in `text`, which messages call `name`.
    pub fn read(name: &str, text: &str, vocabulary: Vocabulary) -> Result<Self, InputError> {
        let (program, trial) = read_own_rules(name, text, &vocabulary)?;
        Ok(Self { name: name.to_owned(), program, vocabulary, trial: trial.into() })
    }

    /// Tries the rules out. False if `goes_on` ended that early.
    pub fn validate(&self, goes_on: &dyn Fn() -> bool) -> Result<bool, SolveError> {
        run_trial(&self.trial, &self.name, &self.vocabulary, goes_on)
    }

    /// Whether these games, each as host, guest and round, are shown to meet the rules before `goes_on` ends that.
    pub fn accepts(
        &self,
        games: impl Iterator<Item = [usize; 3]>,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<bool, SolveError> {
        if !self.validate(goes_on)? {
            return Ok(false);
        }
        let facts = self.vocabulary.facts() + &programs::game_facts("game", games);
        let mut engine = Engine::ground(&[&facts, programs::TERMS, programs::VENUES_OF_GAMES, &self.program], &[])?;
        let is_accepted = Cell::new(false);
        let found = |_| {
            is_accepted.set(true);
            Ok(())
        };
        engine.solve(
            &Request { conflicts: u64::MAX, ..Request::default() },
            || goes_on() && !is_accepted.get(),
            found,
        )?;
        Ok(is_accepted.get())
    }
}
