//! Running a MovingAI scenario: many queries on one map, each with its known length.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use common::Progress;
use search_core::threads::on_threads;
use search_core::{Outcome, Stop};
use web_time::Instant;

use crate::{Cell, Map, Options, SolveError, Solver, check};

/// Scenario files round their lengths to two decimals or to six significant digits. These are the errors that each
/// kind of rounding can cause, with a small margin.
const ABSOLUTE_TOLERANCE: f64 = 0.0051;
const RELATIVE_TOLERANCE: f64 = 1e-5;

/// One line of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScenarioQuery {
    /// The line of the file, from 1.
    pub line: usize,
    /// Where the route begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The shortest length with eight moves, as the file rounds it.
    pub length: f64,
}

impl ScenarioQuery {
    /// Whether `length` agrees with the stated one, which files round to two decimals or to six digits.
    pub fn accepts(&self, length: f64) -> bool {
        (length - self.length).abs() <= (self.length * RELATIVE_TOLERANCE).max(ABSOLUTE_TOLERANCE)
    }
}

/// The queries of a scenario file, from [`format::read_scenario`](crate::format::read_scenario).
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(crate) queries: Vec<ScenarioQuery>,
}

/// The answers to a scenario.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScenarioReport {
    /// For each query in file order, the length of its route, which the checker has walked.
    pub lengths: Vec<Outcome<f64>>,
    /// The positions of the queries that have no route, or one of another length than stated.
    /// A query that was stopped is not among them.
    pub mismatches: Vec<usize>,
    /// The time spent searching, summed over threads. Checking is left out.
    pub search_time: Duration,
    /// The expansions of all the searches.
    pub expanded: u64,
}

/// The result of one query.
struct Answer {
    /// The query's position in the scenario.
    position: usize,
    length: Outcome<f64>,
    elapsed: Duration,
    expanded: u64,
}

impl Scenario {
    /// The queries, in file order.
    pub fn queries(&self) -> &[ScenarioQuery] {
        &self.queries
    }

    /// Answers and checks every query, and calls `progress` after each.
    ///
    /// The limits of `options` apply to each query, except that their time is for the whole run.
    ///
    /// ```
    /// use std::num::NonZeroUsize;
    /// use maze::{Grid, Map, Moves, Options, Terrain, format};
    ///
    /// let grid = Grid::filled(4, 4, Terrain::FREE)?;
    /// let scenario = format::read_scenario("version 1\n0 open.map 4 4 0 0 3 3 4.24", &grid)?;
    /// let map = Map::prepared(grid, Moves::Eight);
    /// let report = scenario.run(&map, &Options::default(), NonZeroUsize::MIN, |_| ())?;
    /// assert!(report.mismatches.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an end point is not a free cell of `map`, or an answer fails its check.
    pub fn run(
        &self,
        map: &Map,
        options: &Options,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        let deadline = options.limits.deadline();
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let work = || -> Result<Vec<Answer>, SolveError> {
            let mut solver = Solver::new();
            let mut options = options.clone().without_closest();
            let mut answers = Vec::new();
            loop {
                let position = next.fetch_add(1, Ordering::Relaxed);
                let Some(&ScenarioQuery { start, goal, .. }) =
                    self.queries.get(position).filter(|_| deadline.reached().is_none())
                else {
                    return Ok(answers);
                };
                options.limits = options.limits.until(&deadline);
                let started = Instant::now();
                let solution = solver.solve_unchecked(map, start, &[goal], &options)?;
                let elapsed = started.elapsed();
                check::solution(map.grid(), map.moves(), start, &[goal], &solution)?;
                let length = solution.outcome.map(|route| route.cost());
                answers.push(Answer { position, length, elapsed, expanded: solution.stats.expanded });
                progress(Progress::new(done.fetch_add(1, Ordering::Relaxed) + 1, self.queries.len()));
            }
        };
        let answers =
            on_threads(threads.get().min(self.queries.len()), work).into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(self.report(answers.into_iter().flatten(), deadline.reached().unwrap_or(Stop::Cancelled)))
    }

    fn report(&self, answers: impl Iterator<Item = Answer>, stop: Stop) -> ScenarioReport {
        let mut lengths = vec![Outcome::Stopped(stop); self.queries.len()];
        let mut search_time = Duration::ZERO;
        let mut expanded = 0;
        for answer in answers {
            lengths[answer.position] = answer.length;
            search_time += answer.elapsed;
            expanded += answer.expanded;
        }
        let mismatches = (0..lengths.len())
            .filter(|&position| match lengths[position] {
                Outcome::Solved(length) => !self.queries[position].accepts(length),
                Outcome::Unsolvable => true,
                Outcome::Stopped(_) => false,
            })
            .collect();
        ScenarioReport { lengths, mismatches, search_time, expanded }
    }
}
