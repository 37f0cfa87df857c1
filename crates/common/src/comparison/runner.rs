//! Makes the runs of a comparison, and times them.

use std::time::Duration;

use search_core::{Deadline, Limits, Stats};
use web_time::Instant;

use super::results::{Case, Comparison, Run};
use crate::{Progress, TimeShares};

/// The time that a run gets by default.
pub const DEFAULT_TIME_PER_RUN: Duration = Duration::from_secs(5);

/// The progress of a comparison, which is reported before each run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NextRun<'a> {
    /// The name of the problem that is about to be searched.
    pub problem: &'a str,
    /// How many of the runs are finished.
    pub runs: Progress,
}

/// Calls `run` for each of `algorithms` on each of the named `problems`, with the problem's index and the run's limits.
///
/// Those are `limits`, except that the runs share its time. No run gets more than `time_each`.
///
/// # Errors
/// The first of `run`.
#[doc(hidden)]
pub fn run_all<A: Copy, E>(
    problems: &[&str],
    algorithms: &[A],
    limits: &Limits,
    time_each: Option<Duration>,
    mut progress: impl FnMut(NextRun<'_>),
    mut run: impl FnMut(usize, A, Limits) -> Result<Run, E>,
) -> Result<Comparison, E> {
    let total = problems.len() * algorithms.len();
    let mut shares = TimeShares::new(limits, total, time_each);
    let mut cases = Vec::new();
    for (index, &problem) in problems.iter().enumerate() {
        let mut runs = Vec::new();
        for &algorithm in algorithms {
            progress(NextRun { problem, runs: Progress::new(index * algorithms.len() + runs.len(), total) });
            runs.push(run(index, algorithm, limits.clone().until(&shares.next_run().deadline()))?);
        }
        cases.push(Case { name: problem.to_owned(), runs });
    }
    Ok(Comparison { cases })
}

/// The result of `search`, and its best time: a quick search is repeated for a fiftieth of a second,
/// or until the `deadline`.
///
/// # Errors
/// Those of `search`.
#[doc(hidden)]
pub fn timed<T, E>(
    deadline: &Deadline,
    mut search: impl FnMut() -> Result<T, E>,
    work: impl Fn(&T) -> Stats,
) -> Result<(T, Duration), E> {
    const BUDGET: Duration = Duration::from_millis(20);
    const MAX_RUNS: usize = 50;
    let began = Instant::now();
    let result = search()?;
    let mut best = began.elapsed();
    for _ in (1..MAX_RUNS).take_while(|_| began.elapsed() < BUDGET && deadline.reached().is_none()) {
        let started = Instant::now();
        let again = search()?;
        let elapsed = started.elapsed();
        // A repeat that was cancelled did less work.
        if work(&again) != work(&result) {
            break;
        }
        best = best.min(elapsed);
    }
    Ok((result, best))
}
