//! The MovingAI benchmark (Sturtevant, 2012), and its any-angle and dynamic forms: preprocess a map, answer a scenario,
//! and time both.
//!
//! ```
//! use std::num::NonZeroUsize;
//! use maze::benchmark::Benchmark;
//! use maze::{Algorithm, Grid, Options, Terrain, format};
//!
//! let grid = Grid::filled(4, 4, Terrain::FREE)?;
//! let scenario = format::read_scenario("version 1\n0 open.map 4 4 0 0 3 0 3", &grid)?;
//! let benchmark = Benchmark::prepare(grid, Algorithm::Jps);
//! let report = benchmark.run(&scenario, &Options::default(), NonZeroUsize::MIN, |_| ())?;
//! assert_eq!(report.lengths, [Some(3.0)]);
//! assert!(report.mismatches.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeSet;
use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use common::serialize::outcome_name;
use common::{Progress, display};
use search_core::Outcome;
use serde::{Serialize, Serializer};
use web_time::Instant;

use crate::dynamic::DynamicScenario;
use crate::{Algorithm, Grid, Map, Moves, Options, Scenario, ScenarioQuery, ScenarioReport, SolveError};

/// The printed report lists this many mismatches, and counts the rest.
const MAX_MISMATCHES_SHOWN: usize = 10;

/// A map that is ready for one algorithm.
#[derive(Clone, Debug)]
pub struct Benchmark {
    map: Map,
    water: Option<Box<Self>>,
    algorithm: Algorithm,
    is_any_angle: bool,
    preprocessing: Duration,
}

impl Benchmark {
    /// Builds the map, and [preprocesses](Map::prepared) it if `algorithm` makes use of that.
    pub fn prepare(grid: Grid, algorithm: Algorithm) -> Self {
        let started = Instant::now();
        let map = match algorithm {
            Algorithm::Auto | Algorithm::Jps => Map::prepared(grid, Moves::Eight),
            _ => Map::new(grid, Moves::Eight),
        };
        Self { map, water: None, algorithm, is_any_angle: false, preprocessing: started.elapsed() }
    }

    /// Builds the map, and [preprocesses](Map::prepare_any_angle) it for the shortest paths at any angle.
    pub fn prepare_any_angle(grid: Grid) -> Self {
        let started = Instant::now();
        let mut map = Map::new(grid, Moves::Eight);
        map.prepare_any_angle();
        Self { map, water: None, algorithm: Algorithm::AStar, is_any_angle: true, preprocessing: started.elapsed() }
    }

    /// Adds the map's [water](crate::format::Document::water), for the queries that begin and end on it.
    #[must_use]
    pub fn with_water(self, water: Grid) -> Self {
        let water =
            if self.is_any_angle { Self::prepare_any_angle(water) } else { Self::prepare(water, self.algorithm) };
        Self { preprocessing: self.preprocessing + water.preprocessing, water: Some(Box::new(water)), ..self }
    }

    /// Plays a dynamic scenario with the algorithm of `options`. The map is built as by
    /// [`prepare`](Self::prepare), and repaired after each patch.
    ///
    /// # Errors
    /// As [`DynamicScenario::run`].
    pub fn run_dynamic(
        scenario: &DynamicScenario,
        options: &Options,
        progress: impl FnMut(Progress),
    ) -> Result<BenchmarkReport, SolveError> {
        let mut benchmark = Self::prepare(scenario.grid().clone(), options.algorithm);
        let answers = scenario.run(&mut benchmark.map, options, progress)?;
        Ok(benchmark.report(&scenario.queries(), answers))
    }

    /// Answers the queries as [`Scenario::run`] or [`Scenario::run_any_angle`] does. The benchmark's algorithm replaces that of `options`.
    ///
    /// # Errors
    /// As [`Scenario::run`].
    pub fn run(
        &self,
        scenario: &Scenario,
        options: &Options,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<BenchmarkReport, SolveError> {
        let options = options.clone().limits(options.limits.clone().until(&options.limits.deadline()));
        let mut answers = self.answer(scenario, &options, threads, progress)?;
        if let Some(water) = self.water.as_ref().filter(|_| !answers.passed_over.is_empty()) {
            let queries = answers.passed_over.iter().map(|&position| scenario.queries[position]).collect();
            answers.fill_in(water.answer(&Scenario { queries }, &options, threads, |_| ())?);
        }
        Ok(self.report(scenario.queries(), answers))
    }

    fn answer(
        &self,
        scenario: &Scenario,
        options: &Options,
        threads: NonZeroUsize,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<ScenarioReport, SolveError> {
        if self.is_any_angle {
            return scenario.run_any_angle(&self.map, &options.limits, threads, progress);
        }
        scenario.run(&self.map, &options.clone().algorithm(self.algorithm), threads, progress)
    }

    fn report(&self, queries: &[ScenarioQuery], answers: ScenarioReport) -> BenchmarkReport {
        let mut outcome = Outcome::Solved(());
        let mut stopped = 0;
        for length in &answers.lengths {
            if let Outcome::Stopped(stop) = *length {
                outcome = Outcome::Stopped(stop);
                stopped += 1;
            }
        }
        let lengths: Vec<_> = answers.lengths.into_iter().map(Outcome::solved).collect();
        let mismatch = |position: usize| Mismatch { query: queries[position], found: lengths[position] };
        let mean_micros = |time: Duration| {
            time.as_secs_f64() * 1e6 / (lengths.len() - stopped - answers.passed_over.len()).max(1) as f64
        };
        BenchmarkReport {
            algorithm: self.algorithm,
            is_any_angle: self.is_any_angle,
            outcome,
            queries: lengths.len(),
            mismatches: answers.mismatches.into_iter().map(mismatch).collect(),
            stopped,
            passed_over: answers.passed_over.iter().map(|&position| queries[position].line).collect(),
            mean_micros: mean_micros(answers.search_time + answers.update_time),
            update_micros: mean_micros(answers.update_time),
            preprocess_millis: self.preprocessing.as_secs_f64() * 1e3,
            expanded: answers.expanded,
            lengths,
            causes: answers.passed_over.iter().map(|&position| self.why_passed_over(&queries[position])).collect(),
        }
    }

    fn why_passed_over(&self, query: &ScenarioQuery) -> &'static str {
        let land = self.map.grid();
        let is_wall =
            |end| !land.is_free(end) && !self.water.as_ref().is_some_and(|water| water.map.grid().is_free(end));
        if !land.contains(query.start) || !land.contains(query.goal) {
            "an end off the map"
        } else if is_wall(query.start) || is_wall(query.goal) {
            "an end on a wall"
        } else {
            "only one end on water"
        }
    }
}

/// A query whose answer differs from the scenario file's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The query, with its stated length.
    pub query: ScenarioQuery,
    /// The length that was found, or `None` if there is no route.
    pub found: Option<f64>,
}

