//! The transposition table: two entries a bucket, of which the first keeps the deeper search.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

/// The depth of a value that rests on no estimate, and so holds for any depth.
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
    pub bound: Bound,
    /// The search that wrote it.
    pub age: u8,
}

pub struct Table<K, M>(Vec<[Option<Entry<K, M>>; 2]>);

impl<K: Copy + Eq + Hash, M: Copy> Table<K, M> {
    pub fn new(bytes: usize) -> Self {
        Self(vec![[None; 2]; bytes / size_of::<[Option<Entry<K, M>>; 2]>()])
    }

    pub fn clear(&mut self) {
        self.0.fill([None; 2]);
    }

    #[inline(always)]
    fn bucket(&self, key: &K) -> usize {
        let hash = FixedState::default().hash_one(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.0.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub fn get(&self, key: &K) -> Option<Entry<K, M>> {
        self.0.get(self.bucket(key))?.iter().flatten().find(|entry| entry.key == *key).copied()
    }

    #[inline(always)]
    pub fn put(&mut self, entry: Entry<K, M>) {
        let at = self.bucket(&entry.key);
        let Some([deep, recent]) = self.0.get_mut(at) else { return };
        match *deep {
            Some(old) if old.key == entry.key => *deep = Some(entry),
            Some(old) if old.age == entry.age && old.depth > entry.depth => *recent = Some(entry),
            _ => *recent = deep.replace(entry),
        }
    }
}
