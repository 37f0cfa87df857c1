//! The open list of the best-first searches: a bucket queue (Dial, 1969) that is exact for any cost type.
//!
//! The f-values on a frontier lie close together, so entries wait unsorted in a ring of buckets, by
//! [`Cost::rank`], and a bucket is sorted only when its turn comes. When an entry falls beyond the
//! ring, the buckets are widened to fit it, so the queue tunes itself to any scale of costs.
//!
//! An entry that belongs in or before the open bucket goes on top of the sorted ones if it is the
//! least, as a child with its parent's total always is, and otherwise into a binary heap. A cost
//! without a rank therefore gets a heap with a stack for ties.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use super::Cost;
use super::store::Id;

/// Few enough that four words hold the bitmap of the occupied ones.
const BUCKETS: usize = 256;
const WORDS: usize = BUCKETS / 64;
/// In entries. A larger buffer is freed when it empties; see [`release_if_large`].
const KEPT_CAPACITY: usize = 512;

/// Ordered by f-value (`total`), with ties broken towards the lower h-value (`estimate`).
/// The id is not compared, so that both storages expand states in the same order.
#[derive(Clone, Copy, Debug)]
pub struct Entry<C> {
    pub total: C,
    pub estimate: C,
    pub id: Id,
}

impl<C: Ord> Ord for Entry<C> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.total, &self.estimate).cmp(&(&other.total, &other.estimate))
    }
}

impl<C: Ord> PartialOrd for Entry<C> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Ord> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Ord> Eq for Entry<C> {}

pub struct Queue<C> {
    /// The open bucket, least total last.
    sorted: Vec<Entry<C>>,
    /// Entries that arrived in the open bucket after it was sorted.
    late: BinaryHeap<Reverse<Entry<C>>>,
    ring: Box<[Vec<Entry<C>>; BUCKETS]>,
    occupied: [u64; WORDS],
    /// The entries that are changing bucket while the ring widens.
    moving: Vec<Entry<C>>,
    /// The open bucket's number, which is a rank shifted right by `shift`.
    open: u64,
    shift: u32,
    len: usize,
}

impl<C> Default for Queue<C> {
    fn default() -> Self {
        Self {
            sorted: Vec::new(),
            late: BinaryHeap::default(),
            ring: Box::new([const { Vec::new() }; BUCKETS]),
            occupied: [0; WORDS],
            moving: Vec::new(),
            open: 0,
            shift: 0,
            len: 0,
        }
    }
}

impl<C: Cost> Queue<C> {
    /// The memory that one entry takes.
    pub const BYTES: usize = size_of::<Entry<C>>();

    pub fn clear(&mut self) {
        self.empty_ring(|_| ());
        self.sorted.clear();
        self.late.clear();
        self.open = 0;
        self.shift = 0;
        self.len = 0;
    }

    /// The number of entries, stale ones included.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Pushes a start. The first one decides where the ring begins.
    pub fn seed(&mut self, entry: Entry<C>) {
        if self.len == 0 {
            self.open = entry.total.rank() >> self.shift;
        }
        self.push(entry);
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        self.len += 1;
        let mut bucket = entry.total.rank() >> self.shift;
        if bucket > self.open {
            if bucket - self.open >= BUCKETS as u64 {
                bucket = self.widen(bucket);
            }
            let slot = bucket as usize % BUCKETS;
            self.occupied[slot / 64] |= 1 << (slot % 64);
            self.ring[slot].push(entry);
        } else if self.sorted.last().is_none_or(|least| entry.total <= least.total) {
            self.sorted.push(entry);
        } else {
            self.push_late(entry.total, entry.estimate, entry.id);
        }
    }

    /// Undoes the last [`pop`](Self::pop).
    pub fn unpop(&mut self, entry: Entry<C>) {
        self.len += 1;
        self.sorted.push(entry);
    }

    /// Removes the least entry, and drops on the way those that `is_stale`.
    #[inline(always)]
    pub fn pop(&mut self, is_stale: impl Fn(Id) -> bool) -> Option<Entry<C>> {
        loop {
            if !self.late.is_empty() {
                self.admit_late();
            }
            if let Some(&Entry { total, estimate, id }) = self.sorted.last() {
                self.sorted.pop();
                self.len -= 1;
                if !is_stale(id) {
                    return Some(Entry { total, estimate, id });
                }
            } else if self.len == 0 {
                return None;
            } else {
                self.open_next_bucket(&is_stale);
            }
        }
    }