/// The result of a benchmark. It prints as a summary, and serializes as the JSON of `maze scen`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BenchmarkReport {
    /// The algorithm that was asked for. It is not serialized.
    #[serde(skip)]
    pub algorithm: Algorithm,
    /// Whether the paths are at any angle. It is not serialized.
    #[serde(skip)]
    pub is_any_angle: bool,
    /// Stopped if any query was, and otherwise solved. It serializes as its name.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// The number of queries in the scenario.
    pub queries: usize,
    /// The queries with wrong answers, in file order. It serializes as their number.
    #[serde(serialize_with = "count")]
    pub mismatches: Vec<Mismatch>,
    /// The number of queries that a limit left unanswered.
    pub stopped: usize,
    /// The line of each query that was passed over, because an end point is on a wall or outside the map, or only one is
    /// on water.
    pub passed_over: Vec<usize>,
    /// The mean search time of an answered query, in microseconds, with its share of the changes to the map. Checking is
    /// left out.
    pub mean_micros: f64,
    /// That share.
    pub update_micros: f64,
    /// The time taken to build and preprocess the map, in milliseconds.
    pub preprocess_millis: f64,
    /// The expansions of all the searches.
    pub expanded: u64,
    /// The length of each query's route in file order, or `None` where no route was found.
    pub lengths: Vec<Option<f64>>,
    /// The different causes of `passed_over`.
    #[serde(skip)]
    causes: BTreeSet<&'static str>,
}

fn count<S: Serializer>(mismatches: &[Mismatch], serializer: S) -> Result<S::Ok, S::Error> {
    mismatches.len().serialize(serializer)
}

impl BenchmarkReport {
    /// What the queries that were [passed over](Self::passed_over) have, such as "an end off the map or an end on a wall".
    pub fn why_passed_over(&self) -> String {
        common::words::list(&self.causes, "or")
    }

    fn write_mismatches(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.mismatches.iter().take(MAX_MISMATCHES_SHOWN).map(|Mismatch { query, found }| {
            let [stated, found] = [Some(query.length).filter(|length| length.is_finite()), *found]
                .map(|length| length.map_or("no route".to_owned(), |length| format!("{length:.4}")));
            [query.line.to_string(), query.start.to_string(), query.goal.to_string(), stated, found]
        });
        writeln!(f, "{}", display::table(&[">Line", "Start", "Goal", ">Stated", ">Found"], rows))?;
        if self.mismatches.len() > MAX_MISMATCHES_SHOWN {
            writeln!(f, "and {} more", display::count(self.mismatches.len() - MAX_MISMATCHES_SHOWN))?;
        }
        writeln!(f)
    }
}

impl fmt::Display for BenchmarkReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.mismatches.is_empty() {
            self.write_mismatches(f)?;
        }
        let queries = display::count(self.queries);
        let right = display::count(self.queries - self.stopped - self.mismatches.len() - self.passed_over.len());
        let wrong = display::count(self.mismatches.len());
        write!(f, "Queries: {queries}. Checked routes of the stated length: {right}. Mismatches: {wrong}")?;
        if self.stopped > 0 {
            write!(f, ", {} stopped", display::count(self.stopped))?;
        }
        writeln!(f, ".")?;
        if !self.passed_over.is_empty() {
            let shown = self.passed_over.iter().take(MAX_MISMATCHES_SHOWN).map(usize::to_string);
            let more = self.passed_over.len().checked_sub(MAX_MISMATCHES_SHOWN).filter(|&more| more > 0);
            let lines = common::words::list(shown.chain(more.map(|more| format!("{more} more"))), "and");
            writeln!(f, "Passed over, for {}: line {lines}.", self.why_passed_over())?;
        }
        let time = |micros: f64| display::time(Duration::from_nanos((micros * 1e3) as u64));
        let method = if self.is_any_angle { "The any-angle search" } else { self.algorithm.name() };
        write!(f, "{method} took {} a query", time(self.mean_micros))?;
        if self.update_micros > 0.0 {
            write!(f, ", of which {} went to changing the map", time(self.update_micros))?;
        }
        write!(f, ", after {} of preparation.", time(self.preprocess_millis * 1e3))
    }
}
