//! Enforces [`Limits`] at the price of one counter in the hot loop.

use std::time::{Duration, Instant};

use crate::{CancelToken, Limits, Stats, Stop};

/// The most expansions between two looks at the clock and the token.
const LONGEST_STRIDE: u64 = 256;
/// Strides lengthen only while they take less than this, so slow expansions cannot overrun a timeout.
const QUICK_STRIDE: Duration = Duration::from_micros(50);

/// States are numbered in 31 bits. This leaves room for the successors of one more stride.
const MOST_STATES: u64 = (1 << 31) - (1 << 26);

/// Hands out expansions in strides, and examines the limits between strides.
pub(crate) struct Meter {
    limits: Limits,
    /// Expansions left in the current stride.
    fuel: u64,
    stride: u64,
    expanded_before: u64,
    clock: Option<Clock>,
    interrupted: bool,
}

struct Clock {
    started: Instant,
    last_reading: Duration,
}

impl Meter {
    /// Starts the budget of one call, for a search that has already done `so_far`.
    pub(crate) fn new(limits: Limits, so_far: &Stats) -> Self {
        let clock = limits.timeout.map(|_| Clock { started: Instant::now(), last_reading: Duration::ZERO });
        Self { limits, fuel: 0, stride: 1, expanded_before: so_far.expanded, clock, interrupted: false }
    }

    /// Asks leave for one more expansion. `stats` is called only between strides.
    #[inline(always)]
    pub(crate) fn tick(&mut self, stats: impl FnOnce() -> Stats) -> Result<(), Stop> {
        if self.fuel == 0 {
            self.refuel(&stats())?;
        }
        self.fuel -= 1;
        Ok(())
    }

    /// Looks at the token and the clock at once, for long work that is not an expansion.
    pub(crate) fn poll(&self) -> Result<(), Stop> {
        if self.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if self.time_left().is_some_and(|left| left.is_zero()) { Err(Stop::Timeout) } else { Ok(()) }
    }

    #[inline(always)]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.limits.token.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    /// `None` if there is no time limit.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        Some(self.limits.timeout?.saturating_sub(self.clock.as_ref()?.started.elapsed()))
    }

    /// Whether the next tick examines the limits.
    #[inline(always)]
    pub(crate) fn is_between_strides(&self) -> bool {
        self.fuel == 0
    }

    /// Makes the next tick fail with [`Stop::Observer`].
    pub(crate) fn interrupt(&mut self) {
        self.interrupted = true;
        self.fuel = 0;
    }

    #[cold]
    fn refuel(&mut self, stats: &Stats) -> Result<(), Stop> {
        let limits = &self.limits;
        let spent = stats.expanded - self.expanded_before;
        let left = limits.expansions.map_or(u64::MAX, |most| most - spent);
        let reached = |limit: Option<usize>, used: u64| limit.is_some_and(|most| used >= most as u64);
        if self.interrupted {
            return Err(Stop::Observer);
        }
        if self.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if left == 0 {
            return Err(Stop::Expansions);
        }
        if stats.peak_stored >= MOST_STATES
            || reached(limits.stored, stats.peak_stored)
            || reached(limits.bytes, stats.peak_bytes)
        {
            return Err(Stop::Memory);
        }
        // One expansion may store any number of states, so these limits are examined after each.
        let watches_memory = limits.stored.is_some() || limits.bytes.is_some();
        let stride = self.next_stride(spent)?;
        self.fuel = if watches_memory { 1 } else { stride.min(left) };
        Ok(())
    }

    /// Reads the clock if a whole stride has passed, and says how many expansions may follow.
    fn next_stride(&mut self, spent: u64) -> Result<u64, Stop> {
        let (Some(clock), Some(timeout)) = (&mut self.clock, self.limits.timeout) else {
            return Ok(LONGEST_STRIDE);
        };
        if spent.is_multiple_of(self.stride) {
            let now = clock.started.elapsed();
            if now >= timeout {
                return Err(Stop::Timeout);
            }
            let quick = spent > 0 && now - clock.last_reading < QUICK_STRIDE;
            self.stride = if quick { self.stride * 2 } else { self.stride / 2 }.clamp(1, LONGEST_STRIDE);
            clock.last_reading = now;
        }
        Ok(self.stride - spent % self.stride)
    }
}
