//! Counts the nodes of a search, and looks at the limits now and then.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::team::Branch;
use crate::{CancelToken, Limits, Stop};

/// What a search may still spend.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    started: Instant,
    interval: u64,
    /// The nodes since the last look, and how many there may be before the next.
    fresh: u64,
    allowed: u64,
    /// The nodes of all threads up to their last looks.
    counted: Arc<AtomicU64>,
    /// During the rounds that must be finished, only the token counts.
    pub(super) is_generous: bool,
    /// The shared node that this thread is working for.
    pub(super) branch: Option<Arc<Branch>>,
}

impl Budget {
    /// Starts the clock. The limits are looked at once in `interval` nodes, each of which counts as
    /// an expansion.
    pub fn new(limits: &Limits, interval: u64) -> Self {
        Self {
            limits: limits.clone(),
            started: Instant::now(),
            interval: interval.max(1),
            fresh: 0,
            allowed: 0,
            counted: Arc::default(),
            is_generous: false,
            branch: None,
        }
    }

    /// For another thread, with the same clock and count.
    pub(super) fn shared(&self) -> Self {
        Self { started: self.started, counted: self.counted.clone(), ..Self::new(&self.limits, self.interval) }
    }

    /// Asks leave for one more node.
    ///
    /// # Errors
    /// The limit that has been reached, or that another thread has made this work needless.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stop> {
        if self.fresh >= self.allowed {
            self.look()?;
        }
        self.fresh += 1;
        Ok(())
    }

    /// Counts nodes that were visited without asking, in a stretch too short to need it.
    #[inline(always)]
    pub fn add(&mut self, nodes: u64) {
        self.fresh += nodes;
    }

    /// Adds this thread's nodes to those of all, and gives the sum.
    pub(super) fn count(&mut self) -> u64 {
        let fresh = std::mem::take(&mut self.fresh);
        self.allowed = 0;
        self.counted.fetch_add(fresh, Ordering::Relaxed) + fresh
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.limits.token.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    #[cold]
    pub(super) fn look(&mut self) -> Result<(), Stop> {
        let nodes = self.count();
        let Limits { expansions, timeout, .. } = &self.limits;
        let most = expansions.filter(|_| !self.is_generous).unwrap_or(u64::MAX);
        match () {
            () if self.is_cancelled() => Err(Stop::Cancelled),
            () if self.branch.as_ref().is_some_and(|branch| branch.is_needless()) => Err(Stop::Cancelled),
            () if nodes >= most => Err(Stop::Expansions),
            () if !self.is_generous && timeout.is_some_and(|timeout| self.started.elapsed() >= timeout) => {
                Err(Stop::Timeout)
            }
            () => {
                self.allowed = self.interval.min(most - nodes);
                Ok(())
            }
        }
    }
}
