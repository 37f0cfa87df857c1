//! Best-first search. Dijkstra, A*, weighted A* and greedy search differ only in how the open list is ordered.

use super::{Closest, Depths, Progress, Pruning, generate_children};
use crate::Stop;
use crate::graph::open_list::OpenList;
use crate::graph::query::Starts;
use crate::graph::queue::Entry;
use crate::graph::run::Run;
use crate::graph::store::{Id, NO_PARENT, Record, Store};
use crate::graph::{Cost, Event, Goal, Heuristic, Observer, StateSpace};

/// What the frontier is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// g, for Dijkstra.
    Cost,
    /// g + h, for A*.
    Total,
    /// g + w h, for weighted A*.
    Weighted(f64),
    /// h, for greedy search.
    Estimate,
}

/// The settings that the loop branches on, which fold away where they are constants.
#[derive(Clone, Copy)]
struct Mode {
    order: Order,
    /// Whether the query may bound depth or cost.
    bounded: bool,
}

const PLAIN_A_STAR: Mode = Mode { order: Order::Total, bounded: false };

pub struct BestFirst<T, C> {
    open: OpenList<C>,
    children: Vec<(T, C)>,
    depths: Depths,
    pub closest: Closest<C>,
}

impl<T, C> Default for BestFirst<T, C> {
    fn default() -> Self {
        Self { open: OpenList::default(), children: Vec::new(), depths: Depths::default(), closest: Closest::default() }
    }
}

