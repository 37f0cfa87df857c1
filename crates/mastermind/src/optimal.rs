//! Trees of fewest guesses.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::guess::{Exact, Knowledge, Plan};
use search_core::{Limits, Outcome};

use crate::Game;

const QUICK_BREADTH: NonZeroUsize = NonZeroUsize::new(2).unwrap();
const QUICK_TIME: Duration = Duration::from_secs(1);

/// What to search for. By default: any number of guesses, on one thread, without limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    max_guesses: u32,
    threads: NonZeroUsize,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_guesses: u32::MAX, threads: NonZeroUsize::MIN, limits: Limits::none() }
    }
}

impl Options {
    /// Sets the most guesses that any secret may take.
    pub fn max_guesses(self, max_guesses: u32) -> Self {
        Self { max_guesses, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the budget. When it ends, the result is the best tree known, or one from up to a second more
    /// of quick search, and is not optimal.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// The tree of fewest guesses in total. `progress` is told how many openers have been tried, and of how many.
pub fn search(game: &Game, options: &Options, progress: impl Fn(usize, usize) + Sync) -> Outcome<Plan> {
    let start = Knowledge::new(game);
    let exact = || Exact::new(game).max_guesses(options.max_guesses).threads(options.threads);
    match exact().limits(options.limits.clone()).on_progress(&progress).best(&start).outcome {
        // A complete search has no tree until its first opener is settled, which is most of its work.
        Outcome::Stopped(stop) => {
            let quick = exact().breadth(QUICK_BREADTH).limits(Limits::none().timeout(QUICK_TIME)).best(&start).outcome;
            quick.solved().map_or(Outcome::Stopped(stop), Outcome::Solved)
        }
        outcome => outcome,
    }
}
