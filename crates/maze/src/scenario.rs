//! Running a MovingAI scenario: many queries on one map, each with its known length.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use search_core::threads::on_threads;
use search_core::{Outcome, Stop};

use crate::{Cell, Map, Options, SolveError, Solver, check};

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
        (length - self.length).abs() <= (self.length * 1e-5).max(0.0051)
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

/// One query's position, length, time and expansions.
type Answer = (usize, Outcome<f64>, Duration, u64);

impl Scenario {
    /// The queries, in file order.
    pub fn queries(&self) -> &[ScenarioQuery] {
        &self.queries
    }

    /// Answers and checks every query, and calls `progress` after each.
    ///
    /// The limits of `options` apply to each query, except that their time is for the whole run.
    ///
    /// # Errors
    /// If an end point is not a free cell of `map`, or an answer fails its check.
    pub fn run(
        &self,
        map: &Map,
        options: &Options,
        threads: NonZeroUsize,
        progress: impl Fn() + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        let (deadline, next) = (options.limits.deadline(), AtomicUsize::new(0));
        let work = || -> Result<Vec<Answer>, SolveError> {
            let (mut solver, mut options, mut answers) = (Solver::new(), options.clone().without_closest(), Vec::new());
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
                answers.push((position, solution.outcome.map(|route| route.cost()), elapsed, solution.stats.expanded));
                progress();
            }
        };
        let answers =
            on_threads(threads.get().min(self.queries.len()), work).into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(self.report(answers.into_iter().flatten(), deadline.reached().unwrap_or(Stop::Cancelled)))
    }

    fn report(&self, answers: impl Iterator<Item = Answer>, stop: Stop) -> ScenarioReport {
        let mut lengths = vec![Outcome::Stopped(stop); self.queries.len()];
        let (mut search_time, mut expanded) = (Duration::ZERO, 0);
        for (position, length, elapsed, expansions) in answers {
            lengths[position] = length;
            search_time += elapsed;
            expanded += expansions;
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
