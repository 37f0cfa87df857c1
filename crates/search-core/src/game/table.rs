//! The transposition table, with two-tier replacement: each bucket has a depth-preferred entry and an
//! always-replace entry. A position may be in both, so that a shallow search of it does not evict a deep one.
//!
//! Each bucket has its own lock, in the same cache line if the keys are small. The lock is not the standard
//! library's, which on macOS would allocate for every bucket.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU8;
use std::ops::Deref;

use foldhash::fast::FixedState;
use parking_lot::Mutex;

use super::evaluator::Round;
use super::node::Valued;
use super::score::{self, Window};
use crate::memory::{Pages, prefetch};

/// The selectivity that marks an exact value, which holds at any depth and selectivity.
pub const PROVED: u8 = u8::MAX;
/// 2⁶⁴ over the golden ratio, which spreads a hash into its high bits (Fibonacci hashing).
const GOLDEN_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry<K, M> {
    pub key: K,
    pub value: i32,
    pub best: M,
    pub depth: u8,
    pub selectivity: u8,
    pub flags: BoundAndGeneration,
}

/// The bound in two bits that are never both zero, and the generation in six. With one byte for both, two entries
/// with 128-bit keys share a cache line with their lock.
#[derive(Clone, Copy)]
pub struct BoundAndGeneration(NonZeroU8);

impl BoundAndGeneration {
    #[inline(always)]
    pub fn new(bound: Bound, generation: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(bound as u8) | generation << 2)
    }

    #[inline(always)]
    fn bound(self) -> Bound {
        // The bits are the bound's number plus one. The first entry is never used, and only avoids a bounds check.
        [Bound::Exact, Bound::Lower, Bound::Upper, Bound::Exact][usize::from(self.0.get() % 4)]
    }

    #[inline(always)]
    fn generation(self) -> u8 {
        self.0.get() >> 2
    }
}

/// What the table has on a position.
pub struct Lookup<M> {
    /// The best move of the deepest stored search, and that search's depth.
    pub hash_move: Option<(M, u32)>,
    /// A stored value that makes searching the position unnecessary.
    pub cutoff: Option<Valued>,
}

impl<M> Lookup<M> {
    pub const MISS: Self = Self { hash_move: None, cutoff: None };
}

/// The depth-preferred entry and the always-replace one.
type Entries<K, M> = [Option<Entry<K, M>>; 2];

#[repr(align(64))]
struct Bucket<K, M>(Mutex<Entries<K, M>>);

pub struct TranspositionTable<K, M>(Pages<Bucket<K, M>>);

impl<K: Copy + Eq + Hash, M: Copy> TranspositionTable<K, M> {
    pub fn new(bytes: usize) -> Self {
        Self(Pages::new(bytes / size_of::<Bucket<K, M>>(), || Bucket(Mutex::new([None; 2]))))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub fn clear(&mut self) {
        self.0.fill_with(|| Bucket(Mutex::new([None; 2])));
    }

    /// The number of the bucket for `key`. It is out of range only in a table of size zero.
    #[inline(always)]
    fn index(&self, key: &K) -> usize {
        let hash = FixedState::default().hash_one(key).wrapping_mul(GOLDEN_MULTIPLIER);
        ((u128::from(hash) * self.0.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &K) {
        self.0.get(self.index(key)).into_iter().for_each(prefetch);
    }
}

/// One thread's hold on the table.
pub enum TableAccess<'a, K, M> {
    /// The only thread needs no locks, which cost about 5% of the time where a node is cheap.
    Exclusive(&'a mut TranspositionTable<K, M>),
    Shared(&'a TranspositionTable<K, M>),
}

impl<K, M> Deref for TableAccess<'_, K, M> {
    type Target = TranspositionTable<K, M>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Exclusive(table) => table,
            Self::Shared(table) => table,
        }
    }
}

impl<K: Copy + Eq + Hash, M: Copy> TableAccess<'_, K, M> {
    /// Calls `work` on the bucket for `key`; `None` in a table of size zero.
    #[inline(always)]
    fn with_bucket<R>(&mut self, key: &K, work: impl FnOnce(&mut Entries<K, M>) -> R) -> Option<R> {
        let index = self.index(key);
        let mut guard;
        let entries = match self {
            Self::Exclusive(table) => table.0.get_mut(index)?.0.get_mut(),
            Self::Shared(table) => {
                guard = table.0.get(index)?.0.lock();
                &mut *guard
            }
        };
        Some(work(entries))
    }

    /// Looks up the position at `ply`, for a search with the depth and selectivity of `round`.
    #[inline(always)]
    pub fn probe(&mut self, key: &K, ply: u32, round: Round, window: Window) -> Lookup<M> {
        self.with_bucket(
            key,
            #[inline(always)]
            |entries| look_up(entries, key, ply, round, window),
        )
        .unwrap_or(Lookup::MISS)
    }

    #[inline(always)]
    pub fn store(&mut self, new: Entry<K, M>) {
        self.with_bucket(
            &new.key,
            #[inline(always)]
            |entries| replace(entries, new),
        );
    }
}

#[inline(always)]
fn look_up<K: Eq, M: Copy>(
    entries: &Entries<K, M>,
    key: &K,
    ply: u32,
    round: Round,
    (alpha, beta): Window,
) -> Lookup<M> {
    let mut lookup = Lookup::MISS;
    for entry in entries.iter().flatten().filter(|entry| entry.key == *key) {
        let value = score::adjust_mate(entry.value, -(ply as i32));
        let is_inexact = entry.selectivity != PROVED;
        let is_deep_enough = !is_inexact || u32::from(entry.depth) >= round.depth && entry.selectivity >= round.caution;
        let cuts_off = match entry.flags.bound() {
            Bound::Lower => value >= beta,
            Bound::Upper => value <= alpha,
            Bound::Exact => true,
        };
        lookup.hash_move = lookup.hash_move.or(Some((entry.best, entry.depth.into())));
        lookup.cutoff = lookup.cutoff.or((is_deep_enough && cuts_off).then_some(Valued { value, is_inexact }));
    }
    lookup
}

#[inline(always)]
fn replace<K: Copy + Eq, M: Copy>([deep, recent]: &mut Entries<K, M>, new: Entry<K, M>) {
    match *deep {
        // The same position is known from a deeper search, or from a less selective one of this depth.
        Some(old) if old.key == new.key && (old.depth, old.selectivity) > (new.depth, new.selectivity) => {
            *recent = Some(new);
        }
        // This outdates the old entry, unless that is the opposite bound at the same depth.
        Some(old) if old.key == new.key && (old.depth < new.depth || old.flags.bound() == new.flags.bound()) => {
            *deep = Some(new);
        }
        // A deeper entry keeps its place, unless an earlier search left it.
        Some(old) if old.flags.generation() == new.flags.generation() && old.depth > new.depth => *recent = Some(new),
        _ => *recent = deep.replace(new),
    }
}