impl<T: Clone, C: Cost> BestFirst<T, C> {
    pub fn start<S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        order: Order,
        starts: &Starts<T>,
    ) where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        self.children.clear();
        self.closest = Closest::default();
        run.history.record_bytes = (self.open.reset(run.bounds.has_fifo_ties), M::BYTES);
        for start in starts.iter() {
            if let Some(entry) = self.relax(run, table, Mode { order, bounded: true }, (start.clone(), C::ZERO), None) {
                self.open.seed(entry);
            }
        }
        run.record_peaks(self.open.len(), table.len());
    }

    pub fn advance<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        order: Order,
    ) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        match (order == Order::Total && !run.is_bounded() && !run.bounds.has_fifo_ties, run.is_cancellable()) {
            (true, false) => self.search::<true, false, _, _, _, _, _>(run, table, order),
            (true, true) => self.search::<true, true, _, _, _, _, _>(run, table, order),
            (false, _) => self.search::<false, true, _, _, _, _, _>(run, table, order),
        }
    }

    /// Plain A* gets copies of the loop with its settings folded in. Each copy is a function of its own, so that it has the registers to itself.
    #[inline(never)]
    fn search<const PLAIN: bool, const CANCELLABLE: bool, S, G, H, O, M>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut M,
        order: Order,
    ) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        let mode = || if PLAIN { PLAIN_A_STAR } else { Mode { order, bounded: true } };
        let space = run.space;
        // Lazy deletion: an entry is stale when a cheaper one for the same state has come out first and closed it.
        while let Some(entry) = self.pop::<PLAIN>(|id| table.is_closed(id)) {
            let id = entry.id;
            let record = table.record(entry.id);
            // Only now, and not when it was generated, is a goal's cost known to be the least.
            if run.goal.is_goal(&table.state(space, id)) {
                table.close(id);
                return Ok(Some(id));
            }
            if mode().bounded && run.over_max_depth(record.cost, || self.depths.get(id) + 1) {
                table.close(id);
                continue;
            }
            if let Err(stop) = run.begin_expansion(&table.state(space, id), record.cost, entry.estimate, entry.total) {
                self.open.unpop(entry);
                return Err(stop);
            }
            table.close(id);
            if M::COMPUTES_STATES {
                // Nothing is borrowed from the table, so each child can go straight into it.
                let state = table.state(space, id).into_owned();
                let parent = record.parent().map(|parent| table.state(space, parent).into_owned());
                let mut generated = 0;
                successors(
                    space,
                    parent.as_ref(),
                    &state,
                    #[inline(always)]
                    |_, child, step| {
                        generated += 1;
                        if let Some(cost) = run.generate_uncounted(&state, record.cost, &child, step)
                            && table.may_improve(space, &child, cost, None)
                            && let Some(entry) = self.relax(run, table, mode(), (child, cost), Some(id))
                        {
                            self.push::<PLAIN>(entry);
                        }
                    },
                );
                run.history.stats.generated += generated;
            } else {
                let mut children = std::mem::take(&mut self.children);
                generate_children(run, table, id, &table.state(space, id), Pruning::ByParent, |child, cost| {
                    children.push((child, cost))
                });
                for child in children.drain(..) {
                    if let Some(entry) = self.relax(run, table, mode(), child, Some(id)) {
                        self.push::<PLAIN>(entry);
                    }
                }
                self.children = children;
            }
            run.record_peaks(if PLAIN { self.open.buckets.len() } else { self.open.len() }, table.len());
            if (CANCELLABLE || space.has_failed()) && run.is_cancelled() {
                self.put_back(table, entry.total, entry.estimate, id);
                return Err(Stop::Cancelled);
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn pop<const PLAIN: bool>(&mut self, is_stale: impl Fn(Id) -> bool) -> Option<Entry<C>> {
        if PLAIN { self.open.buckets.pop(is_stale) } else { self.open.pop(is_stale) }
    }

    #[inline(always)]
    fn push<const PLAIN: bool>(&mut self, entry: Entry<C>) {
        if PLAIN { self.open.buckets.push(entry) } else { self.open.push(entry) }
    }

    /// One step of Dijkstra's algorithm, for a caller that sees every state: expands `last`, which the step before
    /// settled, and settles the next.
    pub fn settle_next<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        last: Option<Id>,
    ) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        if let Some(id) = last.filter(|&id| !run.over_max_depth(table.record(id).cost, || self.depths.get(id) + 1)) {
            let cost = table.record(id).cost;
            let mut children = std::mem::take(&mut self.children);
            let state = table.state(run.space, id);
            run.begin_expansion(&state, cost, C::ZERO, cost)?;
            generate_children(run, table, id, &state, Pruning::ByParent, |child, cost| children.push((child, cost)));
            for child in children.drain(..) {
                if let Some(entry) = self.relax(run, table, Mode { order: Order::Cost, bounded: true }, child, last) {
                    self.open.push(entry);
                }
            }
            self.children = children;
            run.record_peaks(self.open.len(), table.len());
        }
        if run.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        Ok(self.open.pop(|id| table.is_closed(id)).map(|entry| entry.id).inspect(|&id| table.close(id)))
    }

    /// Returns an expanded state to the frontier.
    #[cold]
    fn put_back<S: StateSpace<Cost = C>>(&mut self, table: &mut impl Store<S>, total: C, estimate: C, id: Id) {
        let record = table.record(id);
        table.set(id, Record::open(record.cost, record.parent().unwrap_or(NO_PARENT)));
        self.open.push(Entry { total, estimate, id });
    }

    /// Records a path to `state` if it is the cheapest so far, and gives the entry to queue.
    #[inline(always)]
    fn relax<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        Mode { order, bounded }: Mode,
        (state, cost): (T, C),
        parent: Option<Id>,
    ) -> Option<Entry<C>>
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let record = Record::open(cost, parent.unwrap_or(NO_PARENT));
        let mut is_reopened = false;
        let id = table.improve(run.space, state, record, |known| {
            if known.is_closed() {
                std::hint::cold_path();
                is_reopened = order != Order::Estimate;
                run.history.stats.reopened += u64::from(is_reopened);
                return is_reopened;
            }
            true
        })?;
        if bounded {
            self.depths.track(run.bounds.max_depth, id, parent);
        }
        let state = table.state(run.space, id);
        let (estimate, total) = run.estimate(order != Order::Cost, &state, cost)?;
        if bounded && run.over_max_cost(total) {
            return None;
        }
        if order != Order::Cost {
            self.closest.consider(id, estimate);
        }
        let total = match order {
            Order::Cost | Order::Total => total,
            // The bound needs this state again only if the answer would cost more than the weight times its
            // total, so it waits until then. Reopening it at once would cost many more expansions.
            Order::Weighted(weight) if is_reopened => total.scaled(weight),
            Order::Weighted(weight) => cost.sum_or_less(estimate.scaled(weight)).max(total),
            Order::Estimate => estimate,
        };
        run.observe(Event::Queued { state: &state, cost, estimate, total });
        Some(Entry { total, estimate, id })
    }
}

#[inline(always)]
fn successors<S: StateSpace>(
    space: &S,
    parent: Option<&S::State>,
    state: &S::State,
    emit: impl FnMut(S::Action, S::State, S::Cost),
) {
    match parent {
        Some(parent) => space.successors_after(parent, state, emit),
        None => space.successors(state, emit),
    }
}
