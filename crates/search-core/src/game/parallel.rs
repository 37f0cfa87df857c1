//! Parallel search by the Young Brothers Wait Concept (Feldmann and others, 1989).
//!
//! Once the first move of a node has failed to cause a cut-off, the others will probably all be needed, so the node
//! becomes a split point that idle threads may join. A cut-off aborts the threads that are still working below it.
//! An owner that waits for its helpers helps only them (the helpful master), so that it is free as soon as they are.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;
use std::{hint, thread};

use parking_lot::Mutex;

use super::abort::AbortFlag;
use super::budget::Budget;
use super::evaluator::Evaluator;
use super::node::{BestMove, Node};
use super::pool::{Pool, SplitPoint, SplitResult};
use super::rules::Game;
use super::score::Window;
use super::table::{TableAccess, TranspositionTable};
use super::thread::{SearchThread, Shared};
use crate::Stop;
use crate::threads::with_helpers;

/// Work usually turns up within microseconds, so an idle thread first spins. It then yields, and at last sleeps,
/// so as not to take a busy machine's cores from the threads that have work.
const SPINS_BEFORE_YIELDING: u32 = 200;
const SPINS_BEFORE_SLEEPING: u32 = 2000;
const SLEEP: Duration = Duration::from_micros(50);

/// The type of [`launch`].
pub type Launch<G, E> = for<'a> fn(
    &'a Shared<'a, G>,
    &'a TranspositionTable<<G as Game>::Key, <G as Game>::Move>,
    &'a mut [E],
    &Budget,
    &mut dyn FnMut(),
);

/// Starts a helper thread for each of `evaluators`, and calls `search_root` on this one.
pub fn launch<'a, G, E>(
    shared: &'a Shared<'a, G>,
    table: &'a TranspositionTable<G::Key, G::Move>,
    evaluators: &'a mut [E],
    budget: &Budget,
    search_root: &mut dyn FnMut(),
) where
    G: Game<State: Send + Sync, Move: Send + Sync, Key: Send> + Sync,
    E: Evaluator<G> + Send,
{
    let Some(pool) = shared.pool else { return search_root() };
    let helpers = evaluators.iter_mut().map(|evaluator| {
        let budget = budget.fork();
        move || {
            let _guard = SetOnDrop(&pool.is_search_over);
            SearchThread::new(shared, TableAccess::Shared(table), evaluator, budget).idle_loop(pool, None);
        }
    });
    with_helpers(helpers, || {
        let _guard = SetOnDrop(&pool.is_search_over);
        search_root();
    });
}

/// Ends the other threads' waiting when a thread ends, even by a panic in the game's code.
pub struct SetOnDrop<'a>(pub &'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<G: Game, E: Evaluator<G>> SearchThread<'_, G, E> {
    /// Makes `node` a split point, and searches its moves from `start` on together with any threads that join.
    #[inline(never)]
    pub fn split(
        &mut self,
        pool: &Pool<G>,
        state: &G::State,
        node: Node,
        window: Window,
        start: usize,
        best: BestMove<G::Move>,
    ) -> Result<BestMove<G::Move>, Stop> {
        let split = Arc::new(SplitPoint {
            state: state.clone(),
            node,
            window,
            selectivity: self.selectivity,
            must_finish: self.budget.must_finish,
            abort: AbortFlag::below(self.budget.abort.clone()),
            moves: self.move_stack[start..].to_vec(),
            line: Mutex::new(self.line.clone()),
            // The owner takes the first.
            next_move: AtomicUsize::new(1),
            moves_searched: AtomicUsize::new(0),
            helpers: AtomicUsize::new(0),
            result: Mutex::new(SplitResult { best, stop: None }),
        });
        pool.offer(&split);
        self.search_split_point(&split, 0);
        pool.withdraw(&split);
        self.idle_loop(pool, Some(&split));
        let SplitResult { best, stop } = *split.result.lock();
        match stop {
            // A helper has panicked, which joining it will pass on.
            _ if pool.is_search_over.load(Ordering::Relaxed) => Err(Stop::Cancelled),
            Some(stop) if best.value < window.1 => Err(stop),
            _ => Ok(best),
        }
    }

    /// Helps at split points until the search is over. The owner of `own` helps only below it, and only until its
    /// helpers have left.
    fn idle_loop(&mut self, pool: &Pool<G>, own: Option<&SplitPoint<G>>) {
        let mut offers_seen = None;
        let mut spins = 0_u32;
        while own.is_none_or(|own| own.helpers.load(Ordering::Acquire) > 0)
            && !pool.is_search_over.load(Ordering::Relaxed)
        {
            let offers = pool.offers.load(Ordering::Acquire);
            if offers_seen.replace(offers) != Some(offers)
                && let Some(split) = pool.join(own)
            {
                self.search_split_point(&split, split.next_move.fetch_add(1, Ordering::Relaxed));
                self.budget.report();
                split.helpers.fetch_sub(1, Ordering::Release);
                offers_seen = None;
                spins = 0;
                continue;
            }
            spins = spins.saturating_add(1);
            match spins {
                ..SPINS_BEFORE_YIELDING => hint::spin_loop(),
                SPINS_BEFORE_YIELDING..SPINS_BEFORE_SLEEPING => thread::yield_now(),
                _ => thread::sleep(SLEEP),
            }
        }
    }

    /// Searches the move at `index`, and then takes others until there are none.
    fn search_split_point(&mut self, split: &SplitPoint<G>, mut index: usize) {
        // An aborted search returns without unwinding this thread's state, so that is saved here.
        let inexact_count = self.inexact_count;
        let move_stack_len = self.move_stack.len();
        let scored_moves_len = self.scored_moves.len();
        let selectivity = std::mem::replace(&mut self.selectivity, split.selectivity);
        let abort = self.budget.abort.replace(split.abort.clone());
        self.budget.must_finish = split.must_finish;
        // An owner helps only below its own split point, so its own line is a prefix of this one.
        if G::DRAWS_BY_REPETITION {
            self.line.clone_from(&split.line.lock());
        }

        let (alpha, beta) = split.window;
        while let Some(&chosen) = split.moves.get(index).filter(|_| !split.abort.is_set()) {
            let alpha = alpha.max(split.result.lock().best.value);
            if alpha >= beta {
                break;
            }
            let searched = self.shared.game.enter(
                #[inline(always)]
                || self.search_move(&split.state, chosen, split.node, (alpha, beta), false),
            );
            let SplitResult { best, stop } = &mut *split.result.lock();
            match searched {
                _ if best.value >= beta => {}
                Ok(result) => best.update(chosen, result, beta),
                Err(reason) => *stop = stop.or(Some(reason)),
            }
            if best.value >= beta || stop.is_some() {
                split.abort.set();
            }
            split.moves_searched.fetch_add(1, Ordering::Relaxed);
            index = split.next_move.fetch_add(1, Ordering::Relaxed);
        }

        self.inexact_count = inexact_count;
        self.move_stack.truncate(move_stack_len);
        self.scored_moves.truncate(scored_moves_len);
        self.selectivity = selectivity;
        self.budget.abort = abort;
    }
}
