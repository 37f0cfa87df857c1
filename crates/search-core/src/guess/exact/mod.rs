//! The search for the tree of fewest guesses.

mod cache;
mod choices;
mod scan;
mod table;
mod team;
mod worker;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::{Code, GuessingGame, Knowledge, Tree};
use crate::threads::on_threads;
use crate::{Deadline, Limits, Outcome, Report, Stats, Stop};
use cache::Cache;
use table::{Cell, Table};
use worker::{MOST_GUESSES, NEVER, Position, Worker};

/// The time for a fallback tree after a stop, well within the half second in which a command must end.
const FALLBACK_TIME: Duration = Duration::from_millis(200);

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

/// How far a search over all first guesses has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The first guesses that have been taken up.
    pub tried: usize,
    /// All that are worth trying.
    pub openers: usize,
}

/// A branch-and-bound search for the tree with the fewest guesses summed over all secrets.
///
/// It remembers positions from one call to the next, in up to 280 MB. It also holds the feedback of
/// the candidates of each position that a thread is solving, to every legal guess, and stops with
/// [`Stop::Memory`] if one such table would pass 1 GiB.
///
/// Of its [`Stats`], `expanded` counts the positions whose guesses are all looked over, `evaluated` those
/// that are only scanned for a bound, and `generated` the guesses that are priced.
#[must_use]
pub struct Exact<'a, G> {
    game: &'a G,
    max_guesses: u32,
    breadth: Option<NonZeroUsize>,
    fallback_breadth: Option<NonZeroUsize>,
    threads: NonZeroUsize,
    limits: Limits,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    cache: Cache,
}

/// Calls a function that is generic over the narrowest cell for the game's feedback.
macro_rules! with_cell {
    ($game:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $game.feedback_count() {
            ..=0x100 => $($function)::+::<_, u8>($($argument),*),
            0x101..=0x1_0000 => $($function)::+::<_, u16>($($argument),*),
            _ => $($function)::+::<_, u32>($($argument),*),
        }
    };
}

impl<'a, G: GuessingGame> Exact<'a, G> {
    /// A complete search on one thread, without limits, for games of up to 250 guesses.
    pub fn new(game: &'a G) -> Self {
        let (threads, limits) = (NonZeroUsize::MIN, Limits::none());
        Self {
            game,
            max_guesses: MOST_GUESSES,
            breadth: None,
            fallback_breadth: None,
            threads,
            limits,
            progress: None,
            cache: Cache::default(),
        }
    }

    /// Allows a game this many guesses, counting those in a position's history.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses: max_guesses.min(MOST_GUESSES as usize) as u32, ..self }
    }

    /// Tries only this many of the likeliest guesses in each position. That is much quicker, and
    /// proves nothing: no plan is optimal, and finding none is [`Stop::BeamWidth`].
    pub fn breadth(self, breadth: NonZeroUsize) -> Self {
        Self { breadth: Some(breadth), cache: Cache::default(), ..self }
    }

    /// Makes the search an anytime one: if it is stopped, it falls back on the tree of a quick search of this
    /// [`breadth`](Self::breadth). A complete search has no tree of its own until most of its work is done.
    ///
    /// The quick search may go on for a fifth of a second after a stop. Its work is not in the [`Stats`].
    pub fn fallback(self, breadth: NonZeroUsize) -> Self {
        Self { fallback_breadth: Some(breadth), ..self }
    }

    /// Sets the threads. With several, the total is the same but the tree may differ from run to run.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the time limit, the token and the expansions of each call; each thread may make that many.
    /// A stopped search gives its best tree so far, if it has one.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Tells `progress` how far [`best`](Self::best) has got.
    pub fn on_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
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
        if self.guesses_left(position) == 0 || position.legal().binary_search(&guess).is_err() {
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
        with_cell!(self.game, survey(self, position, guesses, most, &visit))
    }

    fn plan(&self, position: &Knowledge<'_, G>, first: Option<Code>, branches: &[Knowledge<'_, G>]) -> Report<Plan> {
        let deadline = self.limits.deadline();
        let Some(breadth) = self.fallback_breadth.filter(|_| self.breadth.is_none()) else {
            return self.search(position, first, branches, &deadline);
        };
        let quick = Self::new(self.game).max_guesses(self.max_guesses as usize).threads(self.threads).breadth(breadth);
        let quick_plan = |deadline: &Deadline| quick.search(position, first, branches, deadline).outcome.solved();
        // Where a stop is likely, the quick search comes first, so that it has all the time that it needs.
        let expects_stop = self.limits.timeout.is_some() || (self.limits.token.is_some() && first.is_none());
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
        let (results, stats) = with_cell!(self.game, team::solve(self, branches, deadline));
        if results.contains(&Outcome::Unsolvable) {
            return Report::new(Outcome::Unsolvable, stats);
        }
        let mut paths: Vec<Vec<Code>> =
            first.filter(|&guess| position.is_candidate(guess)).map(|guess| vec![guess]).into_iter().collect();
        let mut stopped = self.breadth.map(|_| Stop::BeamWidth);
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
        if let Err(error) = tree.check(position, self.guesses_left(position) as usize) {
            panic!("the tree fails its check, so the game's methods disagree with each other: {error}");
        }
        Report::new(Outcome::Solved(Plan { tree, is_optimal: stopped.is_none(), stopped }), stats)
    }

    fn guesses_left(&self, position: &Knowledge<'_, G>) -> u32 {
        self.max_guesses.saturating_sub(position.history().len().try_into().unwrap_or(u32::MAX))
    }
}

