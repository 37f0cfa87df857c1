//! The guesses that remain to be tried in one position, and the incumbent: the best of those tried.

use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::cache::Bound;
use crate::guess::matrix::Matrix;

/// The guesses still worth trying in a position. Several threads can work through them together.
pub struct GuessQueue {
    /// Each guess's column and initial lower bound, most promising first.
    pub order: Vec<(u32, u32)>,
    pub next: AtomicUsize,
    /// The upper bound in the high half. In the low half, the incumbent's column plus one, or 0 if there is none.
    /// Packed like this, one `fetch_min` updates both.
    incumbent: AtomicU64,
    /// The smallest lower bound among the guesses that were pruned.
    min_pruned: AtomicU32,
    /// The position's own lower bound. An incumbent that reaches it is optimal.
    lower_bound: u32,
}

impl GuessQueue {
    /// An empty queue.
    pub fn new(upper_bound: u32, min_pruned: u32, lower_bound: u32) -> Self {
        Self {
            order: Vec::new(),
            next: 0.into(),
            incumbent: (u64::from(upper_bound) << 32).into(),
            min_pruned: min_pruned.into(),
            lower_bound,
        }
    }

    pub fn is_proved_optimal(&self) -> bool {
        self.upper_bound() <= self.lower_bound
    }

    pub fn upper_bound(&self) -> u32 {
        (self.incumbent.load(Relaxed) >> 32) as u32
    }

    pub fn is_exhausted(&self) -> bool {
        self.next.load(Relaxed) >= self.order.len() || self.is_proved_optimal()
    }

    /// The position's result: the incumbent's total or, if no guess beat the upper bound, a lower bound.
    pub fn bound<T>(&self, matrix: &Matrix<T>) -> Bound {
        match (self.incumbent.load(Relaxed) as u32).checked_sub(1) {
            Some(column) => Bound::exactly(self.upper_bound(), matrix.guesses[column as usize]),
            None => Bound::at_least(self.min_pruned.load(Relaxed).max(self.upper_bound())),
        }
    }

    /// Notes what a guess returned. `total` is exact only if it is below the `upper_bound` that it was searched with.
    pub fn record(&self, column: u32, total: u32, upper_bound: u32) {
        if total < upper_bound {
            self.incumbent.fetch_min(u64::from(total) << 32 | u64::from(column + 1), Relaxed);
        } else {
            self.min_pruned.fetch_min(total, Relaxed);
        }
    }
}
