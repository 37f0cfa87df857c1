//! Distances to everything that a search settled.

use std::fmt;

use super::store::{Id, Store};
use super::{Guarantee, Hashed, Path, PathOf, StateSpace, Storage};
use crate::{Stats, Stop};

/// The states whose least cost [`Searcher::explore`](super::Searcher::explore) established.
///
/// It borrows the searcher, so collect what you need from it before the next search.
pub struct Reached<'a, S: StateSpace, M: Storage<S> = Hashed> {
    pub(super) space: &'a S,
    pub(super) table: &'a M::Table<S::State, S::Cost>,
    /// Beyond this cost, a path that was left out may be the cheaper.
    pub(super) proved_up_to: Option<S::Cost>,
    pub(super) stopped: Option<Stop>,
    pub(super) stats: Stats,
}

impl<S: StateSpace, M: Storage<S>> Reached<'_, S, M> {
    /// The least cost from a start to `state`, if the exploration got that far.
    pub fn cost_to(&self, state: &S::State) -> Option<S::Cost> {
        self.settled(state).map(|id| self.table.record(id).cost)
    }

    /// A cheapest path from a start to `state`, if the exploration got that far.
    pub fn path_to(&self, state: &S::State) -> Option<PathOf<S>> {
        let states = self.table.ancestry(self.space, self.settled(state)?);
        Some(Path::replay(self.space, states).ok()?.with_guarantee(Guarantee::Cheapest))
    }

    /// Every state reached, with its least cost, in no particular order. The starts are among them, at a cost of zero.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, S::Cost)> {
        self.table
            .ids()
            .filter(|&id| self.is_settled(id))
            .map(|id| (self.table.state(self.space, id).into_owned(), self.table.record(id).cost))
    }

    /// The limit or bound that left states unreached; `None` if a goal was met or none are left.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// The work done.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn is_settled(&self, id: Id) -> bool {
        let record = self.table.record(id);
        record.is_closed()
            && self.stopped != Some(Stop::InvalidCost)
            && self.proved_up_to.is_none_or(|most| record.cost <= most)
    }

    fn settled(&self, state: &S::State) -> Option<Id> {
        self.table.find(self.space, state).filter(|&id| self.is_settled(id))
    }
}

impl<S: StateSpace, M: Storage<S>> fmt::Debug for Reached<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reached").field("stopped", &self.stopped).field("stats", &self.stats).finish_non_exhaustive()
    }
}
