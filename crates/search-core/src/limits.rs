//! What a caller allows a search to spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The budget of one call. The default is unlimited.
///
/// In [`graph`](crate::graph) search, a limit withholds an answer and never changes one: reaching it
/// pauses the search, and resuming gives the result that an unlimited run would have given. The other
/// searches give their best answer so far, and heed all but the limits on states and memory.
///
/// Expansions and time count from the start of each call, so the same `Limits` serves as the budget
/// of every frame of a game.
///
/// ```
/// use search_core::Limits;
/// use std::time::Duration;
///
/// let limits = Limits::none().max_memory(256 << 20).timeout(Duration::from_millis(2));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) expansions: Option<u64>,
    pub(crate) stored: Option<usize>,
    pub(crate) bytes: Option<usize>,
    pub(crate) timeout: Option<Duration>,
    pub(crate) token: Option<CancelToken>,
}

impl Limits {
    /// No limit of any kind.
    pub fn none() -> Self {
        Self::default()
    }

    /// Allows exactly this many expansions.
    pub fn max_expansions(mut self, count: u64) -> Self {
        self.expansions = Some(count);
        self
    }

    /// Expands nothing more once this many states are stored.
    ///
    /// The successors of the last expansion may exceed the count.
    pub fn max_stored(mut self, states: usize) -> Self {
        self.stored = Some(states);
        self
    }

    /// Expands nothing more once [`Stats::peak_bytes`](crate::Stats::peak_bytes) reaches `bytes`.
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.bytes = Some(bytes);
        self
    }

    /// For the searches whose memory is a setting of their own.
    pub(crate) fn without_memory(&self) -> Self {
        Self { stored: None, bytes: None, ..self.clone() }
    }

    /// For a solver's default.
    #[doc(hidden)]
    pub fn or_max_memory(self, bytes: usize) -> Self {
        Self { bytes: self.bytes.or(Some(bytes)), ..self }
    }

    /// Stops after this much time. Without a timeout the clock is never read.
    ///
    /// The clock is read between expansions: after each one while they are slow, and after every
    /// 256 at most while they are quick.
    pub fn timeout(mut self, budget: Duration) -> Self {
        self.timeout = Some(budget);
        self
    }

    /// Stops soon after `token` is cancelled.
    ///
    /// In graph search that is at the end of the current expansion, from which nothing is concluded. So a
    /// heuristic or a goal test that fails can cancel, and the outcome is [`Stop::Cancelled`](crate::Stop::Cancelled).
    pub fn cancel_on(mut self, token: CancelToken) -> Self {
        self.token = Some(token);
        self
    }
}

/// A flag that stops searches from another thread or a signal handler. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that holds this token to stop. It cannot be taken back.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called on this token or a clone of it.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
