//! Running a MovingAI scenario: many queries on one map, each with its known length.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use common::Progress;
use search_core::threads::on_threads;
use search_core::{Deadline, Limits, Outcome, Stop};
use web_time::Instant;

use crate::{Cell, Map, Options, Point, SolveError, Solver, any_angle};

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
    /// The shortest length as the file rounds it. It is infinite if the file says that there is no route.
    pub length: f64,
}

impl ScenarioQuery {
    /// Whether `length` agrees with the stated one, which files round to two decimals or to six digits.
    pub fn accepts(&self, length: f64) -> bool {
        let tolerance = (self.length.min(length) * RELATIVE_TOLERANCE).max(ABSOLUTE_TOLERANCE);
        length == self.length || (length - self.length).abs() <= tolerance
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
    /// The positions of the queries whose answer is not the stated one.
    /// A query that was stopped is not among them.
    pub mismatches: Vec<usize>,
    /// The positions of the queries that were passed over, because an end point is not a free cell. Each has no route,
    /// and is no mismatch.
    pub passed_over: Vec<usize>,
    /// The time spent searching, summed over threads. Checking is left out.
    pub search_time: Duration,
    /// The time spent laying patches, in a dynamic scenario.
    pub update_time: Duration,
    /// The expansions of all the searches.
    pub expanded: u64,
}

/// The result of one query.
pub(crate) struct Answer {
    length: Outcome<f64>,
    elapsed: Duration,
    expanded: u64,
    is_passed_over: bool,
}

impl Answer {
    const PASSED_OVER: Self =
        Self { length: Outcome::Unsolvable, elapsed: Duration::ZERO, expanded: 0, is_passed_over: true };
}

/// Answers queries on the grid, and times and checks each.
pub(crate) struct GridWorker {
    solver: Solver,
    options: Options,
}

impl GridWorker {
    pub(crate) fn new(options: &Options) -> Self {
        Self { solver: Solver::new(), options: options.clone().without_closest() }
    }

    pub(crate) fn answer(
        &mut self,
        map: &Map,
        query: &ScenarioQuery,
        deadline: &Deadline,
    ) -> Result<Answer, SolveError> {
        self.options.limits = self.options.limits.clone().until(deadline);
        let started = Instant::now();
        let solution = self.solver.solve_unchecked(map, query.start, &[query.goal], &self.options)?;
        let elapsed = started.elapsed();
        map.checker().solution(query.start, &[query.goal], &solution)?;
        Ok(Answer {
            length: solution.outcome.map(|route| route.cost()),
            elapsed,
            expanded: solution.stats.expanded,
            is_passed_over: false,
        })
    }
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
    /// If the map's unit does not fit at an end point, or an answer fails its check.
    pub fn run(
        &self,
        map: &Map,
        options: &Options,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        let deadline = options.limits.deadline();
        self.share_out(map, &deadline, threads, progress, || {
            let mut worker = GridWorker::new(options);
            let deadline = &deadline;
            move |query: &ScenarioQuery| worker.answer(map, query, deadline)
        })
    }

    /// As [`run`](Self::run), for the shortest paths at [any angle](any_angle). A query's ends are the top left corners of
    /// its cells.
    ///
    /// # Errors
    /// As [`any_angle::Solver::solve`].
    pub fn run_any_angle(
        &self,
        map: &Map,
        limits: &Limits,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        let deadline = limits.deadline();
        self.share_out(map, &deadline, threads, progress, || {
            let mut solver = any_angle::Solver::new();
            let deadline = &deadline;
            move |query: &ScenarioQuery| {
                let (start, exits) = (Point::corner(query.start), [Point::corner(query.goal)]);
                let limits = limits.clone().until(deadline);
                let started = Instant::now();
                let solution = solver.solve_unchecked(map, start, &exits, &limits)?;
                let elapsed = started.elapsed();
                map.checker().any_angle(start, &exits, &solution.outcome)?;
                Ok(Answer {
                    length: solution.outcome.map(|path| path.cost()),
                    elapsed,
                    expanded: solution.stats.expanded,
                    is_passed_over: false,
                })
            }
        })
    }

    /// Gives each thread a worker, which takes the next query until none is left or time is up.
    fn share_out<W: FnMut(&ScenarioQuery) -> Result<Answer, SolveError>>(
        &self,
        map: &Map,
        deadline: &Deadline,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
        new_worker: impl Fn() -> W + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let work = || -> Result<Vec<(usize, Answer)>, SolveError> {
            let mut worker = new_worker();
            let mut answers = Vec::new();
            loop {
                let position = next.fetch_add(1, Ordering::Relaxed);
                let Some(query) = self.queries.get(position).filter(|_| deadline.reached().is_none()) else {
                    return Ok(answers);
                };
                let is_free = map.grid().is_free(query.start) && map.grid().is_free(query.goal);
                answers.push((position, if is_free { worker(query)? } else { Answer::PASSED_OVER }));
                progress(Progress::new(done.fetch_add(1, Ordering::Relaxed) + 1, self.queries.len()));
            }
        };
        let answers =
            on_threads(threads.get().min(self.queries.len()), work).into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(ScenarioReport::new(&self.queries, answers.into_iter().flatten(), deadline))
    }
}

impl ScenarioReport {
    /// Each of `answers` comes with its query's position. The other queries were cut off by `deadline`.
    pub(crate) fn new(
        queries: &[ScenarioQuery],
        answers: impl Iterator<Item = (usize, Answer)>,
        deadline: &Deadline,
    ) -> Self {
        let mut lengths = vec![Outcome::Stopped(deadline.reached().unwrap_or(Stop::Cancelled)); queries.len()];
        let mut search_time = Duration::ZERO;
        let mut expanded = 0;
        let mut passed_over = Vec::new();
        for (position, answer) in answers {
            passed_over.extend(answer.is_passed_over.then_some(position));
            lengths[position] = answer.length;
            search_time += answer.elapsed;
            expanded += answer.expanded;
        }
        passed_over.sort_unstable();
        let mismatches = (0..lengths.len())
            .filter(|position| passed_over.binary_search(position).is_err())
            .filter(|&position| match lengths[position] {
                Outcome::Solved(length) => !queries[position].accepts(length),
                Outcome::Unsolvable => !queries[position].accepts(f64::INFINITY),
                Outcome::Stopped(_) => false,
            })
            .collect();
        Self { lengths, mismatches, passed_over, search_time, update_time: Duration::ZERO, expanded }
    }

    /// Takes in `other`, which answers the queries that this one passed over, in their order.
    pub(crate) fn fill_in(&mut self, other: Self) {
        let positions = std::mem::take(&mut self.passed_over);
        positions.iter().zip(other.lengths).for_each(|(&position, length)| self.lengths[position] = length);
        self.passed_over = other.passed_over.into_iter().map(|index| positions[index]).collect();
        self.mismatches.extend(other.mismatches.into_iter().map(|index| positions[index]));
        self.mismatches.sort_unstable();
        self.search_time += other.search_time;
        self.expanded += other.expanded;
    }
}