fn survey<G: GuessingGame, T: Cell>(
    exact: &Exact<'_, G>,
    start: &Knowledge<'_, G>,
    guesses: &[Code],
    most: u32,
    visit: &(dyn Fn(Code, Result<usize, usize>) + Sync),
) -> Report<()> {
    let deadline = exact.limits.deadline();
    let meter = crate::meter::Meter::new(exact.limits.clone(), &Stats::default());
    let table = match Table::<T>::new(exact.game, start.candidates().to_vec(), start.legal().to_vec(), &meter) {
        Ok(table) => table,
        Err(stop) => return Report::new(Outcome::Stopped(stop), Stats::default()),
    };
    let position = Position { table: &table, set: &table.all_rows(), left: exact.guesses_left(start) };
    let (next, to_beat) = (AtomicUsize::new(0), AtomicU32::new(most.saturating_add(1)));
    let work = |worker: &mut Worker<'_, G, T>| -> Result<(), Stop> {
        while let Some(&guess) = guesses.get(next.fetch_add(1, Relaxed)) {
            let bar = to_beat.load(Relaxed);
            let column = table.guesses.binary_search(&guess).ok().filter(|_| position.left > 0);
            let total = column.map_or(Ok(NEVER), |column| worker.price(position, column as u32, bar))?;
            to_beat.fetch_min(total.saturating_add(1), Relaxed);
            visit(guess, if total < bar { Ok(total as usize) } else { Err(total as usize - 1) });
        }
        Ok(())
    };
    let ends = on_threads(exact.threads.get(), || {
        let mut worker = Worker::new(exact, exact.limits.clone().until(&deadline));
        worker.stand_at(start);
        (work(&mut worker).err(), worker.stats)
    });
    let stop = ends.iter().find_map(|&(stop, _)| stop).or(exact.breadth.map(|_| Stop::BeamWidth));
    Report::new(stop.map_or(Outcome::Solved(()), Outcome::Stopped), sum(ends.into_iter().map(|(_, stats)| stats)))
}

fn sum(all: impl IntoIterator<Item = Stats>) -> Stats {
    all.into_iter().fold(Stats { iterations: 1, ..Stats::default() }, |sum, stats| Stats {
        expanded: sum.expanded + stats.expanded,
        generated: sum.generated + stats.generated,
        evaluated: sum.evaluated + stats.evaluated,
        ..sum
    })
}

impl<G> fmt::Debug for Exact<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exact")
            .field("max_guesses", &self.max_guesses)
            .field("breadth", &self.breadth)
            .finish_non_exhaustive()
    }
}
