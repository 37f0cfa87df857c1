//! Running several algorithms on the same boards.
//!
//! ```
//! use portal::compare::{Problem, compare};
//! use portal::{Algorithm, Options, Rules};
//!
//! let problems = [Problem::new("example", portal::EXAMPLE.parse()?, Rules::default())];
//! let comparison = compare(&problems, Algorithm::ALL, &Options::default(), None, |_| ())?;
//! assert!(comparison.cases[0].runs.iter().all(|run| run.outcome.as_ref().solved().unwrap().steps == 5));
//! println!("{comparison}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use common::comparison::timed;
pub use common::comparison::{Case, Comparison, DEFAULT_TIME_PER_RUN, Found, Run};
use common::{Progress, TimeShares};

use crate::{Algorithm, Board, Options, Rules, SolveError, solve};

/// A named board to compare the algorithms on.
#[derive(Clone, Debug)]
pub struct Problem {
    name: String,
    board: Board,
    rules: Rules,
}

impl Problem {
    /// The problem of winning `board` under `rules`.
    pub fn new(name: impl Into<String>, board: Board, rules: Rules) -> Self {
        Self { name: name.into(), board, rules }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Runs one algorithm. The time includes building the heuristic and checking the plan.
    fn run(&self, options: &Options) -> Result<Run, SolveError> {
        let search = || solve(&self.board, self.rules, options);
        let (report, elapsed) = timed(&options.limits.deadline(), search, |report| report.stats)?;
        let outcome = report.outcome.map(|replay| {
            let steps = replay.plan().len();
            Found { steps, cost: steps as f64, is_optimal: true }
        });
        Ok(Run { algorithm: options.algorithm.name(), outcome, stats: report.stats, elapsed })
    }
}

/// The progress of a comparison, which is reported before each run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NextRun<'a> {
    /// The name of the problem that is about to be searched.
    pub problem: &'a str,
    /// How many of the runs are finished.
    pub runs: Progress,
}

/// Runs each of `algorithms` on each of `problems`, and checks every plan.
///
/// The aim and the limits of `options` apply to each run, except that the runs share its time limit. No run gets more
/// than `time_each`.
///
/// # Errors
/// If a plan fails its check.
pub fn compare(
    problems: &[Problem],
    algorithms: &[Algorithm],
    options: &Options,
    time_each: Option<Duration>,
    mut progress: impl FnMut(NextRun<'_>),
) -> Result<Comparison, SolveError> {
    let total = problems.len() * algorithms.len();
    let mut shares = TimeShares::new(&options.limits, total, time_each);
    let mut cases = Vec::new();
    for problem in problems {
        let mut runs = Vec::new();
        for &algorithm in algorithms {
            let done = cases.len() * algorithms.len() + runs.len();
            progress(NextRun { problem: &problem.name, runs: Progress::new(done, total) });
            let limits = options.limits.clone().until(&shares.next_run().deadline());
            runs.push(problem.run(&options.clone().algorithm(algorithm).limits(limits))?);
        }
        cases.push(Case { name: problem.name.clone(), runs });
    }
    Ok(Comparison { cases })
}
