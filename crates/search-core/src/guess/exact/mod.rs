//! The optimal decision tree: the one with the fewest guesses summed over all secrets.
//!
//! This is depth-first branch and bound with memoisation, as Koyama and Lai (1993) used for Mastermind and Selby
//! (2022) for Wordle. `worker` has the recursion, `bounds` its lower bounds, and `scan` the vectorised partitioning.

mod bounds;
mod cache;
mod context;
mod extract;
mod parallel;
mod queue;
mod scan;
mod worker;

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::game::{Code, GuessingGame};
use super::knowledge::Knowledge;
use super::matrix::with_element_type;
use super::tree::Tree;
use crate::{Deadline, Limits, Outcome, Report, Stats, Stop};
use cache::Cache;
pub use context::Progress;
use context::{Context, MAX_GUESSES};

/// The time for a fallback tree after a stop, well within the half second in which a command must end.
const FALLBACK_TIME: Duration = Duration::from_millis(200);
/// Up to this many pairs of a candidate and a guess, that time is enough, and the fallback can wait for a stop.
const MAX_PAIRS_AFTER_STOP: usize = 10_000_000;

/// A tree that has passed [`Tree::check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The guesses from the position that was asked about.
    pub tree: Tree,
    /// Whether it is proved that no such tree has a lower total.
    pub is_optimal: bool,
    /// Why not, if it is not.
    pub stopped: Option<Stop>,
}

/// A branch-and-bound search for the tree with the fewest guesses summed over all secrets.
///
/// It memoises positions from one call to the next, in up to 280 MB. Each thread also holds a matrix of the feedback
/// from its position's candidates to every legal guess, and the search stops with [`Stop::Memory`] if one such
/// matrix would pass 1 GiB. [The module](super) has an example.
///
/// Of its [`Stats`], `expanded` counts the positions whose guesses are enumerated, `evaluated` those that are only
/// scanned for a lower bound, and `generated` the guesses that are evaluated.
#[must_use]
pub struct Exact<'a, G> {
    context: Context<'a, G>,
    fallback_breadth: Option<NonZeroUsize>,
}

impl<'a, G: GuessingGame> Exact<'a, G> {
    /// A complete search on one thread, without limits, for games of up to 250 guesses.
    pub fn new(game: &'a G) -> Self {
        Self { context: Context::new(game), fallback_breadth: None }
    }

    /// Allows a game this many guesses, counting those in a position's history.
    pub fn max_guesses(mut self, max_guesses: usize) -> Self {
        self.context.max_guesses = max_guesses.min(MAX_GUESSES as usize) as u32;
        self
    }

    /// Makes it a beam search, which tries only this many of the most promising guesses in each position. That is much quicker, and
    /// proves nothing: no plan is optimal, and finding none is [`Stop::BeamWidth`].
    pub fn breadth(mut self, breadth: NonZeroUsize) -> Self {
        self.context.breadth = Some(breadth);
        self.context.cache = Cache::default();
        self
    }

    /// Makes the search an anytime one: if it is stopped, it falls back on the tree of a quick search of this
    /// [`breadth`](Self::breadth). A complete search has no tree of its own until most of its work is done.
    ///
    /// The quick search may go on for a fifth of a second after a stop. Its work is not in the [`Stats`].
    pub fn fallback(self, breadth: NonZeroUsize) -> Self {
        Self { fallback_breadth: Some(breadth), ..self }
    }

