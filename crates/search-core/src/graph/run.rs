//! What all the algorithms share while one call lasts: the query, the limits and the counters.

use super::history::History;
use super::query::{Bounds, Query, Starts};
use super::{Cost, Event, Heuristic, Observer, PathOf, StateSpace};
use crate::meter::Meter;
use crate::{Deadline, Limits, Outcome, Stop};

/// One call that advances a search.
pub struct Run<'a, S: StateSpace, G, H, O> {
    pub space: &'a S,
    pub goal: G,
    pub bounds: Bounds<S::Cost>,
    pub history: History<S::Cost>,
    heuristic: H,
    observer: O,
    meter: Meter,
}

impl<'a, S: StateSpace, G, H: Heuristic<S::State, S::Cost>, O: Observer<S::State, S::Cost>> Run<'a, S, G, H, O> {
    #[inline(always)]
    pub fn new(query: Query<'a, S, G, H, O>, history: History<S::Cost>) -> (Self, Starts<S::State>) {
        let Query { parts, goal, heuristic, observer } = query;
        let meter = Meter::new(&parts.limits, &history.stats);
        let mut run = Self { space: parts.space, goal, bounds: parts.bounds, history, heuristic, observer, meter };
        if history.pruned.invalid || parts.bounds.max_cost.is_some_and(|bound| !bound.is_valid()) {
            run.reject_cost();
        }
        (run, parts.starts)
    }

    /// Counts an expansion against the limits, and reports it to the observer.
    #[inline(always)]
    pub fn begin_expansion(
        &mut self,
        state: &S::State,
        cost: S::Cost,
        estimate: S::Cost,
        total: S::Cost,
    ) -> Result<(), Stop> {
        self.meter.tick(|| self.history.stats())?;
        self.history.stats.expanded += 1;
        self.observe(Event::Expanded { state, cost, estimate, total });
        Ok(())
    }

    /// Whether the token is cancelled or the space has failed. The expansion during which that happened may be
    /// incomplete, and is repeated if the search resumes.
    #[inline(always)]
    pub fn is_cancelled(&self) -> bool {
        self.meter.deadline.is_cancelled() || self.space.has_failed()
    }

    /// The fault in the space that overrules whatever the search concluded.
    pub fn fault(&self) -> Option<Stop> {
        self.history.pruned.invalid.then_some(Stop::InvalidCost).or(self.space.has_failed().then_some(Stop::Failed))
    }

    /// What to report of a search that found `outcome`. A goal is shown to the observer.
    pub fn finish(&mut self, outcome: Outcome<PathOf<S>>) -> Outcome<PathOf<S>> {
        let outcome = self.fault().map_or(outcome, Outcome::Stopped);
        if let Outcome::Solved(path) = &outcome {
            self.observe(Event::Goal { state: path.end(), cost: path.cost() });
        }
        outcome
    }

    /// Starts the budget of another call.
    pub fn set_limits(&mut self, limits: &Limits) {
        self.meter = Meter::new(limits, &self.history.stats);
    }

    pub fn deadline(&self) -> &Deadline {
        &self.meter.deadline
    }

    /// For work that makes no expansion, and has `other_bytes` of records besides the frontier and the states.
    pub fn check_limits(&mut self, other_bytes: usize) -> Result<(), Stop> {
        self.history.other_bytes = self.history.other_bytes.max(other_bytes);
        self.meter.deadline.check().and(self.meter.check_memory(&self.history.stats()))
    }

    pub fn max_expansions(&self) -> u64 {
        self.meter.max_expansions
    }

    pub fn is_cancellable(&self) -> bool {
        self.meter.deadline.has_token()
    }

    /// Counts a successor of `parent`, whose g-value is `cost`, and returns the successor's g-value.
    #[inline(always)]
    pub fn generate(&mut self, parent: &S::State, cost: S::Cost, state: &S::State, step: S::Cost) -> Option<S::Cost> {
        self.history.stats.generated += 1;
        self.generate_uncounted(parent, cost, state, step)
    }

