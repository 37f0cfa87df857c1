//! The frontier of the best-first searches: an exact priority queue that rarely compares.
//!
//! Totals on a frontier lie close together, so entries wait unsorted in a ring of buckets, by
//! [`Cost::rank`], and a bucket is sorted only when its turn comes. When an entry falls beyond the
//! ring, the buckets are widened to fit it, so the queue tunes itself to any scale of costs.
//!
//! An entry that belongs in or before the open bucket goes on top of the sorted ones if it is the
//! least, as a child with its parent's total always is, and otherwise into a binary heap. A cost
//! without a rank therefore gets a heap with a stack for ties.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::Cost;
use super::store::Id;

const BUCKETS: usize = 1024;
const WORDS: usize = BUCKETS / 64;
const NIL: u32 = u32::MAX;

/// Ordered by total, then by estimate: of two equal totals, the one nearer a goal goes first.
/// The id has no say, so that both storages expand states in the same order.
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

/// An [`Entry`] in a bucket's list, flattened so that `next` fills its padding.
#[derive(Clone, Copy)]
struct Link<C> {
    total: C,
    estimate: C,
    id: Id,
    next: u32,
}

pub struct Queue<C> {
    /// The open bucket, least total last.
    sorted: Vec<Entry<C>>,
    /// Latecomers to the open bucket.
    late: BinaryHeap<Reverse<Entry<C>>>,
    /// The lists of all buckets and the free list, in one array so that memory follows the frontier.
    links: Vec<Link<C>>,
    free: u32,
    heads: Box<[u32; BUCKETS]>,
    occupied: [u64; WORDS],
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
            links: Vec::new(),
            free: NIL,
            heads: Box::new([NIL; BUCKETS]),
            occupied: [0; WORDS],
            open: 0,
            shift: 0,
            len: 0,
        }
    }
}

impl<C: Cost> Queue<C> {
    /// The memory that one entry takes.
    pub const BYTES: usize = size_of::<Link<C>>();

    pub fn clear(&mut self) {
        self.take_all_lists(|_, _| ());
        self.sorted.clear();
        self.late.clear();
        self.links.clear();
        (self.free, self.open, self.shift, self.len) = (NIL, 0, 0, 0);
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
            self.file(entry, bucket);
        } else if self.sorted.last().is_none_or(|least| entry.total <= least.total) {
            self.sorted.push(entry);
        } else {
            self.late.push(Reverse(entry));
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
            let entry = match self.late.peek() {
                Some(Reverse(late)) if self.sorted.last().is_none_or(|least| late < least) => self.late.pop()?.0,
                _ => match self.sorted.pop() {
                    Some(entry) => entry,
                    None if self.len == 0 => return None,
                    None => {
                        self.open_next_bucket(&is_stale);
                        continue;
                    }
                },
            };
            self.len -= 1;
            if !is_stale(entry.id) {
                return Some(entry);
            }
        }
    }

    #[inline(always)]
    fn file(&mut self, Entry { total, estimate, id }: Entry<C>, bucket: u64) {
        let slot = bucket as usize % BUCKETS;
        let link = Link { total, estimate, id, next: self.heads[slot] };
        self.occupied[slot / 64] |= 1 << (slot % 64);
        if let Some(reused) = self.links.get_mut(self.free as usize) {
            self.heads[slot] = self.free;
            self.free = reused.next;
            *reused = link;
        } else {
            self.heads[slot] = u32::try_from(self.links.len()).expect("a frontier holds under 2^32 entries");
            self.links.push(link);
        }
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

        let mut at = std::mem::replace(&mut self.heads[slot], NIL);
        while let Some(link) = self.links.get_mut(at as usize) {
            let stale = usize::from(is_stale(link.id));
            // Pushing and truncating spares a branch that no processor predicts.
            self.sorted.push(Entry { total: link.total, estimate: link.estimate, id: link.id });
            self.sorted.truncate(self.sorted.len() - stale);
            self.len -= stale;
            let next = std::mem::replace(&mut link.next, self.free);
            (self.free, at) = (at, next);
        }
        self.sorted.sort_unstable_by_key(|entry| Reverse((entry.total, entry.estimate)));
    }

    /// Merges buckets until `bucket` falls within the ring, and returns its new number.
    #[cold]
    fn widen(&mut self, mut bucket: u64) -> u64 {
        while bucket - self.open >= BUCKETS as u64 {
            (bucket, self.open, self.shift) = (bucket >> 1, self.open >> 1, self.shift + 1);
        }
        let mut all = NIL;
        self.take_all_lists(|links, mut at| {
            while let Some(link) = links.get_mut(at as usize) {
                let next = std::mem::replace(&mut link.next, all);
                (all, at) = (at, next);
            }
        });
        while let Some(link) = self.links.get_mut(all as usize) {
            let entry = Entry { total: link.total, estimate: link.estimate, id: link.id };
            let next = std::mem::replace(&mut link.next, self.free);
            (self.free, all) = (all, next);
            self.len -= 1;
            self.push(entry);
        }
        bucket
    }

    /// Empties the ring, handing the head of each list to `visit`.
    fn take_all_lists(&mut self, mut visit: impl FnMut(&mut [Link<C>], u32)) {
        for (word, bits) in self.occupied.iter_mut().enumerate() {
            while *bits != 0 {
                let slot = word * 64 + bits.trailing_zeros() as usize;
                visit(&mut self.links, std::mem::replace(&mut self.heads[slot], NIL));
                *bits &= *bits - 1;
            }
        }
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
            let (mut queue, mut heap) = (Queue::default(), BinaryHeap::new());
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
