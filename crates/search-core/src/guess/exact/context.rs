//! What all the threads of one exact search share.

use std::num::NonZeroUsize;

use super::cache::Cache;
use crate::Limits;
use crate::guess::game::GuessingGame;
use crate::guess::knowledge::Knowledge;

/// More guesses than any tree needs. It also bounds the depth of the recursion.
pub const MAX_GUESSES: u32 = 250;

/// How far a search over all first guesses has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The first guesses that have been taken up.
    pub tried: usize,
    /// All that are worth trying.
    pub openers: usize,
}

pub struct Context<'a, G> {
    pub game: &'a G,
    pub max_guesses: u32,
    /// The beam width, or `None` in a complete search.
    pub breadth: Option<NonZeroUsize>,
    pub threads: NonZeroUsize,
    pub limits: Limits,
    pub progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub cache: Cache,
}

impl<'a, G: GuessingGame> Context<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            max_guesses: MAX_GUESSES,
            breadth: None,
            threads: NonZeroUsize::MIN,
            limits: Limits::none(),
            progress: None,
            cache: Cache::default(),
        }
    }

    pub fn guesses_left(&self, position: &Knowledge<'_, G>) -> u32 {
        self.max_guesses.saturating_sub(position.history().len().try_into().unwrap_or(u32::MAX))
    }
}
