//! Trees of fewest guesses: under one opener, or over all of them.

use std::num::NonZeroUsize;
use std::time::Duration;

use search_core::guess::{Code, Exact, Knowledge, Plan, Progress};
use search_core::{Deadline, Limits, Outcome, Report, Shard, Stop};

use crate::Game;
pub use crate::journal::{Journal, Standing};

/// The breadth of the quick search that gives a stopped search something to show, and a survey its first bound.
const QUICK: NonZeroUsize = NonZeroUsize::new(12).unwrap();
/// What the quick search gets after the token is cancelled.
const QUICK_TIME: Duration = Duration::from_millis(200);

/// What to search for. By default: any opener, six guesses, a complete search on one thread.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    opener: Option<Code>,
    pub(crate) max_guesses: usize,
    breadth: Option<NonZeroUsize>,
    threads: NonZeroUsize,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self { opener: None, max_guesses: 6, breadth: None, threads: NonZeroUsize::MIN, limits: Limits::none() }
    }
}

impl Options {
    /// Fixes the first guess.
    pub fn opener(self, opener: Code) -> Self {
        Self { opener: Some(opener), ..self }
    }

    /// Sets the most guesses that any answer may take.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses, ..self }
    }

    /// Tries only this many of the likeliest guesses in each position, which proves nothing.
    pub fn breadth(self, breadth: NonZeroUsize) -> Self {
        Self { breadth: Some(breadth), ..self }
    }

    /// Sets the threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the budget, at whose end the result is the best tree so far. A search that is cancelled
    /// before it has one takes up to a fifth of a second more to find some tree.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    fn exact<'a>(&self, game: &'a Game, deadline: &Deadline) -> Exact<'a, Game> {
        Exact::new(game).max_guesses(self.max_guesses).threads(self.threads).limits(self.limits.clone().until(deadline))
    }

    fn run(&self, exact: &Exact<'_, Game>, game: &Game) -> Report<Plan> {
        let start = Knowledge::new(game);
        self.opener.map_or_else(|| exact.best(&start), |opener| exact.after(&start, opener))
    }
}

/// The best tree. With no opener fixed, that takes minutes on the real lists, and `progress` is told how far
/// it has got; [`survey`] splits and resumes it. The counters leave out any quick search for a stopgap.
pub fn search(game: &Game, options: &Options, progress: impl Fn(Progress) + Sync) -> Report<Plan> {
    let deadline = options.limits.deadline();
    if let Some(breadth) = options.breadth {
        return options.run(&options.exact(game, &deadline).breadth(breadth).on_progress(&progress), game);
    }
    // A complete search has no tree to show until late, so one that is likely to be cut short begins with a quick one.
    let quick = |deadline: &Deadline| options.run(&options.exact(game, deadline).breadth(QUICK), game).outcome.solved();
    let is_quick_first = options.opener.is_none() || deadline.time_left().is_some();
    let stopgap = is_quick_first.then(|| quick(&deadline)).flatten();
    let mut report = options.run(&options.exact(game, &deadline).on_progress(&progress), game);
    let (stopped, stopgap) = match &report.outcome {
        Outcome::Solved(plan) => (plan.stopped, stopgap.filter(|quick| quick.tree.total() < plan.tree.total())),
        Outcome::Stopped(Stop::Cancelled) => {
            (Some(Stop::Cancelled), stopgap.or_else(|| quick(&Limits::none().timeout(QUICK_TIME).deadline())))
        }
        Outcome::Stopped(stop) => (Some(*stop), stopgap),
        Outcome::Unsolvable => (None, None),
    };
    if let Some(mut plan) = stopgap {
        plan.stopped = stopped;
        report.outcome = Outcome::Solved(plan);
    }
    report
}

/// Goes through the openers of `shard` that `journal` lacks, likeliest first, and passes `record` a
/// line for the journal's file as each is settled. An opener that cannot match the best so far is
/// only proved worse, which is far quicker than finding its total.
///
/// The outcome is solved once the whole shard is in the journal. The opener and `breadth` of `options`
/// are not used, and its guess limit is the journal's.
pub fn survey(journal: &mut Journal<'_>, shard: Shard, options: &Options, record: impl Fn(&str) + Sync) -> Outcome<()> {
    let (game, deadline) = (journal.game, options.limits.deadline());
    let (start, options) = (
        Knowledge::new(game),
        Options { opener: None, breadth: None, max_guesses: journal.max_guesses, ..options.clone() },
    );
    let mut openers = journal.missing(shard);
    let scores: Vec<f64> = if openers.is_empty() {
        Vec::new()
    } else {
        search_core::guess::Greedy::MostParts.scores(&start.clone().until(&deadline))
    };
    openers.sort_by(|&a, &b| scores[a as usize].total_cmp(&scores[b as usize]));
    if openers.is_empty() {
        return Outcome::Solved(());
    }
    let quick = options
        .run(&options.exact(game, &deadline).breadth(QUICK), game)
        .outcome
        .solved()
        .map(|plan| plan.tree.total());
    let most = quick.into_iter().chain(journal.standing().best.map(|(_, total)| total)).min().unwrap_or(usize::MAX);
    let journal = std::sync::Mutex::new(journal);
    let visit = |opener, result| {
        record(&journal.lock().unwrap_or_else(std::sync::PoisonError::into_inner).note(opener, result))
    };
    options.exact(game, &deadline).survey(&start, &openers, most, visit).outcome
}

/// The tree of the best opener in `journal`, found again and checked. It is optimal only if the
/// journal rules out every other opener, and until then is stopped by [`Stop::CostBound`], since a survey
/// only bounds most totals. Of `options`, it uses the threads and the limits.
pub fn conclude(journal: &Journal<'_>, options: &Options) -> Outcome<Plan> {
    let standing = journal.standing();
    let Some((opener, total)) = standing.best else {
        return if standing.is_optimal { Outcome::Unsolvable } else { Outcome::Stopped(Stop::CostBound) };
    };
    let options = Options { opener: Some(opener), breadth: None, max_guesses: journal.max_guesses, ..options.clone() };
    search(journal.game, &options, |_| ()).outcome.map(|mut plan| {
        plan.is_optimal &= standing.is_optimal && plan.tree.total() == total;
        plan.stopped = plan.stopped.or((!plan.is_optimal).then_some(Stop::CostBound));
        plan
    })
}
