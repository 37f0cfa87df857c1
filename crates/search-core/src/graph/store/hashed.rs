//! States in one growing array, found through a hash table of their ids.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::table::{Id, Inserted, NO_PARENT, Record, Store};
use crate::Stop;
use crate::graph::StateSpace;

/// An id and a control byte a bucket, in a table that may be less than half full.
const INDEX_BYTES: usize = 12;

/// The states that an index of 2^14 buckets holds.
const KEPT_CAPACITY: usize = 14_336;

pub struct Table<T, C> {
    nodes: Vec<Node<T, C>>,
    index: HashTable<Id>,
}

struct Node<T, C> {
    state: T,
    record: Record<C>,
}

impl<T, C> Default for Table<T, C> {
    fn default() -> Self {
        Self { nodes: Vec::new(), index: HashTable::new() }
    }
}

#[inline(always)]
fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

impl<S: StateSpace> Store<S> for Table<S::State, S::Cost> {
    const BYTES: usize = size_of::<Node<S::State, S::Cost>>() + INDEX_BYTES;
    const COMPUTES_STATES: bool = false;

    fn reset(&mut self, _: &S) -> Result<(), Stop> {
        // An index that has outgrown the cache slows a small search by more than regrowing it
        // slows a large one, so only a small index is kept.
        if self.index.capacity() > KEPT_CAPACITY {
            self.index = HashTable::with_capacity(KEPT_CAPACITY);
        }
        self.index.clear();
        self.nodes.clear();
        Ok(())
    }

    fn fits(&self, _: &S) -> bool {
        true
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.nodes.len()
    }

    fn ids(&self) -> impl Iterator<Item = Id> {
        0..self.nodes.len() as Id
    }

    #[inline]
    fn find(&self, _: &S, state: &S::State) -> Option<Id> {
        self.index.find(hash(state), |&id| self.nodes[id as usize].state == *state).copied()
    }

    #[inline(always)]
    fn state(&self, _: &S, id: Id) -> Cow<'_, S::State> {
        Cow::Borrowed(&self.nodes[id as usize].state)
    }

    #[inline(always)]
    fn record(&self, id: Id) -> Record<S::Cost> {
        self.nodes[id as usize].record
    }

    #[inline(always)]
    fn set(&mut self, id: Id, record: Record<S::Cost>) {
        self.nodes[id as usize].record = record;
    }

    /// The step straight back is the commonest duplicate, and needs no look-up to be recognised.
    #[inline(always)]
    fn may_improve(&self, _: &S, state: &S::State, _: S::Cost, grandparent: Option<Id>) -> bool {
        grandparent.is_none_or(|id| self.nodes[id as usize].state != *state)
    }

    #[inline(always)]
    fn is_stored_cheaper(&self, _: &S, _: &S::State, _: S::Cost) -> bool {
        false
    }

    #[inline(always)]
    fn insert(&mut self, _: &S, state: S::State, record: Record<S::Cost>) -> Inserted<'_, S::State, S::Cost> {
        if self.index.len() == self.index.capacity() {
            self.grow();
        }
        let nodes = &mut self.nodes;
        let entry = self.index.entry(
            hash(&state),
            |&id| nodes[id as usize].state == state,
            |&id| hash(&nodes[id as usize].state),
        );
        let (id, known) = match entry {
            Entry::Occupied(found) => (*found.get(), Some(nodes[*found.get() as usize].record)),
            Entry::Vacant(place) => {
                let id = nodes.len() as Id;
                assert!(id < NO_PARENT, "one expansion emitted more states than can be numbered");
                place.insert(id);
                nodes.push(Node { state, record });
                (id, None)
            }
        };
        Inserted { id, state: Cow::Borrowed(&self.nodes[id as usize].state), known }
    }
}

impl<T: Hash, C> Table<T, C> {
    /// Rebuilds the index from the nodes. The table's own growth would read them in random order,
    /// and hold the old buckets and the new at once.
    #[cold]
    fn grow(&mut self) {
        self.index = HashTable::new();
        self.index = HashTable::with_capacity((self.nodes.len() * 2).max(100));
        for (id, node) in (0..).zip(&self.nodes) {
            self.index.insert_unique(hash(&node.state), id, |&id| hash(&self.nodes[id as usize].state));
        }
    }
}
