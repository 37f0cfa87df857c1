//! Dijkstra, A*, weighted A* and greedy search: one loop with four orders.

use super::{Closest, Depths, Progress, Pruning, gather};
use crate::graph::query::Starts;
use crate::graph::queue::{Entry, Queue};
use crate::graph::run::Run;
use crate::graph::store::{Id, NO_PARENT, Record, Store};
use crate::graph::{Cost, Goal, Heuristic, Observer, StateSpace};

/// What the frontier is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Cost,
    Total,
    Weighted(f64),
    Estimate,
}

pub struct BestFirst<T, C> {
    queue: Queue<C>,
    children: Vec<(T, C)>,
    depths: Depths,
    pub closest: Closest<C>,
}

impl<T, C> Default for BestFirst<T, C> {
    fn default() -> Self {
        Self { queue: Queue::default(), children: Vec::new(), depths: Depths::default(), closest: Closest::default() }
    }
}

impl<T: Clone, C: Cost> BestFirst<T, C> {
    pub fn start<S, G, H, O, M>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut M, order: Order, starts: &Starts<T>)
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        self.queue.clear();
        self.children.clear();
        self.closest = Closest::default();
        run.ledger.record_bytes = (Queue::<C>::BYTES, M::BYTES);
        for start in starts.iter() {
            if let Some(entry) = self.relax(run, table, order, (start.clone(), C::ZERO), None) {
                self.queue.seed(entry);
            }
        }
        run.note_sizes(self.queue.len(), table.len());
    }

    pub fn advance<S, G, H, O>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut impl Store<S>, order: Order) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        // A* gets a copy of the loop with its order folded in.
        match order {
            Order::Total => self.search(run, table, Order::Total),
            other => self.search(run, table, other),
        }
    }

    #[inline(always)]
    fn search<S, G, H, O>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut impl Store<S>, order: Order) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let mut children = std::mem::take(&mut self.children);
        let progress = loop {
            // A cheaper entry for the same state has come out first and closed it.
            let Some(entry) = self.queue.pop(|id| table.record(id).is_closed()) else {
                break Ok(None);
            };
            let (id, record) = (entry.id, table.record(entry.id));
            let state = table.state(run.space, id);
            // Only now, and not when it was generated, is a goal's cost known to be the least.
            let is_goal = run.goal.is_goal(&state);
            if !is_goal && !run.over_max_depth(|| self.depths.get(id) + 1) {
                if let Err(stop) = run.begin_expansion(&state, record.cost, entry.estimate, entry.total) {
                    self.queue.unpop(entry);
                    break Err(stop);
                }
                gather(run, table, (id, &state), Pruning::ByParent, &mut children);
            }
            drop(state);
            table.set(id, record.closed());
            if is_goal {
                break Ok(Some(id));
            }
            while let Some(child) = children.pop() {
                if let Some(entry) = self.relax(run, table, order, child, Some(id)) {
                    self.queue.push(entry);
                }
            }
            run.note_sizes(self.queue.len(), table.len());
        };
        self.children = children;
        progress
    }

    /// Records a path to `state` if it is the cheapest so far, and gives the entry to queue.
    #[inline(always)]
    fn relax<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        order: Order,
        (state, cost): (T, C),
        parent: Option<Id>,
    ) -> Option<Entry<C>>
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let record = Record::open(cost, parent.unwrap_or(NO_PARENT));
        let stored = table.insert(run.space, state, record);
        let (id, known) = (stored.id, stored.known);
        if let Some(known) = known {
            if cost >= known.cost {
                return None;
            }
            if known.is_closed() {
                if order != Order::Total {
                    return None;
                }
                run.ledger.stats.reopened += 1;
            }
        }
        let appraisal = run.appraise(order != Order::Cost, &stored.state, cost);
        drop(stored);
        table.set(id, record);
        self.depths.track(run.bounds.max_depth, id, parent);

        let (estimate, total) = appraisal?;
        if order != Order::Cost {
            self.closest.consider(id, estimate);
        }
        let total = match order {
            Order::Cost | Order::Total => total,
            Order::Weighted(weight) => {
                let inflated = estimate.scaled(weight);
                run.add(cost, inflated).unwrap_or(inflated.max(total))
            }
            Order::Estimate => estimate,
        };
        Some(Entry { total, estimate, id })
    }
}
