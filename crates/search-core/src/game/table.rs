//! The transposition table: two entries a bucket, of which the first keeps the deeper search.
//!
//! Each bucket has a lock of its own, in the same cache line if the keys are small. It is not the standard
//! library's, which on macOS would allocate for every bucket. A position may be in both entries, so that a shallow
//! search of it does not wipe out a deep one.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU8;

use foldhash::fast::FixedState;
use parking_lot::Mutex;

use super::node::Window;
use super::{Round, score};
use crate::memory::{Pages, prefetch};

/// The caution of a value that rests on no estimate, and so holds for any round.
pub const PROVED: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
pub struct Entry<K, M> {
    pub key: K,
    pub value: i32,
    pub best: M,
    pub depth: u8,
    pub caution: u8,
    pub stamp: Stamp,
}

/// The bound, and the last six bits of the age of the search that wrote it. With one byte for both, two
/// entries with keys of 128 bits share a cache line with their lock.
#[derive(Clone, Copy)]
pub struct Stamp(NonZeroU8);

impl Stamp {
    #[inline(always)]
    pub fn new(bound: Bound, age: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(bound as u8) | age << 2)
    }

    #[inline(always)]
    fn bound(self) -> Bound {
        [Bound::Exactly, Bound::AtLeast, Bound::AtMost, Bound::Exactly][usize::from(self.0.get() % 4)]
    }

    #[inline(always)]
    fn age(self) -> u8 {
        self.0.get() >> 2
    }
}

/// What the table has on a position.
pub struct Known<M> {
    /// The best move of the hardest look, and the depth of that.
    pub best: Option<(M, u32)>,
    /// A value that makes a search needless, and whether it is proved.
    pub settled: Option<(i32, bool)>,
}

#[repr(align(64))]
struct Bucket<K, M>(Mutex<[Option<Entry<K, M>>; 2]>);

pub struct Table<K, M>(Pages<Bucket<K, M>>);

impl<K: Copy + Eq + Hash, M: Copy> Table<K, M> {
    pub fn new(bytes: usize) -> Self {
        Self(Pages::new(bytes / size_of::<Bucket<K, M>>(), || Bucket(Mutex::new([None; 2]))))
    }

    pub fn clear(&mut self) {
        self.0.fill_with(|| Bucket(Mutex::new([None; 2])));
    }

    #[inline(always)]
    fn bucket(&self, key: &K) -> Option<&Bucket<K, M>> {
        let hash = FixedState::default().hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0.get(((u128::from(hash) * self.0.len() as u128) >> 64) as usize)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &K) {
        self.bucket(key).into_iter().for_each(prefetch);
    }

    /// What is known of the position at `ply`, for a search like `round` within this window.
    #[inline(always)]
    pub fn get(&self, key: &K, ply: u32, round: Round, (alpha, beta): Window) -> Known<M> {
        let mut known = Known { best: None, settled: None };
        let Some(bucket) = self.bucket(key) else { return known };
        for entry in bucket.0.lock().iter().flatten().filter(|entry| entry.key == *key) {
            let (value, is_proved) = (score::nearer(entry.value, -(ply as i32)), entry.caution == PROVED);
            let is_enough = is_proved || u32::from(entry.depth) >= round.depth && entry.caution >= round.caution;
            let is_outside = match entry.stamp.bound() {
                Bound::AtLeast => value >= beta,
                Bound::AtMost => value <= alpha,
                Bound::Exactly => true,
            };
            known.best = known.best.or(Some((entry.best, entry.depth.into())));
            known.settled = known.settled.or((is_enough && is_outside).then_some((value, is_proved)));
        }
        known
    }

    #[inline(always)]
    pub fn put(&self, entry: Entry<K, M>) {
        let Some(bucket) = self.bucket(&entry.key) else { return };
        let [deep, recent] = &mut *bucket.0.lock();
        match *deep {
            Some(old) if old.key == entry.key && (old.depth, old.caution) > (entry.depth, entry.caution) => {
                *recent = Some(entry);
            }
            // The opposite bound is still of use, and anything else of this position is outdated.
            Some(old)
                if old.key == entry.key && (old.depth < entry.depth || old.stamp.bound() == entry.stamp.bound()) =>
            {
                *deep = Some(entry);
            }
            Some(old) if old.stamp.age() == entry.stamp.age() && old.depth > entry.depth => *recent = Some(entry),
            _ => *recent = deep.replace(entry),
        }
    }
}
