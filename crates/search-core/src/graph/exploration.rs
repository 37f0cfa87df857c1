//! Dijkstra's algorithm on demand.

use std::collections::VecDeque;
use std::fmt;
use std::hash::Hash;

use super::engine::best_first::Order;
use super::history::Measure;
use super::run::Run;
use super::store::{Id, Layout, Store};
use super::{
    Algorithm, Cost, Goal, Guarantee, Hashed, Heuristic, Observer, Path, PathOf, Query, Searcher, StateSpace, Storage,
};
use crate::{Limits, Outcome, Stats, Stop};

/// An exploration that goes only as far as it is asked to, from [`Searcher::explore_lazily`].
///
/// As an iterator, it gives the query's goals with their least costs, the nearest first. When that ends,
/// [`stopped`](Self::stopped) says whether there may be more.
#[must_use = "an exploration does nothing until it is asked"]
pub struct Exploration<'a, S: StateSpace, G, O = (), M: Storage<S> = Hashed> {
    searcher: &'a mut Searcher<S::State, S::Cost, M>,
    run: Run<'a, S, G, (), O>,
    /// The state that was settled last. It is expanded only when another is needed.
    last: Option<Id>,
    /// The goals that are settled, and that the iterator has not yet given.
    goals: VecDeque<Id>,
    stopped: Option<Stop>,
}

impl<T: Clone + Eq + Hash, C: Cost, M: Layout> Searcher<T, C, M> {
    /// Begins an [`Exploration`], which finds the goals one by one, and paths to any further targets.
    ///
    /// With the goal `|_| true`, it gives every state in order of cost. The heuristic is not called, and the limits
    /// hold for the whole exploration.
    ///
    /// ```
    /// use search_core::graph::{Query, Searcher, space_fn};
    ///
    /// let street = space_fn(|&house: &i32| [house - 1, house + 1]);
    /// let mut searcher = Searcher::new();
    /// let mut shops = searcher.explore_lazily(Query::new(&street, 2, |&house| house % 5 == 0));
    /// assert_eq!(shops.next(), Some((0, 2)));
    /// assert_eq!(shops.path_to(&40).solved().unwrap().cost(), 38);
    /// assert_eq!(shops.next(), Some((5, 3)));
    /// ```
    #[doc(alias = "dijkstra_reach")]
    pub fn explore_lazily<'a, S, G, O>(
        &'a mut self,
        query: Query<'a, S, G, impl Heuristic<T, C>, O>,
    ) -> Exploration<'a, S, G, O, M>
    where
        S: StateSpace<State = T, Cost = C>,
        G: Goal<T>,
        O: Observer<T, C>,
        M: Storage<S>,
    {
        self.restart(Algorithm::default());
        let (mut run, starts) = Run::new(query.with_heuristic(()), self.history);
        let stopped = self.table.reset(run.space).err();
        if stopped.is_none() {
            self.best_first.start(&mut run, &mut self.table, Order::Cost, &starts);
        }
        Exploration { searcher: self, run, last: None, goals: VecDeque::new(), stopped }
    }
}

impl<S: StateSpace, G: Goal<S::State>, O: Observer<S::State, S::Cost>, M: Storage<S>> Exploration<'_, S, G, O, M> {
    /// A shortest path from a start to `target`, which need not be a goal. It explores further only if it must.
    pub fn path_to(&mut self, target: &S::State) -> Outcome<PathOf<S>> {
        let space = self.run.space;
        let known = self.searcher.table.find(space, target).filter(|&id| self.is_proved(id));
        let mut onward = || loop {
            let id = self.settle_next()?;
            if *self.searcher.table.state(space, id) == *target {
                return Some(id);
            }
        };
        let outcome =
            match known.or_else(&mut onward).map(|id| Path::replay(space, self.searcher.table.ancestry(space, id))) {
                Some(Ok(path)) => Outcome::Solved(path.with_guarantee(Guarantee::Cheapest)),
                Some(Err(stop)) => Outcome::Stopped(stop),
                None => self.stopped.map_or(Outcome::Unsolvable, Outcome::Stopped),
            };
        self.run.finish(outcome)
    }

    /// Replaces the limits with these, which count from now. An exploration that a limit paused then goes on.
    pub fn set_limits(&mut self, limits: &Limits) {
        self.run.set_limits(limits);
    }

    /// The limit, bound or fault that ended the last attempt to go further.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.run.history.stats()
    }

    /// Whether `id` is settled, and no path that was left out could lead to it for less.
    fn is_proved(&self, id: Id) -> bool {
        let record = self.searcher.table.record(id);
        let pruned = self.run.history.pruned;
        record.is_closed() && !pruned.invalid && pruned.min_pruned_cost().is_none_or(|least| record.cost <= least)
    }

    fn settle_next(&mut self) -> Option<Id> {
        let Searcher { table, best_first, .. } = &mut *self.searcher;
        if !table.fits(self.run.space) || self.stopped.is_some_and(|stop| !stop.is_pause()) {
            return None;
        }
        let settled = match best_first.settle_next(&mut self.run, table, self.last) {
            Ok(settled) => settled,
            Err(stop) => {
                self.stopped = self.run.fault().or(Some(stop));
                return None;
            }
        };
        self.last = settled.filter(|&id| self.is_proved(id));
        self.stopped =
            self.run.fault().or(self.run.history.pruned.reason(Measure::Total)).filter(|_| self.last.is_none());
        let id = self.last?;
        if self.run.goal.is_goal(&self.searcher.table.state(self.run.space, id)) {
            self.goals.push_back(id);
        }
        Some(id)
    }
}

impl<S, G, O, M> Iterator for Exploration<'_, S, G, O, M>
where
    S: StateSpace,
    G: Goal<S::State>,
    O: Observer<S::State, S::Cost>,
    M: Storage<S>,
{
    type Item = (S::State, S::Cost);

    fn next(&mut self) -> Option<Self::Item> {
        while self.goals.is_empty() {
            self.settle_next()?;
        }
        let id = self.goals.pop_front()?;
        let table = &self.searcher.table;
        Some((table.state(self.run.space, id).into_owned(), table.record(id).cost))
    }
}

impl<S: StateSpace, G, O, M: Storage<S>> fmt::Debug for Exploration<'_, S, G, O, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exploration").field("stopped", &self.stopped).finish_non_exhaustive()
    }
}
