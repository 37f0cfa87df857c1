//! Depth-first search, in the order of the textbook's recursion: a state is marked and tested when
//! it is visited, and not when it is generated.
//!
//! A state that waits on the stack is pushed again by each deeper state that leads to it. The last of
//! those is its parent, since that entry comes off first.

use super::{Depths, Progress};
use crate::Stop;
use crate::graph::query::Starts;
use crate::graph::run::Run;
use crate::graph::store::{Id, Inserted, NO_PARENT, Record, Store};
use crate::graph::{Cost, Event, Goal, Heuristic, Observer, StateSpace};

pub struct DepthFirst<T, C> {
    stack: Vec<Id>,
    children: Vec<(T, C)>,
    depths: Depths,
}

impl<T, C> Default for DepthFirst<T, C> {
    fn default() -> Self {
        Self { stack: Vec::new(), children: Vec::new(), depths: Depths::default() }
    }
}

impl<T: Clone, C: Cost> DepthFirst<T, C> {
    pub fn start<S, G, H, O, M>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut M, starts: &Starts<T>)
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
        M: Store<S>,
    {
        self.stack.clear();
        self.children.clear();
        self.children.extend(starts.iter().map(|start| (start.clone(), C::ZERO)));
        run.history.record_bytes = (size_of::<Id>(), M::BYTES);
        self.push_children(run, table, None);
    }

    pub fn advance<S, G, H, O>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut impl Store<S>) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        let space = run.space;
        while let Some(&id) = self.stack.last() {
            if table.is_closed(id) {
                self.stack.pop();
                continue;
            }
            let state = table.state(space, id);
            if run.goal.is_goal(&state) {
                return Ok(Some(id));
            }
            if !run.over_max_depth(C::ZERO, || self.depths.get(id) + 1) {
                let cost = table.record(id).cost;
                run.begin_expansion(&state, cost, C::ZERO, cost)?;
                space.successors(&state, |_, child, step| {
                    if let Some(cost) = run.generate(&state, cost, &child, step) {
                        self.children.push((child, cost));
                    }
                });
            }
            if run.is_cancelled() {
                self.children.clear();
                return Err(Stop::Cancelled);
            }
            self.stack.pop();
            table.close(id);
            self.push_children(run, table, Some(id));
        }
        Ok(None)
    }

    /// Stacks the children that are not yet visited, the first on top.
    #[inline(always)]
    fn push_children<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        parent: Option<Id>,
    ) where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        for (child, cost) in self.children.drain(..).rev() {
            if run.bounds.max_cost.is_some()
                && table.find(run.space, &child).is_none_or(|id| !table.is_closed(id))
                && run.over_max_cost(cost)
            {
                continue;
            }
            let record = Record::open(cost, parent.unwrap_or(NO_PARENT));
            let Inserted { id, known, state } = table.insert(run.space, child, record);
            if known.is_none_or(|known| !known.is_closed()) {
                run.observe(Event::Queued { state: &state, cost, estimate: C::ZERO, total: cost });
                table.set(id, record);
                self.depths.track(run.bounds.max_depth, id, parent);
                self.stack.push(id);
            }
        }
        run.record_peaks(self.stack.len(), table.len());
    }
}
