//! What a search paces itself by: the time that passes, or the work that it has done.
//!
//! Work is counted as the time that it takes on a typical core, so the engines need not know which they have. A search
//! on one thread that counts work does the same on every machine.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use search_core::{Deadline, Stop};
use web_time::Instant;

#[derive(Clone)]
pub struct Clock {
    /// The caller's limits, which always go by the wall clock.
    pub deadline: Deadline,
    started: Instant,
    work: Option<Arc<Work>>,
}

#[derive(Default)]
struct Work {
    nanoseconds: AtomicU64,
    is_paused: AtomicBool,
}

impl Clock {
    pub fn start(counts_work: bool, deadline: Deadline) -> Self {
        Self { deadline, started: Instant::now(), work: counts_work.then(Arc::default) }
    }

    pub fn counts_work(&self) -> bool {
        self.work.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        match &self.work {
            None => self.started.elapsed(),
            Some(work) => Duration::from_nanos(work.nanoseconds.load(Relaxed)),
        }
    }

    /// The limit that has been reached, if any, by a search that may go on until `end`.
    pub fn stop(&self, end: Duration) -> Option<Stop> {
        let own = if self.counts_work() { Stop::Expansions } else { Stop::Timeout };
        self.deadline.reached().or((self.elapsed() >= end).then_some(own))
    }

    /// Counts work that typically takes this long.
    pub fn charge(&self, time: Duration) {
        if let Some(work) = self.work.as_ref().filter(|work| !work.is_paused.load(Relaxed)) {
            work.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
        }
    }

    /// Runs `job` with nothing charged, for a job whose charges would depend on the machine's speed.
    pub fn pausing<T>(&self, job: impl FnOnce() -> T) -> T {
        let Some(work) = &self.work else { return job() };
        let was_paused = work.is_paused.swap(true, Relaxed);
        let result = job();
        work.is_paused.store(was_paused, Relaxed);
        result
    }
}
