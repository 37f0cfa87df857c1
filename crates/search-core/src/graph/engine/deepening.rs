//! IDDFS and IDA*: depth-first iterations under a rising threshold, on an explicit stack.
//!
//! The table of [`Duplicates::Table`] is kept from round to round, and is consulted before a state
//! counts as cut off. A round therefore follows only the best known way to each state, and a
//! finite space is exhausted in about as many rounds as it is deep.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::{Depths, Progress};
use crate::Stop;
use crate::graph::history::Measure;
use crate::graph::query::Starts;
use crate::graph::run::Run;
use crate::graph::store::{Id, Record, Store};
use crate::graph::{Cost, Duplicates, Event, Goal, Heuristic, Observer, StateSpace};

/// The mode with the least work per state.
const PLAIN_IDA_STAR: (Measure, Duplicates) = (Measure::Total, Duplicates::Parent);

/// A state that waits on the stack.
struct StackEntry<T, C> {
    state: T,
    cost: C,
    estimate: C,
    depth: u32,
}

pub struct Deepening<T, C> {
    starts: Vec<T>,
    stack: Vec<StackEntry<T, C>>,
    /// From a start to the state last taken from the stack.
    pub path: Vec<T>,
    on_path: HashSet<T, FixedState>,
    depths: Depths,
    round: Iteration<C>,
    /// The path to the state of least estimate so far, and that estimate.
    pub closest: Vec<T>,
    min_estimate: Option<C>,
    /// How many states `closest` has in common with `path`, so that only the rest is copied.
    shared: usize,
}

/// One iteration: its threshold (`depth` in IDDFS, `total` in IDA*), and what that has pruned so far.
struct Iteration<C> {
    number: u32,
    depth: u32,
    reached_depth: bool,
    total: Option<C>,
    /// The smallest f-value that exceeded the threshold.
    next_threshold: Option<C>,
}

impl<T, C> Default for Deepening<T, C> {
    fn default() -> Self {
        Self {
            starts: Vec::new(),
            stack: Vec::new(),
            path: Vec::new(),
            on_path: HashSet::default(),
            depths: Depths::default(),
            round: Iteration { number: 0, depth: 0, reached_depth: false, total: None, next_threshold: None },
            closest: Vec::new(),
            min_estimate: None,
            shared: 0,
        }
    }
}

