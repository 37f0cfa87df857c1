//! Beam search. Only the states that make the beam are stored, so memory is width times depth,
//! and a state dropped from one layer may still enter a later one.

use super::{Closest, Progress, Pruning, generate_children};
use crate::Stop;
use crate::graph::query::Starts;
use crate::graph::run::Run;
use crate::graph::store::{Id, NO_PARENT, Record, Store};
use crate::graph::{Cost, Event, Goal, Heuristic, Observer, StateSpace};

/// A state that competes for the next layer.
struct Candidate<T, C> {
    state: T,
    record: Record<C>,
    estimate: C,
    total: C,
}

pub struct Beam<T, C> {
    /// The rest of the current layer, best last: id, estimate and total.
    layer: Vec<(Id, C, C)>,
    layers: u32,
    candidates: Vec<Candidate<T, C>>,
    children: Vec<(T, C)>,
    pub closest: Closest<C>,
}

impl<T, C> Default for Beam<T, C> {
    fn default() -> Self {
        Self { layer: Vec::new(), layers: 0, candidates: Vec::new(), children: Vec::new(), closest: Closest::default() }
    }
}

impl<T: Clone, C: Cost> Beam<T, C> {
    pub fn start<S, G, H, O, M: Store<S>>(&mut self, run: &mut Run<'_, S, G, H, O>, _: &mut M, starts: &Starts<T>)
    where
        S: StateSpace<State = T, Cost = C>,
    {
        self.layer.clear();
        self.layers = 0;
        self.candidates.clear();
        self.children.clear();
        self.children.extend(starts.iter().map(|start| (start.clone(), C::ZERO)));
        self.closest = Closest::default();
        run.history.record_bytes = (size_of::<Candidate<T, C>>(), M::BYTES);
    }

    pub fn advance<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        width: usize,
    ) -> Progress<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        // On the first call the children are the starts; on later ones there are none yet.
        let mut parent = NO_PARENT;
        loop {
            let goal = self.add_candidates(run, table, parent);
            run.record_peaks(self.layer.len() + self.candidates.len(), table.len());
            if goal.is_some() {
                return Ok(goal);
            }
            if self.layer.is_empty() {
                self.select_layer(run, table, width);
            }
            let Some(&(id, estimate, total)) = self.layer.last() else {
                return Ok(None);
            };
            if run.over_max_depth(C::ZERO, || self.layers) {
                return Ok(None);
            }
            let state = table.state(run.space, id);
            run.begin_expansion(&state, table.record(id).cost, estimate, total)?;
            generate_children(run, table, id, &state, Pruning::None, |child, cost| self.children.push((child, cost)));
            if run.is_cancelled() {
                self.children.clear();
                return Err(Stop::Cancelled);
            }
            self.layer.pop();
            parent = id;
        }
    }

    /// Turns the new children into candidates, up to the first goal among them.
    fn add_candidates<S, G, H, O>(
        &mut self,
        run: &mut Run<'_, S, G, H, O>,
        table: &mut impl Store<S>,
        parent: Id,
    ) -> Option<Id>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        for (state, cost) in self.children.drain(..) {
            if table.find(run.space, &state).is_some() {
                continue;
            }
            let Some((estimate, total)) = run.evaluate_within_bound(true, &state, cost) else {
                continue;
            };
            let record = Record::open(cost, parent);
            if run.goal.is_goal(&state) {
                return Some(table.insert(run.space, state, record).id);
            }
            self.candidates.push(Candidate { state, record, estimate, total });
        }
        None
    }

    /// Makes the best `width` different candidates the next layer.
    fn select_layer<S, G, H, O>(&mut self, run: &mut Run<'_, S, G, H, O>, table: &mut impl Store<S>, width: usize)
    where
        S: StateSpace<State = T, Cost = C>,
        H: Heuristic<T, C>,
        O: Observer<T, C>,
    {
        self.candidates
            .sort_by_key(|candidate| (candidate.total, (!run.bounds.has_fifo_ties).then_some(candidate.estimate)));
        for Candidate { state, record, estimate, total } in self.candidates.drain(..) {
            if table.find(run.space, &state).is_some() {
                continue;
            }
            if self.layer.len() >= width.max(1) {
                run.history.pruned.beam = true;
                break;
            }
            run.observe(Event::Queued { state: &state, cost: record.cost, estimate, total });
            let id = table.insert(run.space, state, record).id;
            self.closest.consider(id, estimate);
            self.layer.push((id, estimate, total));
        }
        self.layer.reverse();
        self.layers += 1;
        run.record_peaks(self.layer.len(), table.len());
    }
}
