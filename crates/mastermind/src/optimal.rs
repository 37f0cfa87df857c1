//! Optimal decision trees, which need the fewest guesses in total.

use std::num::NonZeroUsize;

use search_core::guess::{Exact, Knowledge, Plan, Progress};
use search_core::{Limits, Report};

use crate::game::Game;

/// The guesses per position of the search for a fallback tree. It is narrow so that it ends in a moment even in games
/// that the complete search cannot finish.
const FALLBACK_BREADTH: NonZeroUsize = NonZeroUsize::new(2).unwrap();

/// What to search for. By default: any number of guesses, on one thread, without limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    max_guesses: usize,
    threads: NonZeroUsize,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_guesses: usize::MAX, threads: NonZeroUsize::MIN, limits: Limits::none() }
    }
}

impl Options {
    /// Sets the maximum number of guesses that any secret may take.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses, ..self }
    }

    /// Sets the number of threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the limits. When one is reached, the result is the best tree known, and is not optimal. A search that is
    /// stopped before it has one takes up to a fifth of a second more to find some tree.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// Finds the tree with the fewest guesses in total, by branch and bound. Koyama and Lai (1993) first found it for the
/// classic game.
///
/// The counters leave out the search for a fallback tree.
///
/// ```
/// use mastermind::optimal::{self, Options};
/// use mastermind::{Game, Rules};
///
/// let game = Game::new(Rules::new(3, 4, true)?)?;
/// let plan = optimal::search(&game, &Options::default(), |_| ()).outcome.solved().unwrap();
/// assert_eq!((plan.tree.total(), plan.is_optimal), (206, true));
/// # Ok::<(), mastermind::InputError>(())
/// ```
pub fn search(game: &Game, options: &Options, progress: impl Fn(Progress) + Sync) -> Report<Plan> {
    search_dyn(game, options, &progress)
}

/// This is not generic, so that the search is compiled once, in this crate and at its level of optimisation.
fn search_dyn(game: &Game, options: &Options, progress: &(dyn Fn(Progress) + Sync)) -> Report<Plan> {
    Exact::new(game)
        .max_guesses(options.max_guesses)
        .threads(options.threads)
        .limits(options.limits.clone())
        .fallback(FALLBACK_BREADTH)
        .on_progress(progress)
        .best(&Knowledge::new(game))
}