    /// Moves the least late entry to the top of the sorted entries, if it is the least of all.
    #[inline(never)]
    fn admit_late(&mut self) {
        if let Some(late) = self.late.peek_mut()
            && self.sorted.last().is_none_or(|least| late.0 < *least)
        {
            self.sorted.push(PeekMut::pop(late).0);
        }
    }

    /// Takes the fields one by one. A whole entry would be passed by pointer, which would force every push to build
    /// its entry in memory.
    #[inline(never)]
    fn push_late(&mut self, total: C, estimate: C, id: Id) {
        self.late.push(Reverse(Entry { total, estimate, id }));
    }

    /// Some bucket must be occupied.
    #[inline(always)]
    fn open_next_bucket(&mut self, is_stale: &impl Fn(Id) -> bool) {
        let from = self.open as usize % BUCKETS;
        let mut word = from / 64;
        let mut bits = self.occupied[word] & (u64::MAX << (from % 64));
        while bits == 0 {
            word = (word + 1) % WORDS;
            bits = self.occupied[word];
        }
        let slot = (word * 64 + bits.trailing_zeros() as usize) % BUCKETS;
        self.open += (slot.wrapping_sub(from) % BUCKETS) as u64;
        self.occupied[word] &= !(1 << (slot % 64));

        release_if_large(&mut self.sorted);
        std::mem::swap(&mut self.sorted, &mut self.ring[slot]);
        // Unlike `retain`, this has no branch on staleness, which no processor predicts.
        let entries = self.sorted.as_mut_slice();
        let mut kept = 0;
        for at in 0..entries.len() {
            let entry = entries[at];
            entries[kept] = entry;
            kept += usize::from(!is_stale(entry.id));
        }
        self.len -= entries.len() - kept;
        self.sorted.truncate(kept);
        self.sorted.sort_unstable_by_key(|entry| Reverse((entry.total, entry.estimate)));
    }

    /// Merges buckets until `bucket` falls within the ring, and returns its new number.
    #[cold]
    fn widen(&mut self, mut bucket: u64) -> u64 {
        while bucket - self.open >= BUCKETS as u64 {
            bucket >>= 1;
            self.open >>= 1;
            self.shift += 1;
        }
        let mut waiting = std::mem::take(&mut self.moving);
        self.empty_ring(|entries| waiting.extend_from_slice(entries));
        self.len -= waiting.len();
        for entry in waiting.drain(..) {
            self.push(entry);
        }
        release_if_large(&mut waiting);
        self.moving = waiting;
        bucket
    }

    fn empty_ring(&mut self, mut visit: impl FnMut(&[Entry<C>])) {
        for (word, bits) in self.occupied.iter_mut().enumerate() {
            while *bits != 0 {
                let entries = &mut self.ring[word * 64 + bits.trailing_zeros() as usize];
                visit(entries);
                entries.clear();
                release_if_large(entries);
                *bits &= *bits - 1;
            }
        }
    }
}

/// Frees an empty buffer that has grown large. Kept, such buffers would pass to every bucket in
/// turn, and the ring would take many times the memory of the frontier.
#[inline(always)]
fn release_if_large<T>(buffer: &mut Vec<T>) {
    if buffer.capacity() > KEPT_CAPACITY {
        std::hint::cold_path();
        *buffer = Vec::new();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A total of any magnitude to push, or `None` to pop.
    fn operation() -> impl Strategy<Value = Option<u64>> {
        proptest::option::weighted(0.6, (any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| bits >> shift))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn pops_the_totals_that_a_binary_heap_pops(
            operations in proptest::collection::vec(operation(), 0..400),
            narrowing in 0..60_u32,
        ) {
            let mut queue = Queue::default();
            let mut heap = BinaryHeap::new();
            for (id, operation) in (0..).zip(operations.into_iter().chain([None; 400])) {
                if let Some(total) = operation {
                    queue.push(Entry { total: total >> narrowing, estimate: 0, id });
                    heap.push(Reverse(total >> narrowing));
                } else {
                    prop_assert_eq!(queue.pop(|_| false).map(|entry| Reverse(entry.total)), heap.pop());
                }
                prop_assert_eq!(queue.len(), heap.len());
            }
        }
    }
}
