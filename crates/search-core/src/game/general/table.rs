//! The transposition table of expectimax. It never grows: when it is full, it keeps only the quarter of its entries
//! that are nearest to the root, which saved the most work.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// The depth of a value that rests on no evaluation, and so holds at any depth.
pub const PROVED: u32 = u32::MAX;
const KEPT_ONE_IN: usize = 4;

#[derive(Clone, Copy)]
struct Entry {
    depth: u32,
    /// Its distance from the root, counted from the root's own ply.
    ply: u32,
    /// Where its value begins in the payoffs.
    at: usize,
}

pub struct Table<T> {
    entries: HashMap<T, Entry, FixedState>,
    payoffs: Vec<f64>,
    capacity: usize,
    root: Option<T>,
    /// Falls with each new root, so that older entries seem further away, and give way.
    ply_of_root: u32,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: HashMap::default(), payoffs: Vec::new(), capacity: 0, root: None, ply_of_root: 1 << 31 }
    }
}

impl<T: Clone + Eq + Hash> Table<T> {
    /// Takes its memory, unless it has it already.
    pub fn begin(&mut self, root: &T, bytes: usize, players: usize) {
        let entry_bytes = size_of::<(T, Entry)>();
        let buckets = bytes / (entry_bytes + entry_bytes / KEPT_ONE_IN + 1 + players * size_of::<f64>());
        // The map has a power of two of buckets, of which it fills seven in eight.
        self.capacity = buckets.checked_ilog2().map_or(0, |bits| (1 << bits) / 8 * 7);
        self.entries.reserve(self.capacity - self.entries.len());
        self.payoffs.reserve_exact(self.capacity * players - self.payoffs.len());
        if self.root.replace(root.clone()).as_ref() != Some(root) {
            self.ply_of_root = self.ply_of_root.saturating_sub(2);
        }
    }

    /// Copies a value that is deep enough into `payoffs`, and returns whether it is exact.
    pub fn probe(&self, state: &T, depth: u32, payoffs: &mut [f64]) -> Option<bool> {
        let entry = self.entries.get(state).filter(|entry| entry.depth >= depth)?;
        payoffs.copy_from_slice(&self.payoffs[entry.at..][..payoffs.len()]);
        Some(entry.depth == PROVED)
    }

    pub fn store(&mut self, state: &T, depth: u32, ply: usize, payoffs: &[f64]) {
        let ply = self.ply_of_root + ply as u32;
        if let Some(entry) = self.entries.get_mut(state) {
            *entry = Entry { depth, ply, ..*entry };
            self.payoffs[entry.at..][..payoffs.len()].copy_from_slice(payoffs);
        } else if self.capacity > 0 {
            if self.entries.len() == self.capacity {
                self.make_room(payoffs.len());
            }
            self.entries.insert(state.clone(), Entry { depth, ply, at: self.payoffs.len() });
            self.payoffs.extend_from_slice(payoffs);
        }
    }

    fn make_room(&mut self, players: usize) {
        let room = self.capacity / KEPT_ONE_IN;
        let mut plies: Vec<_> = self.entries.values().map(|entry| entry.ply).collect();
        let too_far = *plies.select_nth_unstable(room).1;
        drop(plies);
        let mut kept = Vec::with_capacity(room);
        kept.extend(self.entries.drain().filter(|(_, entry)| entry.ply < too_far));
        kept.sort_unstable_by_key(|(_, entry)| entry.at);
        for (at, (state, entry)) in (0..).step_by(players).zip(kept) {
            self.payoffs.copy_within(entry.at..entry.at + players, at);
            self.entries.insert(state, Entry { at, ..entry });
        }
        self.payoffs.truncate(self.entries.len() * players);
    }
}
