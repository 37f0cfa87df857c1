//! The guesses of one position, and the best total among those tried.

use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::cache::Bound;
use super::table::Table;

/// The guesses still worth trying in a position. Several threads can work through them together.
pub struct Choices {
    /// Each guess's column and first bound, most promising first.
    pub order: Vec<(u32, u32)>,
    pub next: AtomicUsize,
    /// The total to beat, above one more than the column that reaches it, if any does yet.
    best: AtomicU64,
    /// The least bound among the guesses dropped.
    dropped: AtomicU32,
    /// What is known of the position beforehand: reaching it ends the search.
    floor: u32,
}

impl Choices {
    /// No guesses yet.
    pub fn new(to_beat: u32, dropped: u32, floor: u32) -> Self {
        Self {
            order: Vec::new(),
            next: 0.into(),
            best: (u64::from(to_beat) << 32).into(),
            dropped: dropped.into(),
            floor,
        }
    }

    pub fn is_at_floor(&self) -> bool {
        self.to_beat() <= self.floor
    }

    pub fn to_beat(&self) -> u32 {
        (self.best.load(Relaxed) >> 32) as u32
    }

    pub fn is_spent(&self) -> bool {
        self.next.load(Relaxed) >= self.order.len() || self.is_at_floor()
    }

    pub fn bound<T>(&self, table: &Table<T>) -> Bound {
        match (self.best.load(Relaxed) as u32).checked_sub(1) {
            Some(column) => Bound::exactly(self.to_beat(), table.guesses[column as usize]),
            None => Bound::at_least(self.dropped.load(Relaxed).max(self.to_beat())),
        }
    }

    pub fn record(&self, column: u32, total: u32, to_beat: u32) {
        if total < to_beat {
            self.best.fetch_min(u64::from(total) << 32 | u64::from(column + 1), Relaxed);
        } else {
            self.dropped.fetch_min(total, Relaxed);
        }
    }
}
