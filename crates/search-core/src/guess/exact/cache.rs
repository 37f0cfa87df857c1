//! The transposition table: the bounds and totals of the positions met so far, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::guess::game::Code;
use crate::guess::zobrist::Key;

/// Each shard has its own lock, so that threads seldom wait for one another.
const SHARDS: usize = 256;
/// As many as 2¹⁵ buckets hold, which keeps the whole cache under 280 MB.
const MAX_SHARD_ENTRIES: usize = 28_000;

/// A lower bound on a position's total; with a guess, it is the total itself, and that guess reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub total: u32,
    pub guess: Option<Code>,
}

impl Bound {
    pub fn at_least(total: u32) -> Self {
        Self { total, guess: None }
    }

    pub fn exactly(total: u32, guess: Code) -> Self {
        Self { total, guess: Some(guess) }
    }
}

/// Each bound with the number of its candidates, by which the cheapest to recompute are evicted first.
type Shard = HashMap<Key, (Bound, u32), FixedState>;

pub struct Cache(Vec<Mutex<Shard>>);

impl Default for Cache {
    fn default() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }
}

impl Cache {
    #[inline]
    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.0[(key >> 120) as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).map(|&(bound, _)| bound)
    }

    /// Keeps `bound` unless more is known already.
    pub fn put(&self, key: Key, candidates: usize, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() >= MAX_SHARD_ENTRIES {
            // Rebuilt rather than thinned in place, where the holes left behind would make it grow.
            let mut entries: Vec<_> = shard.drain().collect();
            entries.select_nth_unstable_by_key(MAX_SHARD_ENTRIES / 2, |&(_, (_, size))| size);
            shard.extend(entries.drain(MAX_SHARD_ENTRIES / 2..));
        }
        let (known, _) = shard.entry(key).or_insert((bound, candidates as u32));
        if known.guess.is_none() && (bound.guess.is_some() || bound.total > known.total) {
            *known = bound;
        }
    }
}
