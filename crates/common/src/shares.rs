//! One time limit for several runs.

use std::time::Duration;

use search_core::{Deadline, Limits};

/// Divides one time limit among the runs of a comparison, so that a slow run cannot take it all.
#[derive(Debug)]
pub struct TimeShares {
    /// The end of the whole comparison.
    pub deadline: Deadline,
    runs_left: usize,
    max_per_run: Option<Duration>,
}

impl TimeShares {
    /// Starts the clock of `limits`, for this many `runs` of at most `max_per_run` each.
    pub fn new(limits: &Limits, runs: usize, max_per_run: Option<Duration>) -> Self {
        Self { deadline: limits.deadline(), runs_left: runs, max_per_run }
    }

    /// The limits of the next run. It gets about twice an even share, since most runs leave theirs unused.
    pub fn next_run(&mut self) -> Limits {
        let share = self.deadline.time_left().map(|left| left.mul_f64(2.0 / (self.runs_left.max(1) + 1) as f64));
        self.runs_left = self.runs_left.saturating_sub(1);
        let time = share.into_iter().chain(self.max_per_run).min();
        time.into_iter().fold(Limits::none().until(&self.deadline), Limits::timeout)
    }
}
