//! Counts the nodes of all the threads of a game search against its limits.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::abort::AbortFlag;
use crate::{Deadline, Limits, Stop};

/// One thread's node counter, which polls the search's [`Deadline`] at intervals.
#[derive(Debug)]
pub struct Budget {
    pub(super) deadline: Deadline,
    max_nodes: u64,
    poll_interval: u64,
    /// This thread's nodes since its last poll.
    unreported: u64,
    /// The value of `unreported` at which the next poll is due.
    next_poll: u64,
    /// The nodes of all threads, as of their last polls.
    total: Arc<AtomicU64>,
    /// Until the minimum depth is reached, only cancelling stops the search.
    pub(super) must_finish: bool,
    /// The flag of the split point that this thread is working for.
    pub(super) abort: Option<Arc<AbortFlag>>,
}

impl Budget {
    /// Starts the clock. The limits are polled once in `interval` nodes, and a node counts as an expansion.
    pub fn new(limits: &Limits, interval: u64) -> Self {
        Self {
            deadline: limits.deadline(),
            max_nodes: limits.expansions.unwrap_or(u64::MAX),
            poll_interval: interval.max(1),
            unreported: 0,
            next_poll: 0,
            total: Arc::default(),
            must_finish: false,
            abort: None,
        }
    }

    /// A counter for another thread, with the same deadline and total.
    pub(super) fn fork(&self) -> Self {
        Self {
            deadline: self.deadline.clone(),
            unreported: 0,
            next_poll: 0,
            total: self.total.clone(),
            abort: None,
            ..*self
        }
    }

    /// Counts a node against the search limits.
    ///
    /// # Errors
    /// If a limit is reached, or a cut-off in another thread has made this subtree unnecessary.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stop> {
        if self.unreported >= self.next_poll {
            self.poll()?;
        }
        self.unreported += 1;
        Ok(())
    }

    /// Counts the nodes of a subtree that was too small to need polling.
    #[inline(always)]
    pub fn add(&mut self, nodes: u64) {
        self.unreported += nodes;
    }

    /// Adds this thread's nodes to the total, and returns the total.
    pub(super) fn report(&mut self) -> u64 {
        let nodes = std::mem::take(&mut self.unreported);
        self.next_poll = 0;
        self.total.fetch_add(nodes, Ordering::Relaxed) + nodes
    }

    #[cold]
    pub(super) fn poll(&mut self) -> Result<(), Stop> {
        let nodes = self.report();
        if self.deadline.is_cancelled() || self.abort.as_ref().is_some_and(|flag| flag.is_aborted()) {
            return Err(Stop::Cancelled);
        }
        self.next_poll = self.poll_interval;
        if !self.must_finish {
            self.next_poll = self.next_poll.min(self.max_nodes.saturating_sub(nodes));
            let result = if nodes >= self.max_nodes { Err(Stop::Expansions) } else { self.deadline.check() };
            return result.inspect_err(|_| self.next_poll = 0);
        }
        Ok(())
    }
}
