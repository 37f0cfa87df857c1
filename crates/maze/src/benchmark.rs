//! The MovingAI benchmark (Sturtevant, 2012): preprocess a map, answer a scenario with eight moves, and time both.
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

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use common::serialize::outcome_name;
use common::{Progress, display};
use search_core::Outcome;
use serde::{Serialize, Serializer};
use web_time::Instant;

use crate::{Algorithm, Grid, Map, Moves, Options, Scenario, ScenarioQuery, SolveError};

/// The printed report lists this many mismatches, and counts the rest.
const MAX_MISMATCHES_SHOWN: usize = 10;

/// A map that is ready for one algorithm.
#[derive(Clone, Debug)]
pub struct Benchmark {
    map: Map,
    algorithm: Algorithm,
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
        Self { map, algorithm, preprocessing: started.elapsed() }
    }

    /// Answers the queries as [`Scenario::run`] does. The benchmark's algorithm replaces that of `options`.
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
        let answers = scenario.run(&self.map, &options.clone().algorithm(self.algorithm), threads, progress)?;
        let mut outcome = Outcome::Solved(());
        let mut stopped = 0;
        for length in &answers.lengths {
            if let Outcome::Stopped(stop) = *length {
                outcome = Outcome::Stopped(stop);
                stopped += 1;
            }
        }
        let lengths: Vec<_> = answers.lengths.into_iter().map(Outcome::solved).collect();
        let mismatch = |position: usize| Mismatch { query: scenario.queries()[position], found: lengths[position] };
        Ok(BenchmarkReport {
            algorithm: self.algorithm,
            outcome,
            queries: lengths.len(),
            mismatches: answers.mismatches.into_iter().map(mismatch).collect(),
            stopped,
            mean_micros: answers.search_time.as_secs_f64() * 1e6 / (lengths.len() - stopped).max(1) as f64,
            preprocess_millis: self.preprocessing.as_secs_f64() * 1e3,
            expanded: answers.expanded,
            lengths,
        })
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
    /// The mean search time of an answered query, in microseconds. Checking is left out.
    pub mean_micros: f64,
    /// The time taken to build and preprocess the map, in milliseconds.
    pub preprocess_millis: f64,
    /// The expansions of all the searches.
    pub expanded: u64,
    /// The length of each query's route in file order, or `None` where no route was found.
    pub lengths: Vec<Option<f64>>,
}

fn count<S: Serializer>(mismatches: &[Mismatch], serializer: S) -> Result<S::Ok, S::Error> {
    mismatches.len().serialize(serializer)
}

impl BenchmarkReport {
    fn write_mismatches(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.mismatches.iter().take(MAX_MISMATCHES_SHOWN).map(|Mismatch { query, found }| {
            let stated = format!("{:.4}", query.length);
            let found = found.map_or("no route".to_owned(), |length| format!("{length:.4}"));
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
        let right = display::count(self.queries - self.stopped - self.mismatches.len());
        let wrong = display::count(self.mismatches.len());
        write!(f, "Queries: {queries}. Checked routes of the stated length: {right}. Mismatches: {wrong}")?;
        if self.stopped > 0 {
            write!(f, ", {} stopped", display::count(self.stopped))?;
        }
        writeln!(f, ".")?;
        let mean = display::time(Duration::from_nanos((self.mean_micros * 1e3) as u64));
        let preprocessing = display::time(Duration::from_nanos((self.preprocess_millis * 1e6) as u64));
        write!(f, "{} took {mean} a query, after {preprocessing} of preparation.", self.algorithm)
    }
}
