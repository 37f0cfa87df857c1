//! An array with a slot for every state. A stamp marks the slots of the current search, so that
//! starting another one costs nothing.

use std::borrow::Cow;

use super::{Id, Inserted, NO_PARENT, Record, Store};
use crate::Stop;
use crate::graph::{Cost, Indexed};

/// Cost, link and stamp. For a tuple of zeros, unlike a struct, `vec!` asks the system for pages
/// that are not touched until used.
type Slot<C> = (C, u32, u32);

pub struct Table<C> {
    slots: Vec<Slot<C>>,
    stamp: u32,
    state_count: usize,
    len: usize,
}

impl<C> Default for Table<C> {
    fn default() -> Self {
        Self { slots: Vec::new(), stamp: 0, state_count: 0, len: 0 }
    }
}

impl<S: Indexed> Store<S> for Table<S::Cost> {
    const BYTES: usize = size_of::<Slot<S::Cost>>();

    fn reset(&mut self, space: &S) -> Result<(), Stop> {
        let state_count = space.state_count();
        if state_count > NO_PARENT as usize {
            return Err(Stop::Memory);
        }
        if state_count > self.slots.len() || self.stamp == u32::MAX {
            self.slots = Vec::new();
            self.slots = vec![(S::Cost::ZERO, 0, 0); state_count];
            self.stamp = 0;
        }
        self.stamp += 1;
        self.state_count = state_count;
        self.len = 0;
        Ok(())
    }

    fn fits(&self, space: &S) -> bool {
        self.state_count == space.state_count()
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    fn ids(&self) -> impl Iterator<Item = Id> {
        (0..).zip(&self.slots).filter(|(_, slot)| slot.2 == self.stamp).map(|(id, _)| id).take(self.len)
    }

    #[inline]
    fn find(&self, space: &S, state: &S::State) -> Option<Id> {
        let index = space.index(state);
        (self.slots.get(index)?.2 == self.stamp).then_some(index as Id)
    }

    #[inline(always)]
    fn state(&self, space: &S, id: Id) -> Cow<'_, S::State> {
        Cow::Owned(space.state(id as usize))
    }

    #[inline(always)]
    fn record(&self, id: Id) -> Record<S::Cost> {
        let (cost, link, _) = self.slots[id as usize];
        Record { cost, link }
    }

    #[inline(always)]
    fn set(&mut self, id: Id, record: Record<S::Cost>) {
        let slot = &mut self.slots[id as usize];
        (slot.0, slot.1) = (record.cost, record.link);
    }

    #[inline(always)]
    fn may_improve(&self, space: &S, state: &S::State, cost: S::Cost, _: Option<Id>) -> bool {
        let slot = &self.slots[space.index(state)];
        (slot.2 != self.stamp) | (cost < slot.0)
    }

    #[inline(always)]
    fn insert(&mut self, space: &S, state: S::State, record: Record<S::Cost>) -> Inserted<'_, S::State, S::Cost> {
        let index = space.index(&state);
        let slot = &mut self.slots[index];
        let known = (slot.2 == self.stamp).then_some(Record { cost: slot.0, link: slot.1 });
        if known.is_none() {
            *slot = (record.cost, record.link, self.stamp);
            self.len += 1;
        }
        Inserted { id: index as Id, state: Cow::Owned(state), known }
    }
}
