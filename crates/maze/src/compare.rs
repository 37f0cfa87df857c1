//! Running several algorithms on the same mazes.
//!
//! ```
//! use maze::compare::{Problem, compare};
//! use maze::{Algorithm, Moves, Options};
//!
//! let problems = [Problem::new("example", maze::EXAMPLE.parse()?, Moves::Four)];
//! let results = compare(&problems, &[Algorithm::Bfs, Algorithm::AStar], &Options::default(), None, |_| ())?;
//! let runs = &results.comparison.cases[0].runs;
//! assert!(runs[1].stats.expanded < runs[0].stats.expanded);
//! println!("{}", results.comparison);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use common::comparison::timed;
pub use common::comparison::{Case, Comparison, DEFAULT_TIME_PER_RUN, Found, Run};
use common::{Progress, TimeShares};

use crate::report::Fallback;
use crate::{Algorithm, Map, Maze, Moves, Options, Route, Solution, SolveError, Solver, check};

/// A named maze to compare the algorithms on.
#[derive(Clone, Debug)]
pub struct Problem {
    name: String,
    maze: Maze,
    map: Map,
}

impl Problem {
    /// Builds the map that all runs on `maze` share, so that none of them is charged for it.
    pub fn new(name: impl Into<String>, maze: Maze, moves: Moves) -> Self {
        let map = Map::new(maze.grid().clone(), moves);
        Self { name: name.into(), maze, map }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Runs one algorithm and checks its answer. Only the search is timed.
    fn run(&self, options: &Options) -> Result<(Solution, Run), SolveError> {
        let Self { maze, map, .. } = self;
        // Each run gets a new solver, so that none benefits from memory that another has already paged in.
        let mut solver = Solver::new();
        let search = || solver.solve_unchecked(map, maze.start(), maze.exits(), options);
        let (solution, elapsed) = timed(&options.limits.deadline(), search, |solution| solution.stats)?;
        check::solution(maze.grid(), map.moves(), maze.start(), maze.exits(), &solution)?;

        let found = |route: &Route| Found { steps: route.steps(), cost: route.cost(), is_optimal: route.is_optimal() };
        let outcome = solution.outcome.as_ref().map(found);
        let run = Run { algorithm: options.algorithm.name(), outcome, stats: solution.stats, elapsed };
        Ok((solution, run))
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

/// What [`compare`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Results {
    /// The figures of every run.
    pub comparison: Comparison,
    /// For each problem, the first solution of the least cost that was found, if any run found a route.
    pub best: Vec<Option<Solution>>,
    /// The first case in which one algorithm ran in place of another.
    pub fallback: Option<Fallback>,
}

/// Every algorithm but [`Algorithm::Auto`], which would only repeat another.
pub fn default_algorithms() -> Vec<Algorithm> {
    Algorithm::ALL.iter().copied().filter(|&algorithm| algorithm != Algorithm::Auto).collect()
}

/// Runs each of `algorithms` on each of `problems`, and checks every answer.
///
/// The settings and limits of `options` apply to each run, except that the runs share its time limit. No run gets
/// more than `time_each`.
///
/// # Errors
/// If an answer fails its check.
pub fn compare(
    problems: &[Problem],
    algorithms: &[Algorithm],
    options: &Options,
    time_each: Option<Duration>,
    mut progress: impl FnMut(NextRun<'_>),
) -> Result<Results, SolveError> {
    let total = problems.len() * algorithms.len();
    let mut shares = TimeShares::new(&options.limits, total, time_each);
    let mut results = Results { comparison: Comparison { cases: Vec::new() }, best: Vec::new(), fallback: None };
    for (number, problem) in problems.iter().enumerate() {
        let mut runs = Vec::new();
        let mut best = None;
        let mut best_cost = f64::INFINITY;
        for &algorithm in algorithms {
            let done = number * algorithms.len() + runs.len();
            progress(NextRun { problem: &problem.name, runs: Progress::new(done, total) });
            let limits = options.limits.clone().until(&shares.next_run().deadline());
            let (solution, run) = problem.run(&options.clone().algorithm(algorithm).limits(limits))?;
            runs.push(run);
            results.fallback = results.fallback.or(Fallback::of(algorithm, &solution));
            if let Some(cost) = solution.outcome.as_ref().solved().map(Route::cost)
                && cost < best_cost
            {
                best_cost = cost;
                best = Some(solution);
            }
        }
        results.comparison.cases.push(Case { name: problem.name.clone(), runs });
        results.best.push(best);
    }
    Ok(results)
}
