//! Breadth-first search. Each state joins the frontier once, and is tested for the goal as it
//! joins, which saves the last and largest layer.

use std::collections::VecDeque;

use super::{Depths, Progress, Pruning, generate_children};
use crate::Stop;
use crate::graph::query::Starts;
use crate::graph::run::Run;
use crate::graph::store::{Id, NO_PARENT, Record, Store};
use crate::graph::{Cost, Event, Goal, Heuristic, Observer, StateSpace};

pub struct BreadthFirst<T, C> {
    frontier: VecDeque<Id>,
    children: Vec<(T, C)>,
    depths: Depths,
}

impl<T, C> Default for BreadthFirst<T, C> {
    fn default() -> Self {
        Self { frontier: VecDeque::new(), children: Vec::new(), depths: Depths::default() }
    }
}

impl<T: Clone, C: Cost> BreadthFirst<T, C> {
    pub fn start<S, G, H, O, M: Store<S>>(&mut self, run: &mut Run<'_, S, G, H, O>, _: &mut M, starts: &Starts<T>)
    where
        S: StateSpace<State = T, Cost = C>,
    {
        self.frontier.clear();
        self.children.clear();
        self.children.extend(starts.iter().map(|start| (start.clone(), C::ZERO)));
        run.history.record_bytes = (size_of::<Id>(), M::BYTES);
    }

    pub fn advance<S, G, H, O>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut impl Store<S>) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        // On the first call the children are the starts; on later ones there are none yet.
        let mut parent = None;
        loop {
            let goal = self.enqueue_children(run, table, parent);
            run.record_peaks(self.frontier.len(), table.len());
            if goal.is_some() {
                return Ok(goal);
            }
            let Some(id) = self.frontier.pop_front() else {
                return Ok(None);
            };
            if run.over_max_depth(C::ZERO, || self.depths.get(id) + 1) {
                continue;
            }
            let state = table.state(run.space, id);
            let cost = table.record(id).cost;
            if let Err(stop) = run.begin_expansion(&state, cost, C::ZERO, cost) {
                self.frontier.push_front(id);
                return Err(stop);
            }
            generate_children(run, table, id, &state, Pruning::None, |child, cost| self.children.push((child, cost)));
            if run.is_cancelled() {
                self.children.clear();
                self.frontier.push_front(id);
                return Err(Stop::Cancelled);
            }
            parent = Some(id);
        }
    }

    /// Queues the children that are new, up to the first goal among them.
    #[inline(always)]
    fn enqueue_children<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        parent: Option<Id>,
    ) -> Option<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        for (child, cost) in self.children.drain(..) {
            if run.bounds.max_cost.is_some() && table.find(run.space, &child).is_none() && run.over_max_cost(cost) {
                continue;
            }
            let stored = table.insert(run.space, child, Record::open(cost, parent.unwrap_or(NO_PARENT)));
            if stored.known.is_some() {
                continue;
            }
            if run.goal.is_goal(&stored.state) {
                return Some(stored.id);
            }
            run.observe(Event::Queued { state: &stored.state, cost, estimate: C::ZERO, total: cost });
            self.depths.track(run.bounds.max_depth, stored.id, parent);
            self.frontier.push_back(stored.id);
        }
        None
    }
}
