//! Counts expansions against [`Limits`], at the cost of one counter in the hot loop.

use std::time::Duration;

use crate::{Deadline, Limits, Stats, Stop};

/// The most expansions between two polls of the deadline.
const MAX_POLL_INTERVAL: u64 = 256;
/// The interval grows only while it takes less than this, so that slow expansions cannot overrun a timeout.
const TARGET_POLL_TIME: Duration = Duration::from_micros(50);
/// State ids have 31 bits. The margin leaves room for the successors of one more interval.
const MAX_STATES: u64 = (1 << 31) - (1 << 26);

/// Allows expansions in batches, and checks the limits between batches.
pub(crate) struct Meter {
    pub deadline: Deadline,
    // Where there is no limit, these are `u64::MAX`.
    pub max_expansions: u64,
    max_stored: u64,
    max_bytes: u64,
    /// The expansions that are left before the next check.
    countdown: u64,
    poll_interval: u64,
    /// The expansions of earlier calls, which this call's limit does not count.
    expanded_before: u64,
    time_left_at_last_poll: Duration,
    is_interrupted: bool,
}

impl Meter {
    /// Starts the clock of one call, for a search that has already done the work in `so_far`.
    #[inline]
    pub(crate) fn new(limits: &Limits, so_far: &Stats) -> Self {
        Self {
            deadline: limits.deadline(),
            max_expansions: limits.expansions.unwrap_or(u64::MAX),
            max_stored: limits.stored.map_or(u64::MAX, |states| states as u64),
            max_bytes: limits.bytes.map_or(u64::MAX, |bytes| bytes as u64),
            countdown: 0,
            poll_interval: 1,
            expanded_before: so_far.expanded,
            time_left_at_last_poll: Duration::ZERO,
            is_interrupted: false,
        }
    }

    /// Counts one expansion against the limits. `stats` is called only when they are checked.
    #[inline(always)]
    pub(crate) fn tick(&mut self, stats: impl FnOnce() -> Stats) -> Result<(), Stop> {
        if self.countdown == 0 {
            self.check(&stats())?;
        }
        self.countdown -= 1;
        Ok(())
    }

    /// Whether the next tick checks the limits.
    #[inline(always)]
    pub(crate) fn is_check_due(&self) -> bool {
        self.countdown == 0
    }

    /// Makes the next tick fail with [`Stop::Observer`].
    pub(crate) fn interrupt(&mut self) {
        self.is_interrupted = true;
        self.countdown = 0;
    }

    #[cold]
    fn check(&mut self, stats: &Stats) -> Result<(), Stop> {
        let spent = stats.expanded - self.expanded_before;
        let left = self.max_expansions - spent;
        if self.is_interrupted {
            return Err(Stop::Observer);
        }
        if self.deadline.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if left == 0 {
            return Err(Stop::Expansions);
        }
        self.check_memory(stats)?;
        let until_poll = self.poll_clock(spent)?;
        // One expansion may store any number of states, so a memory limit is checked after each.
        let limits_memory = self.max_stored.min(self.max_bytes) < u64::MAX;
        self.countdown = if limits_memory { 1 } else { until_poll.min(left) };
        Ok(())
    }

    pub(crate) fn check_memory(&self, stats: &Stats) -> Result<(), Stop> {
        let is_full = stats.peak_stored >= self.max_stored.min(MAX_STATES) || stats.peak_bytes >= self.max_bytes;
        if is_full { Err(Stop::Memory) } else { Ok(()) }
    }

    /// Reads the clock if a whole interval has passed, and returns the expansions until the next reading.
    fn poll_clock(&mut self, spent: u64) -> Result<u64, Stop> {
        if spent.is_multiple_of(self.poll_interval) {
            let Some(time_left) = self.deadline.time_left() else { return Ok(MAX_POLL_INTERVAL) };
            if time_left.is_zero() {
                return Err(Stop::Timeout);
            }
            let is_quick = spent > 0 && self.time_left_at_last_poll.saturating_sub(time_left) < TARGET_POLL_TIME;
            let interval = if is_quick { self.poll_interval * 2 } else { self.poll_interval / 2 };
            self.poll_interval = interval.clamp(1, MAX_POLL_INTERVAL);
            self.time_left_at_last_poll = time_left;
        }
        Ok(self.poll_interval - spent % self.poll_interval)
    }
}
