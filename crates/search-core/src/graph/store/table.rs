//! What the searches need of a table of reached states, whichever way it is stored.

use std::borrow::Cow;

use crate::Stop;
use crate::graph::{Cost, StateSpace};

/// A stored state.
pub type Id = u32;

/// The parent of a start, and the first number that is not an id. No link is ever all ones.
pub const NO_PARENT: Id = (1 << 31) - 2;

/// What is known of a stored state.
#[derive(Clone, Copy)]
pub struct Record<C> {
    pub cost: C,
    /// The parent's id, with [`CLOSED`] above it.
    pub(super) link: u32,
}

pub const CLOSED: u32 = 1 << 31;

impl<C> Record<C> {
    /// A state that waits to be expanded.
    #[inline(always)]
    pub fn open(cost: C, parent: Id) -> Self {
        Self { cost, link: parent }
    }

    /// A state met in `round` of iterative deepening, which keeps no parents.
    #[inline(always)]
    pub fn in_round(cost: C, round: u32) -> Self {
        Self { cost, link: round }
    }

    #[inline(always)]
    pub fn round(&self) -> u32 {
        self.link
    }

    #[inline(always)]
    pub fn closed(self) -> Self {
        Self { link: self.link | CLOSED, ..self }
    }

    #[inline(always)]
    pub fn with_parent(self, parent: Id) -> Self {
        Self { link: self.link & CLOSED | parent, ..self }
    }

    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.link & CLOSED != 0
    }

    #[inline(always)]
    pub fn parent(&self) -> Option<Id> {
        Some(self.link & !CLOSED).filter(|&parent| parent != NO_PARENT)
    }
}

/// The operations that the searches need of a table.
pub trait Store<S: StateSpace> {
    /// The memory that one stored state takes.
    const BYTES: usize;

    /// Whether [`state`](Self::state) makes a state afresh rather than lending a stored one.
    const COMPUTES_STATES: bool;

    /// Forgets every state and keeps the memory.
    fn reset(&mut self, space: &S) -> Result<(), Stop>;

    /// Whether the ids stored still mean something in `space`.
    fn fits(&self, space: &S) -> bool;

    /// The number of states stored.
    fn len(&self) -> usize;

    /// The ids of all stored states.
    fn ids(&self) -> impl Iterator<Item = Id>;

    fn find(&self, space: &S, state: &S::State) -> Option<Id>;

    fn state(&self, space: &S, id: Id) -> Cow<'_, S::State>;

    fn record(&self, id: Id) -> Record<S::Cost>;

    fn set(&mut self, id: Id, record: Record<S::Cost>);

    #[inline(always)]
    fn is_closed(&self, id: Id) -> bool {
        self.record(id).is_closed()
    }

    #[inline(always)]
    fn close(&mut self, id: Id) {
        self.set(id, self.record(id).closed());
    }

    /// A quick filter, which is false only if `state` is already stored at `cost` or less.
    /// `grandparent` is the parent of the state being expanded.
    fn may_improve(&self, space: &S, state: &S::State, cost: S::Cost, grandparent: Option<Id>) -> bool;

    /// A quick filter, which is true only if `state` is already stored at less than `cost`, and not by rounding.
    fn is_stored_cheaper(&self, space: &S, state: &S::State, cost: S::Cost) -> bool;

    /// Stores `state` with `record` if it is new, and otherwise leaves it alone.
    fn insert(&mut self, space: &S, state: S::State, record: Record<S::Cost>) -> Inserted<'_, S::State, S::Cost>;

    /// Stores `state` with `record` if it is new, or if it is cheaper and `may_replace` the known one.
    #[inline(always)]
    fn improve(
        &mut self,
        space: &S,
        state: S::State,
        record: Record<S::Cost>,
        may_replace: impl FnOnce(Record<S::Cost>) -> bool,
    ) -> Option<Id> {
        let Inserted { id, known, .. } = self.insert(space, state, record);
        if let Some(known) = known {
            if record.cost >= known.cost || !may_replace(known) {
                return None;
            }
            self.set(id, record);
        }
        Some(id)
    }

    /// Whether a `step` of this cost from `parent` leads to `child` for no more than is recorded.
    fn allows_step(&self, space: &S, parent: &S::State, child: &S::State, step: S::Cost) -> bool {
        let cost = |state| self.find(space, state).map(|id| self.record(id).cost);
        cost(parent).and_then(|cost| cost.checked_add(step)).is_some_and(|sum| Some(sum) <= cost(child))
    }

    /// The states from a start to `end`.
    fn ancestry(&self, space: &S, end: Id) -> Vec<S::State> {
        let mut states: Vec<_> = std::iter::successors(Some(end), |&id| self.record(id).parent())
            .map(|id| self.state(space, id).into_owned())
            .collect();
        states.reverse();
        states
    }
}

/// The result of [`Store::insert`].
pub struct Inserted<'a, T: Clone, C> {
    pub id: Id,
    pub state: Cow<'a, T>,
    /// What was stored before; `None` for a new state.
    pub known: Option<Record<C>>,
}
