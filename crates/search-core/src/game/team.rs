//! Several threads on one search, by Young Brothers Wait.
//!
//! Once the first move of a node has failed to refute it, the others will probably all be needed, so
//! its thread offers them to any that is idle. A refutation calls off whoever is still at work below the
//! node. A thread that waits for its helpers helps them in turn, and nobody else, so that it is free as
//! soon as they are.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{hint, iter, thread};

use super::node::{Best, Common, Nodes, Place, Window};
use super::{Budget, Evaluator, Game};
use crate::Stop;
use crate::threads::with_helpers;

/// An idle thread spins this often, then yields until the second count, and then takes naps.
const PATIENCE: (u32, u32) = (200, 2000);
const NAP: Duration = Duration::from_micros(50);

/// A panic elsewhere ends the search anyway, and leaves nothing half written.
#[inline(always)]
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A shared node's place among the others.
#[derive(Debug)]
pub struct Branch {
    is_closed: AtomicBool,
    parent: Option<Arc<Branch>>,
}

impl Branch {
    fn ancestry(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |branch| branch.parent.as_deref())
    }

    pub fn is_needless(&self) -> bool {
        self.ancestry().any(|branch| branch.is_closed.load(Ordering::Relaxed))
    }
}

/// A node whose remaining moves any thread may take.
struct Split<G: Game> {
    state: G::State,
    place: Place,
    window: Window,
    caution: u8,
    is_generous: bool,
    branch: Arc<Branch>,
    moves: Vec<G::Move>,
    taken: AtomicUsize,
    /// The moves that have been searched and did not refute.
    finished: AtomicUsize,
    helpers: AtomicUsize,
    /// The best so far, and what stopped the search of some move.
    outcome: Mutex<(Best<G::Move>, Option<Stop>)>,
}

pub struct Team<G: Game> {
    offers: Mutex<Vec<Arc<Split<G>>>>,
    /// Counts the offers ever made, so that idle threads need not take the lock.
    news: AtomicU64,
    is_over: AtomicBool,
}

/// Starts a thread for each evaluator, and calls the root's search meanwhile.
pub type Launch<G, E> = for<'a> fn(&'a Common<'a, G>, &'a mut [E], &Budget, &mut dyn FnMut());

pub fn launch<'a, G, E>(common: &'a Common<'a, G>, evaluators: &'a mut [E], budget: &Budget, root: &mut dyn FnMut())
where
    G: Game<State: Send + Sync, Move: Send + Sync, Key: Send> + Sync,
    E: Evaluator<G> + Send,
{
    let Some(team) = common.team else { return root() };
    let helpers = evaluators.iter_mut().map(|evaluator| {
        let budget = budget.shared();
        move || {
            let _dismissal = Dismissal(&team.is_over);
            Nodes::new(common, evaluator, budget).help(team, None);
        }
    });
    with_helpers(helpers, || {
        let _dismissal = Dismissal(&team.is_over);
        root();
    });
}

/// Ends all waiting when a thread ends, even by a panic in the game's code.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<G: Game> Team<G> {
    pub fn new() -> Self {
        Self { offers: Mutex::default(), news: AtomicU64::new(0), is_over: AtomicBool::new(false) }
    }

    /// Joins the best offer `below` a node. Where two moves have failed, help is less often wasted than
    /// where one has, and a deep node keeps a helper busy for longer.
    fn join(&self, below: Option<&Split<G>>) -> Option<Arc<Split<G>>> {
        let offers = lock(&self.offers);
        let is_open = |split: &&Arc<Split<G>>| {
            split.taken.load(Ordering::Relaxed) < split.moves.len()
                && below.is_none_or(|top| split.branch.ancestry().any(|branch| std::ptr::eq(branch, &*top.branch)))
                && !split.branch.is_needless()
        };
        let merit =
            |split: &&Arc<Split<G>>| split.place.depth + 4 * split.finished.load(Ordering::Relaxed).min(2) as u32;
        let split = offers.iter().filter(is_open).max_by_key(merit)?;
        split.helpers.fetch_add(1, Ordering::Relaxed);
        Some(split.clone())
    }
}

