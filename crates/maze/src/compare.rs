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

pub use common::comparison::{Case, Comparison, DEFAULT_TIME_PER_RUN, Found, NextRun, Run};
use common::comparison::{run_all, timed};

use crate::{Algorithm, Map, Maze, Moves, Options, Route, Solution, SolveError, Solver};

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
        let map = Map::of_maze(&maze, moves);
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
        map.checker().solution(maze.start(), maze.exits(), &solution)?;

        let found = |route: &Route| Found { steps: route.steps(), cost: route.cost(), is_optimal: route.is_optimal() };
        let outcome = solution.outcome.as_ref().map(found);
        let run = Run { algorithm: options.algorithm.name(), outcome, stats: solution.stats, elapsed };
        Ok((solution, run))
    }
}

/// What [`compare`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Results {
    /// The figures of every run.
    pub comparison: Comparison,
    /// For each problem, the first solution of the least cost that was found, if any run found a route.
    pub best: Vec<Option<Solution>>,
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
    progress: impl FnMut(NextRun<'_>),
) -> Result<Results, SolveError> {
    let names: Vec<&str> = problems.iter().map(|problem| &problem.name[..]).collect();
    let cost = |solution: &Solution| solution.outcome.as_ref().solved().map_or(f64::INFINITY, Route::cost);
    let mut best = vec![None; problems.len()];
    let run = |index: usize, algorithm, limits| {
        let (solution, run) = problems[index].run(&options.clone().algorithm(algorithm).limits(limits))?;
        if cost(&solution) < best[index].as_ref().map_or(f64::INFINITY, cost) {
            best[index] = Some(solution);
        }
        Ok::<_, SolveError>(run)
    };
    let comparison = run_all(&names, algorithms, &options.limits, time_each, progress, run)?;
    Ok(Results { comparison, best })
}