    /// For the loops that count successors in a register, and add them up once an expansion.
    #[inline(always)]
    pub fn generate_uncounted(
        &mut self,
        parent: &S::State,
        cost: S::Cost,
        state: &S::State,
        step: S::Cost,
    ) -> Option<S::Cost> {
        self.observe(Event::Generated { parent, state, step });
        self.add(cost, step)
    }

    pub fn begin_round(&mut self, bound: Option<S::Cost>, depth: Option<u32>) {
        self.history.stats.iterations += 1;
        self.observe(Event::Iteration { number: self.history.stats.iterations, bound, depth });
    }

    /// The h-value and f-value of `state`, unless it is a dead end or over the cost bound.
    #[inline(always)]
    pub fn evaluate_within_bound(
        &mut self,
        informed: bool,
        state: &S::State,
        cost: S::Cost,
    ) -> Option<(S::Cost, S::Cost)> {
        self.estimate(informed, state, cost).filter(|&(_, total)| !self.over_max_cost(total))
    }

    /// The h-value and f-value of `state`, unless it is a dead end.
    #[inline(always)]
    pub fn estimate(&mut self, informed: bool, state: &S::State, cost: S::Cost) -> Option<(S::Cost, S::Cost)> {
        if !informed {
            return Some((S::Cost::ZERO, cost));
        }
        self.history.stats.evaluated += 1;
        // A heuristic that cancels may have failed, and then has not shown a dead end.
        let estimate = self.heuristic.estimate(state).or_else(|| self.is_cancelled().then_some(S::Cost::ZERO))?;
        Some((estimate, self.add(cost, estimate)?))
    }

    pub fn is_bounded(&self) -> bool {
        self.bounds.max_cost.is_some() || self.bounds.max_depth.is_some()
    }

    /// Whether a path with this f-value must be pruned, which is then recorded.
    #[inline(always)]
    pub fn over_max_cost(&mut self, total: S::Cost) -> bool {
        let over = self.bounds.max_cost.is_some_and(|most| total > most);
        if over {
            self.history.pruned.cost = true;
        }
        over
    }

    /// The sum, or `None` and a note that a path was lost to overflow.
    #[inline(always)]
    pub fn add(&mut self, first: S::Cost, second: S::Cost) -> Option<S::Cost> {
        let sum = first.checked_add(second);
        if sum.is_none() {
            // This is not a call, which would cost the hot loop its registers.
            std::hint::cold_path();
            if !first.is_valid() || !second.is_valid() {
                self.reject_cost();
            }
            let least = first.sum_or_less(second);
            if !self.over_max_cost(least) {
                lower(&mut self.history.pruned.overflow, least);
            }
        }
        sum
    }

    /// Whether a path this deep, which costs `least` or more, must be pruned, which is then recorded.
    #[inline(always)]
    pub fn over_max_depth(&mut self, least: S::Cost, depth: impl FnOnce() -> u32) -> bool {
        let over = self.bounds.max_depth.is_some_and(|most| depth() > most);
        if over {
            lower(&mut self.history.pruned.depth, least);
        }
        over
    }

    #[inline(always)]
    pub fn record_peaks(&mut self, frontier: usize, stored: usize) {
        let stats = &mut self.history.stats;
        stats.peak_frontier = stats.peak_frontier.max(frontier as u64);
        stats.peak_stored = stats.peak_stored.max(stored as u64);
    }

    #[inline(always)]
    fn reject_cost(&mut self) {
        self.history.pruned.invalid = true;
        self.meter.interrupt();
    }

    #[inline(always)]
    pub fn observe(&mut self, event: Event<'_, S::State, S::Cost>) {
        let is_of_a_start = matches!(event, Event::Queued { .. }) && self.history.stats.expanded == 0;
        if self.observer.event(event).is_break() && !is_of_a_start {
            self.meter.interrupt();
        }
    }
}

#[inline(always)]
fn lower<C: Cost>(bound: &mut Option<C>, cost: C) {
    *bound = Some(bound.map_or(cost, |known| known.min(cost)));
}
