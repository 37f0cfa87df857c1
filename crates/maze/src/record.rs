//! Solving a maze while recording the search, for a picture, an animation or a trace.
//!
//! ```
//! use maze::record::Recorder;
//! use maze::render::Style;
//! use maze::{Algorithm, Maze, Moves, Options};
//!
//! let maze: Maze = "..S..E".parse()?;
//! let options = Options::default().algorithm(Algorithm::Bfs);
//! let recording = Recorder::default().with_trace().solve(&maze, Moves::Four, &options)?;
//! assert!(recording.picture().text(Style::Plain, 80, 24).starts_with(".+S**E"));
//!
//! let report = recording.report();
//! assert!(report.to_string().starts_with("3 steps to the exit at (5, 0)"));
//! assert_eq!(report.trace.unwrap().expansions[0].cell, maze.start());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use web_time::Instant;

use crate::alternatives::{self, Cheapest, PathCount};
use crate::render::Picture;
use crate::report::{CheapestReport, CountReport, PolylineReport, SolveReport};
use crate::{Cell, Expansion, Map, Maze, Moves, Options, Outcome, Polyline, Solution, SolveError, Solver, any_angle};

/// The most expansions that a trace keeps. Iterative deepening can make billions, which would not fit in memory.
pub const MAX_TRACE_LENGTH: usize = 1_000_000;

/// Chooses what to record. By default that is only the set of explored cells, which takes one bit a cell.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Recorder {
    keeps_order: bool,
    keeps_trace: bool,
    smooths: bool,
    counts_routes: bool,
    cheapest_routes: Option<usize>,
}

impl Recorder {
    /// Also records the [order](Recording::order) in which cells are explored, which an animation needs.
    pub fn with_order(self) -> Self {
        Self { keeps_order: true, ..self }
    }

    /// Also records the first [`MAX_TRACE_LENGTH`] expansions, as the [report's trace](SolveReport::trace).
    pub fn with_trace(self) -> Self {
        Self { keeps_trace: true, ..self }
    }

    /// Also [smooths](any_angle::smooth) the route, for the report and the picture.
    pub fn with_smoothing(self) -> Self {
        Self { smooths: true, ..self }
    }

    /// Also [counts](alternatives::count) the shortest routes, for the report.
    pub fn with_count(self) -> Self {
        Self { counts_routes: true, ..self }
    }

    /// Also finds the `k` [cheapest](alternatives::cheapest) routes, for the report.
    pub fn with_routes(self, k: usize) -> Self {
        Self { cheapest_routes: Some(k), ..self }
    }

    /// Solves `maze` and checks the answer, as [`solve`](crate::solve) does.
    ///
    /// # Errors
    /// If the answer fails its check.
    pub fn solve<'a>(self, maze: &'a Maze, moves: Moves, options: &Options) -> Result<Recording<'a>, SolveError> {
        // Building the map counts against the time limit, but not as part of the reported time.
        let deadline = options.limits.deadline();
        let map = Map::of_maze(maze, moves);
        let options = options.clone().limits(options.limits.clone().until(&deadline));

        let mut explored = Picture::new(maze);
        let mut order = Vec::new();
        let mut trace = Vec::new();
        let started = Instant::now();
        let solution = Solver::new().solve_watched(&map, maze.start(), maze.exits(), &options, |expansion| {
            let is_new = explored.explore(expansion.cell);
            if self.keeps_order && is_new {
                order.push(expansion.cell);
            }
            if self.keeps_trace && trace.len() < MAX_TRACE_LENGTH {
                trace.push(expansion);
            }
        })?;
        let elapsed = started.elapsed();
        let trace = self.keeps_trace.then_some(trace);
        let route = solution.outcome.as_ref().solved().filter(|_| self.smooths);
        let smoothed = route.map(|route| any_angle::smooth(&map, route)).transpose()?;
        let limits = || options.limits.clone().until(&deadline);
        let count =
            self.counts_routes.then(|| alternatives::count(&map, maze.start(), maze.exits(), &limits())).transpose()?;
        let cheapest = self
            .cheapest_routes
            .map(|k| alternatives::cheapest(k, &map, maze.start(), maze.exits(), &limits()))
            .transpose()?;
        Ok(Recording { solution, smoothed, elapsed, explored, order, trace, count, cheapest })
    }
}

/// A finished search, with what was recorded of it.
#[derive(Clone, Debug)]
pub struct Recording<'a> {
    solution: Solution,
    smoothed: Option<Polyline>,
    elapsed: Duration,
    explored: Picture<'a>,
    order: Vec<Cell>,
    trace: Option<Vec<Expansion>>,
    count: Option<Outcome<PathCount>>,
    cheapest: Option<Cheapest>,
}

impl Recording<'_> {
    /// The checked answer.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The answer and the work done, for printing or serializing.
    pub fn report(&self) -> SolveReport<'_> {
        SolveReport {
            smoothed: self.smoothed.as_ref().map(PolylineReport::new),
            count: self.count.as_ref().map(|outcome| CountReport { outcome }),
            cheapest: self.cheapest.as_ref().map(|found| CheapestReport { found }),
            ..SolveReport::new(&self.solution, self.elapsed, self.trace.as_deref())
        }
    }

    /// The maze with the explored cells and the route.
    pub fn picture(&self) -> Picture<'_> {
        let mut picture = self.explored.clone();
        picture.show(&self.solution);
        self.smoothed.iter().for_each(|path| picture.show_polyline(path));
        picture
    }

    /// The explored cells, in the order of their first expansion. It is empty without [`Recorder::with_order`].
    pub fn order(&self) -> &[Cell] {
        &self.order
    }

    /// Whether a trace was recorded, but the search made more expansions than the trace holds.
    pub fn is_trace_truncated(&self) -> bool {
        self.trace.as_ref().is_some_and(|trace| self.solution.stats.expanded > trace.len() as u64)
    }
}
