//! Optimal decision trees, which need the fewest guesses in total: for one opener, or over all of them.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use search_core::guess::{Code, Exact, Greedy, GuessingGame, Knowledge, Plan, Progress};
use search_core::{Limits, Outcome, Report, Shard, Stop};

use crate::journal::Bound;
pub use crate::journal::{Journal, Standing};
use crate::rules::{Game, STANDARD_GUESSES};

/// The guesses per position of the quick search, which gives a stopped search its fallback tree and a survey its
/// first upper bound. A wider search finds better trees, but must still end in a moment on the real lists.
pub(crate) const QUICK_BREADTH: NonZeroUsize = NonZeroUsize::new(12).unwrap();
/// The time that [`conclude`] gets when its limits have already run out. With the fallback search after it, this
/// stays within the half second in which a command must end.
const TREE_TIME_AFTER_STOP: Duration = Duration::from_millis(250);
/// With more pairs of an answer and a guess than this, a proof over all openers takes longer than some seconds.
const MAX_PAIRS_FOR_SHORT_PROOF: usize = 10_000_000;

/// What to search for. By default: any opener, six guesses, a complete search on one thread.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) opener: Option<Code>,
    pub(crate) max_guesses: usize,
    breadth: Option<NonZeroUsize>,
    threads: NonZeroUsize,
    limits: Limits,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opener: None,
            max_guesses: STANDARD_GUESSES,
            breadth: None,
            threads: NonZeroUsize::MIN,
            limits: Limits::none(),
        }
    }
}

impl Options {
    /// Fixes the first guess.
    pub fn opener(self, opener: Code) -> Self {
        Self { opener: Some(opener), ..self }
    }

    /// Sets the maximum number of guesses that any answer may take.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses, ..self }
    }

    /// Tries only this many of the most promising guesses in each position. That is quick, but proves nothing.
    pub fn breadth(self, breadth: NonZeroUsize) -> Self {
        Self { breadth: Some(breadth), ..self }
    }

    /// Sets the number of threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the limits. When one is reached, the result is the best tree so far. A search that has no tree by then
    /// takes up to a fifth of a second more to find one.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Whether this search is a proof over all openers that takes minutes or more, and so deserves a warning.
    pub fn is_long(&self, game: &Game) -> bool {
        let pairs = game.answers().len().saturating_mul(game.code_count() as usize);
        self.opener.is_none() && self.breadth.is_none() && pairs > MAX_PAIRS_FOR_SHORT_PROOF
    }
}

/// Finds the optimal tree by branch and bound.
///
/// With no opener fixed, that takes minutes on the real lists, and `progress` is told how far it has got.
/// [`survey`] does the same work in parts that can be resumed. The counters leave out the search for a fallback tree.
///
/// ```
/// use wordle::optimal::{self, Options};
/// use wordle::{Accents, Game, WordList};
///
/// let answers = WordList::read("batch\ncatch\nlatch\nmatch\npatch", None, Accents::Distinct)?;
/// let game = Game::new(&answers, &WordList::read("clamp", None, Accents::Distinct)?)?;
/// let plan = optimal::search(&game, &Options::default(), |_| ()).outcome.solved().unwrap();
/// assert_eq!((game.word(plan.tree.opener()), plan.tree.total(), plan.is_optimal), ("clamp", 10, true));
/// # Ok::<(), wordle::InputError>(())
/// ```
pub fn search(game: &Game, options: &Options, progress: impl Fn(Progress) + Sync) -> Report<Plan> {
    let exact = Exact::new(game)
        .max_guesses(options.max_guesses)
        .threads(options.threads)
        .limits(options.limits.clone())
        .on_progress(&progress);
    let exact = match options.breadth {
        Some(breadth) => exact.breadth(breadth),
        None => exact.fallback(QUICK_BREADTH),
    };
    let start = Knowledge::new(game);
    match options.opener {
        Some(opener) => exact.after(&start, opener),
        None => exact.best(&start),
    }
}

/// Settles the openers of `shard` that are not in `journal` yet, the most promising first. As each is settled,
/// `record` is given a line for the journal's file.
///
/// An opener that cannot match the best so far only gets a lower bound, which is far quicker than finding its total.
/// The outcome is solved once the whole shard is in the journal. Of `options`, only the threads and the limits are
/// used; the guess limit is the journal's.
///
/// ```
/// use wordle::optimal::{self, Journal, Options};
/// use wordle::{Accents, Game, WordList};
///
/// let words = WordList::read("batch\ncatch\ncrane", None, Accents::Distinct)?;
/// let game = Game::new(&words, &words)?;
/// let mut journal = Journal::new(&game, 6);
/// for shard in ["1/2", "2/2"] {
///     let _ = optimal::survey(&mut journal, shard.parse()?, &Options::default(), |line| println!("{line}"));
/// }
/// assert!(optimal::conclude(&journal, &Options::default()).solved().unwrap().is_optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn survey(journal: &mut Journal<'_>, shard: Shard, options: &Options, record: impl Fn(&str) + Sync) -> Outcome<()> {
    let game = journal.game;
    let max_guesses = journal.max_guesses;
    let deadline = options.limits.deadline();
    let exact = || {
        let limits = options.limits.clone().until(&deadline);
        Exact::new(game).max_guesses(max_guesses).threads(options.threads).limits(limits)
    };
    let mut openers = journal.missing(shard);
    if openers.is_empty() {
        return Outcome::Solved(());
    }
    let start = Knowledge::new(game);
    let scores = Greedy::MostParts.scores(&start.clone().until(&deadline));
    openers.sort_by(|&a, &b| scores[a as usize].total_cmp(&scores[b as usize]));

    let quick_plan = exact().breadth(QUICK_BREADTH).best(&start).outcome.solved();
    let quick_total = quick_plan.map_or(usize::MAX, |plan| plan.tree.total());
    let journal_total = journal.standing().best.map_or(usize::MAX, |(_, total)| total);
    let journal = Mutex::new(journal);
    let visit = |opener, result: Result<usize, usize>| {
        // The lock is held while the line is recorded, so that the lines of two threads cannot interleave.
        let mut journal = journal.lock().unwrap_or_else(PoisonError::into_inner);
        record(&journal.record(opener, result.map_or_else(Bound::Over, Bound::Exact)));
    };
    exact().survey(&start, &openers, quick_total.min(journal_total), visit).outcome
}

/// The tree of the best opener in `journal`. A journal holds only totals, so the tree is found again, and checked.
///
/// The plan is optimal only if the journal rules out every other opener. Until then it is marked as stopped by
/// [`Stop::CostBound`]. Of `options`, only the threads and the limits are used. If the limits have already run out, as
/// after a stopped [`survey`], the search gets a quarter of a second.
pub fn conclude(journal: &Journal<'_>, options: &Options) -> Outcome<Plan> {
    let standing = journal.standing();
    let Some((opener, total)) = standing.best else {
        return if standing.is_optimal { Outcome::Unsolvable } else { Outcome::Stopped(Stop::CostBound) };
    };
    let limits = match options.limits.deadline().reached() {
        Some(_) => Limits::none().timeout(TREE_TIME_AFTER_STOP),
        None => options.limits.clone(),
    };
    let options =
        Options::default().opener(opener).max_guesses(journal.max_guesses).threads(options.threads).limits(limits);
    search(journal.game, &options, |_| ()).outcome.map(|mut plan| {
        plan.is_optimal &= standing.is_optimal && plan.tree.total() == total;
        if !plan.is_optimal {
            plan.stopped.get_or_insert(Stop::CostBound);
        }
        plan
    })
}
