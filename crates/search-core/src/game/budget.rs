//! Counts the nodes of a search, and looks at the limits now and then.

use std::time::Instant;

use crate::{Limits, Stop};

/// What a search may still spend.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    started: Instant,
    interval: u64,
    next_look: u64,
    pub(super) nodes: u64,
    /// During the rounds that must be finished, only the token counts.
    pub(super) is_generous: bool,
}

impl Budget {
    /// Starts the clock. The limits are looked at once in `interval` nodes, each of which counts as
    /// an expansion.
    pub fn new(limits: &Limits, interval: u64) -> Self {
        Self {
            limits: limits.clone(),
            started: Instant::now(),
            interval: interval.max(1),
            next_look: 0,
            nodes: 0,
            is_generous: false,
        }
    }

    /// Asks leave for one more node.
    ///
    /// # Errors
    /// The limit that has been reached.
    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stop> {
        if self.nodes >= self.next_look {
            self.look()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Counts nodes that were visited without asking, in a stretch too short to need it.
    #[inline(always)]
    pub fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    #[cold]
    pub(super) fn look(&mut self) -> Result<(), Stop> {
        let Limits { token, expansions, timeout, .. } = &self.limits;
        let most = expansions.filter(|_| !self.is_generous).unwrap_or(u64::MAX);
        self.next_look = self.nodes.saturating_add(self.interval).min(most);
        match () {
            () if token.as_ref().is_some_and(|token| token.is_cancelled()) => Err(Stop::Cancelled),
            () if self.nodes >= most => Err(Stop::Expansions),
            () if !self.is_generous && timeout.is_some_and(|timeout| self.started.elapsed() >= timeout) => {
                Err(Stop::Timeout)
            }
            () => Ok(()),
        }
    }
}
