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

pub use common::comparison::{Case, Comparison, DEFAULT_TIME_PER_RUN, Found, NextRun, Run};
use common::comparison::{run_all, timed};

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
    progress: impl FnMut(NextRun<'_>),
) -> Result<Comparison, SolveError> {
    let names: Vec<&str> = problems.iter().map(|problem| &problem.name[..]).collect();
    run_all(&names, algorithms, &options.limits, time_each, progress, |index, algorithm, limits| {
        problems[index].run(&options.clone().algorithm(algorithm).limits(limits))
    })
}
