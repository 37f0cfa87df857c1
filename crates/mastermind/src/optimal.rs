//! Trees of fewest guesses.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::guess::{Exact, Knowledge, Plan, Progress};
use search_core::{Limits, Outcome, Report};

use crate::Game;

const QUICK_BREADTH: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// What the quick search gets after the token is cancelled.
const QUICK_TIME: Duration = Duration::from_millis(200);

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
    /// Sets the most guesses that any secret may take.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses, ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the budget. When it ends, the result is the best tree known, and is not optimal. A search that is
    /// stopped before it has one takes up to a fifth of a second more to find some tree.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// The tree of fewest guesses in total. The counters leave out any quick search for a stopgap.
pub fn search(game: &Game, options: &Options, progress: impl Fn(Progress) + Sync) -> Report<Plan> {
    let start = Knowledge::new(game);
    let exact = || Exact::new(game).max_guesses(options.max_guesses).threads(options.threads);
    let deadline = options.limits.deadline();
    let quick = |limits| exact().breadth(QUICK_BREADTH).limits(limits).best(&start).outcome.solved();
    // A complete search has no tree until its first opener is settled, which is most of its work.
    let stopgap = deadline.time_left().and_then(|_| quick(Limits::none().until(&deadline)));
    let mut report = exact().limits(options.limits.clone().until(&deadline)).on_progress(&progress).best(&start);
    let (stopped, stopgap) = match &report.outcome {
        Outcome::Solved(plan) => (plan.stopped, stopgap.filter(|quick| quick.tree.total() < plan.tree.total())),
        Outcome::Stopped(stop) => (Some(*stop), stopgap.or_else(|| quick(Limits::none().timeout(QUICK_TIME)))),
        Outcome::Unsolvable => (None, None),
    };
    if let Some(mut plan) = stopgap {
        plan.stopped = stopped;
        report.outcome = Outcome::Solved(plan);
    }
    report
}
