//! The running clock and the cancel token. Every search in this crate reads them through a [`Deadline`].

use std::time::Duration;

use web_time::Instant;

use crate::{CancelToken, Limits, Stop};

/// The time limit and the token of some [`Limits`], with the clock running.
///
/// ```
/// use search_core::{Limits, Stop};
/// use std::time::Duration;
///
/// let deadline = Limits::none().timeout(Duration::from_millis(5)).deadline();
/// while deadline.reached().is_none() {
///     let for_one_search = Limits::none().max_expansions(1000).until(&deadline);
/// }
/// assert_eq!(deadline.reached(), Some(Stop::Timeout));
/// ```
#[derive(Clone, Debug)]
pub struct Deadline {
    /// When the clock was started, and how long it may run.
    clock: Option<(Instant, Duration)>,
    token: Option<CancelToken>,
}

impl Deadline {
    /// [`Stop::Cancelled`] or [`Stop::Timeout`], once the work should end.
    pub fn reached(&self) -> Option<Stop> {
        if self.is_cancelled() {
            return Some(Stop::Cancelled);
        }
        self.time_left().is_some_and(|left| left.is_zero()).then_some(Stop::Timeout)
    }

    /// As [`reached`](Self::reached), for use with `?`.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        self.reached().map_or(Ok(()), Err)
    }

    #[inline(always)]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.token.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    pub(crate) fn has_token(&self) -> bool {
        self.token.is_some()
    }

    /// The time that remains; `None` if there is no time limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|(started, timeout)| timeout.saturating_sub(started.elapsed()))
    }
}

impl Limits {
    /// Starts the clock now, for several searches to share.
    #[inline]
    pub fn deadline(&self) -> Deadline {
        Deadline { clock: self.timeout.map(|timeout| (Instant::now(), timeout)), token: self.token.clone() }
    }

    /// For a search that begins now: takes the token of `deadline`, and the time that it has left, in
    /// place of its own.
    pub fn until(self, deadline: &Deadline) -> Self {
        Self { timeout: deadline.time_left(), token: deadline.token.clone(), ..self }
    }
}