    /// Sets the threads. With several, the total is the same but the tree may differ from run to run.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.context.threads = threads;
        self
    }

    /// Sets the time limit, the token and the expansions of each call; each thread may make that many.
    /// A stopped search gives its best tree so far, if it has one.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.context.limits = limits;
        self
    }

    /// Tells `progress` how far [`best`](Self::best) has got.
    pub fn on_progress(mut self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.context.progress = Some(progress);
        self
    }

    /// The best tree from `position`, which must be of this search's game.
    ///
    /// # Panics
    /// If the game breaks the conditions of [`GuessingGame`], so that the tree fails its check.
    pub fn best(&self, position: &Knowledge<'_, G>) -> Report<Plan> {
        self.plan(position, None, std::slice::from_ref(position))
    }

    /// The best tree from `position` that begins with `guess`; unsolvable if that is not legal.
    ///
    /// # Panics
    /// As [`best`](Self::best).
    pub fn after(&self, position: &Knowledge<'_, G>, guess: Code) -> Report<Plan> {
        if self.context.guesses_left(position) == 0 || position.legal().binary_search(&guess).is_err() {
            return Report::new(Outcome::Unsolvable, Stats::default());
        }
        let mut groups = position.split(guess);
        groups.retain(|(_, group)| *group != [guess]);
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.len()));
        let branches: Vec<_> =
            groups.iter().map(|(feedback, group)| position.branch(guess, *feedback, group)).collect();
        self.plan(position, Some(guess), &branches)
    }

    /// Asks of each of `guesses` only whether its total is `most` or less, which is far quicker than
    /// finding every total; `most` falls to the best total as it goes. Each result goes to `visit`
    /// as soon as it is known: `Ok` with the total, or `Err` with a number that the total exceeds.
    ///
    /// The outcome is solved when every guess has had its result.
    pub fn survey(
        &self,
        position: &Knowledge<'_, G>,
        guesses: &[Code],
        most: usize,
        visit: impl Fn(Code, Result<usize, usize>) + Sync,
    ) -> Report<()> {
        let most = most.try_into().unwrap_or(u32::MAX);
        with_element_type!(self.context.game, parallel::survey(&self.context, position, guesses, most, &visit))
    }

    fn plan(&self, position: &Knowledge<'_, G>, first: Option<Code>, branches: &[Knowledge<'_, G>]) -> Report<Plan> {
        let deadline = self.context.limits.deadline();
        let Some(breadth) = self.fallback_breadth.filter(|_| self.context.breadth.is_none()) else {
            return self.search(position, first, branches, &deadline);
        };
        let quick = Self::new(self.context.game)
            .max_guesses(self.context.max_guesses as usize)
            .threads(self.context.threads)
            .breadth(breadth);
        let quick_plan = |deadline: &Deadline| quick.search(position, first, branches, deadline).outcome.solved();
        // Where a stop is likely, the quick search comes first, so that it has all the time that it needs.
        let is_large = position.candidates().len().saturating_mul(position.legal().len()) > MAX_PAIRS_AFTER_STOP;
        let limits = &self.context.limits;
        let expects_stop = limits.timeout.is_some() || (limits.token.is_some() && first.is_none() && is_large);
        let early = expects_stop.then(|| quick_plan(&deadline)).flatten();
        let mut report = self.search(position, first, branches, &deadline);
        let (stopped, fallback) = match &report.outcome {
            Outcome::Solved(plan) => (plan.stopped, early.filter(|quick| quick.tree.total() < plan.tree.total())),
            Outcome::Stopped(stop) => {
                (Some(*stop), early.or_else(|| quick_plan(&Limits::none().timeout(FALLBACK_TIME).deadline())))
            }
            Outcome::Unsolvable => (None, None),
        };
        if let Some(plan) = fallback {
            report.outcome = Outcome::Solved(Plan { stopped, ..plan });
        }
        report
    }

    /// Solves `branches`, which are the positions after the `first` guess or else `position` itself.
    fn search(
        &self,
        position: &Knowledge<'_, G>,
        first: Option<Code>,
        branches: &[Knowledge<'_, G>],
        deadline: &Deadline,
    ) -> Report<Plan> {
        let (results, stats) =
            with_element_type!(self.context.game, parallel::solve(&self.context, branches, deadline));
        if results.contains(&Outcome::Unsolvable) {
            return Report::new(Outcome::Unsolvable, stats);
        }
        let mut paths: Vec<Vec<Code>> =
            first.filter(|&guess| position.is_candidate(guess)).map(|guess| vec![guess]).into_iter().collect();
        let mut stopped = self.context.breadth.map(|_| Stop::BeamWidth);
        for result in results {
            match result {
                Outcome::Solved((below, stop)) => {
                    paths.extend(below.into_iter().map(|path| first.into_iter().chain(path).collect()));
                    stopped = stop.or(stopped);
                }
                other => return Report::new(other.map(|_| unreachable!("it is not solved")), stats),
            }
        }
        let tree = Tree::new(paths).expect("a position has a candidate");
        if let Err(error) = tree.check(position, self.context.guesses_left(position) as usize) {
            panic!("the tree fails its check, so the game's methods disagree with each other: {error}");
        }
        Report::new(Outcome::Solved(Plan { tree, is_optimal: stopped.is_none(), stopped }), stats)
    }
}

impl<G> fmt::Debug for Exact<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exact")
            .field("max_guesses", &self.context.max_guesses)
            .field("breadth", &self.context.breadth)
            .finish_non_exhaustive()
    }
}