impl<T: Clone + Eq + Hash, C: Cost> Deepening<T, C> {
    pub fn start<S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        mode: (Measure, Duplicates),
        starts: &Starts<T>,
    ) where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        self.starts.clear();
        self.starts.extend(starts.iter().cloned());
        self.stack.clear();
        self.closest.clear();
        self.min_estimate = None;
        let stored_bytes = match mode {
            (Measure::Depth, Duplicates::Table) => M::BYTES + size_of::<u32>(),
            (Measure::Total, Duplicates::Table) => M::BYTES,
            (_, Duplicates::Path) => 3 * size_of::<T>(),
            (_, Duplicates::Parent) => size_of::<T>(),
        };
        run.history.record_bytes = (size_of::<StackEntry<T, C>>(), stored_bytes);

        let informed = mode.0 == Measure::Total;
        let total =
            starts.iter().filter_map(|start| Some(run.evaluate_within_bound(informed, start, C::ZERO)?.1)).min();
        let depth = run.bounds.first_depth.min(run.bounds.max_depth.unwrap_or(u32::MAX));
        self.round.number = 0;
        self.begin_round(run, table, mode, depth, total);
    }

    /// Whether the goal was found in a first round that skipped some depths.
    pub fn skipped_depths(&self) -> bool {
        self.round.number == 1 && self.path.len() > 1
    }

    /// In IDDFS with a table, whether an earlier round went as deep as this state.
    pub fn is_of_earlier_round(&self, id: Id) -> bool {
        self.round.number > 1 && self.depths.get(id) < self.round.depth
    }

    /// On success, gives the cost of [`path`](Self::path), which leads to the goal.
    pub fn advance<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        mode: (Measure, Duplicates),
    ) -> Progress<C>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        loop {
            // Plain IDA* gets a copy of the loop with its settings folded in.
            let goal = match mode {
                PLAIN_IDA_STAR if !run.is_bounded() && !run.is_cancellable() => {
                    self.finish_round::<true, false, _, _, _, _, _>(run, table, mode)?
                }
                PLAIN_IDA_STAR if !run.is_bounded() => {
                    self.finish_round::<true, true, _, _, _, _, _>(run, table, mode)?
                }
                _ => self.finish_round::<false, true, _, _, _, _, _>(run, table, mode)?,
            };
            let Iteration { depth, reached_depth, next_threshold, .. } = self.round;
            if goal.is_some() || !(reached_depth || next_threshold.is_some()) {
                return Ok(goal);
            }
            self.begin_round(run, table, mode, depth.saturating_add(1), next_threshold);
        }
    }

    fn begin_round<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        mode: (Measure, Duplicates),
        depth: u32,
        total: Option<C>,
    ) where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        run.begin_round(total.filter(|_| mode.0 == Measure::Total), (mode.0 == Measure::Depth).then_some(depth));
        self.round =
            Iteration { number: self.round.number + 1, depth, reached_depth: false, total, next_threshold: None };
        self.path.clear();
        self.on_path.clear();
        for at in (0..self.starts.len()).rev() {
            let start = self.starts[at].clone();
            if mode.1 != Duplicates::Table
                || improves(run.space, table, &mut self.depths, (mode.0, self.round.number), &start, (C::ZERO, 0))
            {
                self.round.offer::<false, _, _, _, _>(run, &mut self.stack, mode.0, start, C::ZERO, 0);
            }
        }
        run.record_peaks(self.stack.len(), table.len());
    }

    #[inline(never)]
    fn finish_round<const PLAIN: bool, const CANCELLABLE: bool, S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        mode: (Measure, Duplicates),
    ) -> Progress<C>
    where
        M: Store<S>,
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let space = run.space;
        let (measure, duplicates) = if PLAIN { PLAIN_IDA_STAR } else { mode };
        while let Some(StackEntry { state, cost, estimate, depth }) = self.stack.pop() {
            self.walk_to(state, depth as usize, duplicates);
            if measure == Measure::Total && self.min_estimate.is_none_or(|least| estimate < least) {
                self.remember_closest(estimate);
            }
            let [ancestors @ .., state] = self.path.as_slice() else { unreachable!("a state was just pushed") };
            if run.goal.is_goal(state) {
                run.record_peaks(0, self.path.len());
                return Ok(Some(cost));
            }
            // A goal test that cancels may have failed.
            if !PLAIN && run.is_cancelled() {
                self.stack.push(StackEntry { state: state.clone(), cost, estimate, depth });
                return Err(Stop::Cancelled);
            }
            if !PLAIN && run.over_max_depth(cost, || depth + 1) {
                continue;
            }
            if measure == Measure::Depth && depth == self.round.depth {
                run.observe(Event::CutOff { state, cost, estimate, total: cost });
                self.round.reached_depth = true;
                continue;
            }
            if let Err(stop) = run.begin_expansion(state, cost, estimate, cost.checked_add(estimate).unwrap_or(cost)) {
                self.stack.push(StackEntry { state: state.clone(), cost, estimate, depth });
                return Err(stop);
            }
            let parent = ancestors.last();
            let first_child = self.stack.len();
            let mut generated = 0;
            space.successors(
                state,
                #[inline(always)]
                |_, child, step| {
                    generated += 1;
                    let Some(cost) = run.generate_uncounted(state, cost, &child, step) else { return };
                    let worth_trying = match duplicates {
                        Duplicates::Parent => parent != Some(&child),
                        Duplicates::Path => !self.on_path.contains(&child),
                        // In the table, a path over the cost bound would shut out a cheaper one of the same depth.
                        Duplicates::Table if measure == Measure::Depth && run.over_max_cost(cost) => false,
                        Duplicates::Table => improves(
                            space,
                            table,
                            &mut self.depths,
                            (measure, self.round.number),
                            &child,
                            (cost, depth + 1),
                        ),
                    };
                    if worth_trying {
                        self.round.offer::<PLAIN, _, _, _, _>(run, &mut self.stack, measure, child, cost, depth + 1);
                    }
                },
            );
            run.history.stats.generated += generated;
            reverse_siblings(&mut self.stack[first_child..]);
            let stored = if duplicates == Duplicates::Table { table.len() } else { self.path.len() };
            run.record_peaks(self.stack.len(), stored);
            if (CANCELLABLE || space.has_failed()) && run.is_cancelled() {
                std::hint::cold_path();
                // The table would not let the same children in again, so with it they stay.
                if duplicates != Duplicates::Table {
                    self.stack.truncate(first_child);
                }
                self.stack.push(StackEntry { state: state.clone(), cost, estimate, depth });
                return Err(Stop::Cancelled);
            }
        }
        Ok(None)
    }

    /// Backs up to `depth` states, and steps to `state`.
    #[inline(always)]
    fn walk_to(&mut self, state: T, depth: usize, duplicates: Duplicates) {
        if duplicates == Duplicates::Path {
            for left in self.path.drain(depth..) {
                self.on_path.remove(&left);
            }
            self.on_path.insert(state.clone());
        }
        self.path.truncate(depth);
        self.path.push(state);
        self.shared = self.shared.min(depth);
    }

    #[cold]
    fn remember_closest(&mut self, estimate: C) {
        self.closest.truncate(self.shared);
        self.closest.extend_from_slice(&self.path[self.shared..]);
        self.shared = self.path.len();
        self.min_estimate = Some(estimate);
    }
}

