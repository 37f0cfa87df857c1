//! The open list of a query: the bucket queue or, where ties must be first in, first out, a binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;
use super::queue::{Entry, Queue};
use super::store::Id;

/// An entry after its f-value and its time of arrival, which alone decide the order.
type Arrival<C> = Reverse<(C, u64, Entry<C>)>;

pub struct OpenList<C> {
    /// A loop that knows that ties are free uses this directly.
    pub buckets: Queue<C>,
    heap: BinaryHeap<Arrival<C>>,
    arrivals: u64,
    is_fifo: bool,
}

impl<C> Default for OpenList<C> {
    fn default() -> Self {
        Self { buckets: Queue::default(), heap: BinaryHeap::default(), arrivals: 0, is_fifo: false }
    }
}

impl<C: Cost> OpenList<C> {
    /// Empties the list, and returns the memory that each entry will take.
    pub fn reset(&mut self, is_fifo: bool) -> usize {
        self.buckets.clear();
        self.heap.clear();
        self.arrivals = 0;
        self.is_fifo = is_fifo;
        if is_fifo { size_of::<Arrival<C>>() } else { Queue::<C>::BYTES }
    }

    /// The number of entries, stale ones included.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.buckets.len() + self.heap.len()
    }

    /// Pushes a start.
    pub fn seed(&mut self, entry: Entry<C>) {
        if self.is_fifo { self.push(entry) } else { self.buckets.seed(entry) }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        if self.is_fifo { self.push_last(entry.total, entry.estimate, entry.id) } else { self.buckets.push(entry) }
    }

    /// Undoes the last [`pop`](Self::pop).
    pub fn unpop(&mut self, entry: Entry<C>) {
        if self.is_fifo { self.heap.push(Reverse((entry.total, 0, entry))) } else { self.buckets.unpop(entry) }
    }

    /// Removes the least entry, and drops on the way those that `is_stale`.
    #[inline(always)]
    pub fn pop(&mut self, is_stale: impl Fn(Id) -> bool) -> Option<Entry<C>> {
        if self.is_fifo { self.pop_first(is_stale) } else { self.buckets.pop(is_stale) }
    }

    /// Takes the fields one by one, as the bucket queue's own slow path does.
    #[cold]
    fn push_last(&mut self, total: C, estimate: C, id: Id) {
        self.arrivals += 1;
        self.heap.push(Reverse((total, self.arrivals, Entry { total, estimate, id })));
    }

    #[cold]
    fn pop_first(&mut self, is_stale: impl Fn(Id) -> bool) -> Option<Entry<C>> {
        std::iter::from_fn(|| self.heap.pop()).map(|Reverse((.., entry))| entry).find(|entry| !is_stale(entry.id))
    }
}