impl<G: Game, E: Evaluator<G>> Nodes<'_, G, E> {
    /// Searches the moves that are on the stack from `from` on, with whoever comes to help.
    #[inline(never)]
    pub fn share(
        &mut self,
        team: &Team<G>,
        state: &G::State,
        place: Place,
        window: Window,
        from: usize,
        best: Best<G::Move>,
    ) -> Result<Best<G::Move>, Stop> {
        let split = Arc::new(Split {
            state: state.clone(),
            place,
            window,
            caution: self.caution,
            is_generous: self.budget.is_generous,
            branch: Arc::new(Branch { is_closed: AtomicBool::new(false), parent: self.budget.branch.clone() }),
            moves: self.stack[from..].to_vec(),
            taken: AtomicUsize::new(1),
            finished: AtomicUsize::new(0),
            helpers: AtomicUsize::new(0),
            outcome: Mutex::new((best, None)),
        });
        lock(&team.offers).push(split.clone());
        team.news.fetch_add(1, Ordering::Release);
        self.work_for(&split, 0);
        lock(&team.offers).retain(|offer| !Arc::ptr_eq(offer, &split));
        self.help(team, Some(&split));
        match *lock(&split.outcome) {
            // A helper has panicked, which the scope of the threads will pass on.
            _ if team.is_over.load(Ordering::Relaxed) => Err(Stop::Cancelled),
            (best, Some(stop)) if best.value < window.1 => Err(stop),
            (best, _) => Ok(best),
        }
    }

    /// Works on offers `below` a node until its helpers have left, or on any until the search is over.
    fn help(&mut self, team: &Team<G>, below: Option<&Split<G>>) {
        let (mut seen, mut waited) = (None, 0_u32);
        while below.is_none_or(|top| top.helpers.load(Ordering::Acquire) > 0) && !team.is_over.load(Ordering::Relaxed) {
            let news = Some(team.news.load(Ordering::Acquire));
            if let Some(split) = (std::mem::replace(&mut seen, news) != news).then(|| team.join(below)).flatten() {
                self.work_for(&split, split.taken.fetch_add(1, Ordering::Relaxed));
                self.budget.count();
                split.helpers.fetch_sub(1, Ordering::Release);
                (seen, waited) = (None, 0);
                continue;
            }
            waited = waited.saturating_add(1);
            match waited {
                waited if waited < PATIENCE.0 => hint::spin_loop(),
                waited if waited < PATIENCE.1 => thread::yield_now(),
                _ => thread::sleep(NAP),
            }
        }
    }

    /// Searches the move `at`, and takes others until there are none. A search that is called off leaves
    /// this thread's path in disorder, so all of that is put back.
    fn work_for(&mut self, split: &Split<G>, mut at: usize) {
        let (doubts, stack, sorted, caution) = (self.doubts, self.stack.len(), self.sorted.len(), self.caution);
        let (branch, (alpha, beta)) = (self.budget.branch.replace(split.branch.clone()), split.window);
        (self.caution, self.budget.is_generous) = (split.caution, split.is_generous);
        while let Some(&chosen) = split.moves.get(at).filter(|_| !split.branch.is_closed.load(Ordering::Relaxed)) {
            let window = (alpha.max(lock(&split.outcome).0.value), beta);
            if window.0 >= beta {
                break;
            }
            let tried = self.common.game.enter(
                #[inline(always)]
                || self.try_move(&split.state, chosen, split.place, window, false),
            );
            let (best, stop) = &mut *lock(&split.outcome);
            match tried {
                _ if best.value >= beta => {}
                Ok(tried) => best.consider(chosen, tried, beta),
                Err(reason) => *stop = stop.or(Some(reason)),
            }
            split.branch.is_closed.fetch_or(best.value >= beta || stop.is_some(), Ordering::Relaxed);
            split.finished.fetch_add(1, Ordering::Relaxed);
            at = split.taken.fetch_add(1, Ordering::Relaxed);
        }
        (self.doubts, self.caution, self.budget.branch) = (doubts, caution, branch);
        self.stack.truncate(stack);
        self.sorted.truncate(sorted);
    }
}