impl<C: Cost> Iteration<C> {
    /// Stacks `state` if it is within the bound. The bound is tested here, before the goal is.
    #[inline(always)]
    fn offer<const PLAIN: bool, S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        stack: &mut Vec<StackEntry<S::State, C>>,
        measure: Measure,
        state: S::State,
        cost: C,
        depth: u32,
    ) where
        S: StateSpace<Cost = C>,
        H: Heuristic<S::State, C>,
        O: Observer<S::State, C>,
    {
        let Some((estimate, total)) = run.estimate(measure == Measure::Total, &state, cost) else { return };
        if !PLAIN && run.over_max_cost(total) {
            return;
        }
        if measure == Measure::Depth || Some(total) <= self.total {
            run.observe(Event::Queued { state: &state, cost, estimate, total });
            stack.push(StackEntry { state, cost, estimate, depth });
        } else {
            run.observe(Event::CutOff { state: &state, cost, estimate, total });
            if self.next_threshold.is_none_or(|least| total < least) {
                self.next_threshold = Some(total);
            }
        }
    }
}

/// Swaps field by field: reading whole entries so soon after writing their parts stalls the processor.
#[inline(always)]
fn reverse_siblings<T, C>(mut siblings: &mut [StackEntry<T, C>]) {
    while let [first, rest @ .., last] = siblings {
        std::mem::swap(&mut first.state, &mut last.state);
        std::mem::swap(&mut first.cost, &mut last.cost);
        std::mem::swap(&mut first.estimate, &mut last.estimate);
        siblings = rest;
    }
}

/// Records this way to `state` if it beats the best known, or equals it for the first time this round.
#[inline]
fn improves<S: StateSpace>(
    space: &S,
    table: &mut impl Store<S>,
    depths: &mut Depths,
    (measure, round): (Measure, u32),
    state: &S::State,
    (cost, depth): (S::Cost, u32),
) -> bool {
    let record = Record::in_round(cost, round);
    let id = match table.find(space, state) {
        None => table.insert(space, state.clone(), record).id,
        Some(id) => {
            let known = table.record(id);
            let order = match measure {
                Measure::Depth => depth.cmp(&depths.get(id)),
                Measure::Total => cost.cmp(&known.cost),
            };
            if order.is_gt() || (order.is_eq() && known.round() == round) {
                return false;
            }
            table.set(id, record);
            id
        }
    };
    if measure == Measure::Depth {
        depths.set(id, depth);
    }
    true
}
