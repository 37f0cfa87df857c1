//! What a search paces itself by: the time that passes, or the work that it has done.
//!
//! Work is counted as the time that it takes on a typical core, so the engines need not know which they have. A search
//! on one thread that counts work does the same on every machine.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

#[derive(Clone)]
pub enum Clock {
    Wall(Instant),
    Work(Arc<Work>),
}

#[derive(Default)]
pub struct Work {
    nanoseconds: AtomicU64,
    is_paused: AtomicBool,
}

impl Clock {
    pub fn start(counts_work: bool) -> Self {
        if counts_work { Self::Work(Arc::default()) } else { Self::Wall(Instant::now()) }
    }

    pub fn counts_work(&self) -> bool {
        matches!(self, Self::Work(_))
    }

    pub fn elapsed(&self) -> Duration {
        match self {
            Self::Wall(started) => started.elapsed(),
            Self::Work(work) => Duration::from_nanos(work.nanoseconds.load(Relaxed)),
        }
    }

    /// Counts work that typically takes this long.
    pub fn charge(&self, time: Duration) {
        if let Self::Work(work) = self
            && !work.is_paused.load(Relaxed)
        {
            work.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
        }
    }

    /// Runs `job` with nothing charged, for a job whose charges would depend on the machine's speed.
    pub fn pausing<T>(&self, job: impl FnOnce() -> T) -> T {
        let Self::Work(work) = self else { return job() };
        let was_paused = work.is_paused.swap(true, Relaxed);
        let result = job();
        work.is_paused.store(was_paused, Relaxed);
        result
    }
}
