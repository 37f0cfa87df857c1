//! Arrays with a place for every state, and a list of the places to wipe before the next search.
//!
//! Costs have an array to themselves, because most successors are turned away on cost alone and
//! the time goes into fetching it. Zeros mean "not reached", so a new array is pages that the
//! system supplies only when they are used.

use std::borrow::Cow;

use super::table::{CLOSED, Id, Inserted, NO_PARENT, Record, Store};
use crate::Stop;
use crate::graph::{Cost, Indexed};

pub struct Table<C> {
    costs: Vec<C>,
    /// Each record's link, with its bits inverted so that it is never zero.
    links: Vec<u32>,
    reached: Vec<Id>,
    state_count: usize,
}

impl<C> Default for Table<C> {
    fn default() -> Self {
        Self { costs: Vec::new(), links: Vec::new(), reached: Vec::new(), state_count: 0 }
    }
}

impl<S: Indexed> Store<S> for Table<S::Cost> {
    const BYTES: usize = size_of::<S::Cost>() + size_of::<u32>() + size_of::<Id>();
    const COMPUTES_STATES: bool = true;

    fn reset(&mut self, space: &S) -> Result<(), Stop> {
        let state_count = space.state_count();
        if state_count > NO_PARENT as usize {
            *self = Self::default();
            return Err(Stop::Memory);
        }
        if state_count > self.costs.len() {
            *self = Self::default();
            (self.costs, self.links) = (vec![S::Cost::ZERO; state_count], vec![0; state_count]);
        } else if self.reached.len() > self.state_count / 16 {
            self.costs[..self.state_count].fill(S::Cost::ZERO);
            self.links[..self.state_count].fill(0);
        } else {
            for &id in &self.reached {
                self.costs[id as usize] = S::Cost::ZERO;
                self.links[id as usize] = 0;
            }
        }
        self.reached.clear();
        self.state_count = state_count;
        Ok(())
    }

    fn fits(&self, space: &S) -> bool {
        self.state_count == space.state_count()
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.reached.len()
    }

    fn ids(&self) -> impl Iterator<Item = Id> {
        self.reached.iter().copied()
    }

    #[inline]
    fn find(&self, space: &S, state: &S::State) -> Option<Id> {
        let index = space.index(state);
        (*self.links.get(index)? != 0).then_some(index as Id)
    }

    #[inline(always)]
    fn state(&self, space: &S, id: Id) -> Cow<'_, S::State> {
        Cow::Owned(space.state(id as usize))
    }

    #[inline(always)]
    fn record(&self, id: Id) -> Record<S::Cost> {
        Record { cost: self.costs[id as usize], link: !self.links[id as usize] }
    }

    #[inline(always)]
    fn set(&mut self, id: Id, record: Record<S::Cost>) {
        self.costs[id as usize] = record.cost;
        self.links[id as usize] = !record.link;
    }

    #[inline(always)]
    fn is_closed(&self, id: Id) -> bool {
        !self.links[id as usize] & CLOSED != 0
    }

    #[inline(always)]
    fn close(&mut self, id: Id) {
        self.links[id as usize] &= !CLOSED;
    }

    #[inline(always)]
    fn may_improve(&self, space: &S, state: &S::State, cost: S::Cost, _: Option<Id>) -> bool {
        let known = self.costs[space.index(state)];
        (known == S::Cost::ZERO) | (cost < known)
    }

    #[inline(always)]
    fn is_stored_cheaper(&self, space: &S, state: &S::State, cost: S::Cost) -> bool {
        let known = self.costs[space.index(state)];
        (known != S::Cost::ZERO) & (known < cost) & !known.is_tied_with(cost)
    }

    #[inline(always)]
    fn insert(&mut self, space: &S, state: S::State, record: Record<S::Cost>) -> Inserted<'_, S::State, S::Cost> {
        let index = space.index(&state);
        let cost = &mut self.costs[index];
        let link = &mut self.links[index];
        let known = (*link != 0).then_some(Record { cost: *cost, link: !*link });
        if known.is_none() {
            *cost = record.cost;
            *link = !record.link;
            self.reached.push(index as Id);
        }
        Inserted { id: index as Id, state: Cow::Owned(state), known }
    }
}
