//! Trees of fewest guesses: under one opener, or over all of them.

use std::num::NonZeroUsize;

use search_core::guess::{Code, Exact, Knowledge, Plan};
use search_core::{Deadline, Limits, Outcome, Shard};

use crate::Game;
pub use crate::journal::{Journal, Standing};

/// The breadth of the quick search that gives a stopped search something to show, and a survey its first bound.
const QUICK: NonZeroUsize = NonZeroUsize::new(12).unwrap();

/// What to search for. By default: any opener, six guesses, a complete search on one thread.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    opener: Option<Code>,
    pub(crate) max_guesses: u32,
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
    pub fn max_guesses(self, max_guesses: u32) -> Self {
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

    /// Sets the budget, at whose end the result is the best tree so far.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    fn exact<'a>(&self, game: &'a Game, deadline: &Deadline) -> Exact<'a, Game> {
        Exact::new(game).max_guesses(self.max_guesses).threads(self.threads).limits(self.limits.clone().until(deadline))
    }

    fn run(&self, exact: &Exact<'_, Game>, game: &Game) -> Outcome<Plan> {
        let start = Knowledge::new(game);
        self.opener.map_or_else(|| exact.best(&start), |opener| exact.after(&start, opener)).outcome
    }
}

/// The best tree. With no opener fixed, `progress` is told how many openers have been tried, and of
/// how many; on the real lists that takes minutes. [`survey`] splits and resumes it.
pub fn search(game: &Game, options: &Options, progress: impl Fn(usize, usize) + Sync) -> Outcome<Plan> {
    let deadline = options.limits.deadline();
    if let Some(breadth) = options.breadth {
        return options.run(&options.exact(game, &deadline).breadth(breadth).on_progress(&progress), game);
    }
    // A complete search has no tree to show until late, so one that may be cut short begins with a quick one.
    let may_be_cut = options.opener.is_none() || deadline.time_left().is_some();
    let quick =
        may_be_cut.then(|| options.run(&options.exact(game, &deadline).breadth(QUICK), game).solved()).flatten();
    match (options.run(&options.exact(game, &deadline).on_progress(&progress), game), quick) {
        (Outcome::Solved(plan), Some(quick)) if quick.tree.total() < plan.tree.total() => Outcome::Solved(quick),
        (Outcome::Stopped(_), Some(quick)) => Outcome::Solved(quick),
        (outcome, _) => outcome,
    }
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
    let scores: Vec<f64> =
        if openers.is_empty() { Vec::new() } else { search_core::guess::Greedy::MostParts.scores(&start) };
    openers.sort_by(|&a, &b| scores[a as usize].total_cmp(&scores[b as usize]));
    if openers.is_empty() {
        return Outcome::Solved(());
    }
    let quick =
        options.run(&options.exact(game, &deadline).breadth(QUICK), game).solved().map(|plan| plan.tree.total() as u32);
    let most = quick.into_iter().chain(journal.standing().best.map(|(_, total)| total)).min().unwrap_or(u32::MAX);
    let journal = std::sync::Mutex::new(journal);
    let visit = |opener, result| {
        record(&journal.lock().unwrap_or_else(std::sync::PoisonError::into_inner).note(opener, result))
    };
    options.exact(game, &deadline).survey(&start, &openers, most, visit).outcome
}

/// The tree of the best opener in `journal`, found again and checked. It is optimal only if the
/// journal rules out every other opener.
pub fn conclude(journal: &Journal<'_>, threads: NonZeroUsize) -> Outcome<Plan> {
    let standing = journal.standing();
    let Some((opener, total)) = standing.best else {
        return if standing.optimal { Outcome::Unsolvable } else { Outcome::Stopped(search_core::Stop::CostBound) };
    };
    let options = Options::default().opener(opener).max_guesses(journal.max_guesses).threads(threads);
    search(journal.game, &options, |_, _| ()).map(|mut plan| {
        plan.optimal &= standing.optimal && plan.tree.total() == total as usize;
        plan
    })
}
