//! Every explorer and planner, side by side over a set of maps.
//!
//! ```
//! use hitman::compare::{NamedMap, Options, compare};
//!
//! let maps = [NamedMap::new("example", hitman::EXAMPLE.parse()?)];
//! let comparison = compare(&maps, &Options::default(), |_| {})?;
//! let whole = comparison.runs.iter().find(|run| run.strategy == "whole").unwrap();
//! assert_eq!(whole.penalty, Some(46));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::time::Duration;

use common::{TimeShares, display};
use serde::Serialize;
use web_time::Instant;

use crate::explore::{self, Ending, Explorer, Weights};
use crate::plan::{self, Planner};
use crate::{Limits, Map, Outcome, Progress, SolveError, generate};

#[derive(Clone, Copy)]
enum Strategy {
    WithSat(Explorer),
    WithoutSat(Explorer),
    Planning(Planner),
}

const STRATEGIES: [(&str, Strategy); 7] = [
    ("lookahead", Strategy::WithSat(Explorer::Lookahead)),
    ("lookahead-no-sat", Strategy::WithoutSat(Explorer::Lookahead)),
    ("frontier", Strategy::WithSat(Explorer::Frontier)),
    ("frontier-no-sat", Strategy::WithoutSat(Explorer::Frontier)),
    ("score", Strategy::WithSat(Explorer::Score)),
    ("whole", Strategy::Planning(Planner::Whole)),
    ("staged", Strategy::Planning(Planner::Staged)),
];

/// A map, and what a comparison calls it.
#[derive(Clone, Debug)]
pub struct NamedMap {
    name: String,
    map: Map,
}

impl NamedMap {
    /// Gives `map` a name.
    pub fn new(name: impl Into<String>, map: Map) -> Self {
        Self { name: name.into(), map }
    }
}

/// The settings of [`compare`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    generated: usize,
    seed: u64,
    weights: Weights,
    limits: Limits,
    time_each: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        let time_each = Some(Self::DEFAULT_TIME_PER_RUN);
        Self { generated: 0, seed: 0, weights: Weights::default(), limits: Limits::none(), time_each }
    }
}

impl Options {
    /// The time that one strategy gets on one map by default.
    pub const DEFAULT_TIME_PER_RUN: Duration = Duration::from_secs(30);

    /// Adds this many [assorted](generate::assorted) maps after those that are given.
    pub fn generated(self, generated: usize) -> Self {
        Self { generated, ..self }
    }

    /// Sets the seed of the generated maps and of the explorers.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the explorers' weights.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Sets the time limit and the token of the whole comparison. The runs share that time.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the most time that any one run gets, or lifts that limit.
    pub fn time_each(self, time_each: impl Into<Option<Duration>>) -> Self {
        Self { time_each: time_each.into(), ..self }
    }
}

/// One strategy on one map.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The map's name.
    pub map: String,
    /// The name of the explorer or the planner, with `-no-sat` if it had no knowledge base.
    pub strategy: &'static str,
    /// 1 for an explorer, and 2 for a planner.
    pub phase: usize,
    /// `solved` or `unsolvable`.
    pub outcome: &'static str,
    /// Whether the penalty is proved to be the least.
    pub optimal: bool,
    /// Whether a limit ended the run early.
    pub cut_short: bool,
    /// The penalty, unless the mission is impossible.
    pub penalty: Option<u64>,
    /// The cells that an explorer got right.
    pub cells_right: Option<usize>,
    /// An explorer's score.
    pub score: Option<i64>,
    /// The states that a planner expanded.
    pub expanded: Option<u64>,
    /// The time that the run took.
    pub seconds: f64,
}

/// The result of [`compare`]. It displays as a table, and serializes as a list `runs`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The runs, map by map. A map is left out unless every strategy was run on it.
    pub runs: Vec<Run>,
    /// The maps that were compared, out of those asked for.
    #[serde(skip)]
    pub maps: Progress,
}

/// Runs every explorer, with and without SAT, and both planners on each map. It calls `progress` after each map.
///
/// # Errors
/// If an answer fails its check.
pub fn compare(
    maps: &[NamedMap],
    options: &Options,
    mut progress: impl FnMut(Progress),
) -> Result<Comparison, SolveError> {
    let total = maps.len().saturating_add(options.generated);
    let generated = (1..=options.generated)
        .zip(generate::endless(options.seed))
        .map(|(number, map)| NamedMap::new(format!("generated {number}"), map));
    let exploring = explore::Options::default().weights(options.weights.clone()).seed(options.seed);
    let mut shares = TimeShares::new(&options.limits, total.saturating_mul(STRATEGIES.len()), options.time_each);

    let mut comparison = Comparison { runs: Vec::new(), maps: Progress::new(0, total) };
    for map in maps.iter().cloned().chain(generated) {
        let mut runs = Vec::new();
        for (name, strategy) in STRATEGIES {
            if shares.deadline.reached().is_some() {
                return Ok(comparison);
            }
            let exploring = exploring.clone();
            let limits = shares.next_run();
            runs.push(match strategy {
                Strategy::WithSat(explorer) => Run::explore(&map, name, &exploring.explorer(explorer).limits(limits)),
                Strategy::WithoutSat(explorer) => {
                    Run::explore(&map, name, &exploring.explorer(explorer).without_sat().limits(limits))
                }
                Strategy::Planning(planner) => {
                    Run::plan(&map, name, &plan::Options::default().planner(planner).limits(limits))
                }
            }?);
        }
        comparison.runs.extend(runs);
        comparison.maps.done += 1;
        progress(comparison.maps);
    }
    Ok(comparison)
}

impl Run {
    fn explore(map: &NamedMap, strategy: &'static str, options: &explore::Options) -> Result<Self, SolveError> {
        let started = Instant::now();
        let exploration = explore::explore(&map.map, options)?;
        Ok(Self {
            map: map.name.clone(),
            strategy,
            phase: 1,
            outcome: Outcome::Solved(()).name(),
            optimal: false,
            cut_short: matches!(exploration.ending, Ending::Stopped(_)),
            penalty: Some(exploration.route.penalty()),
            cells_right: Some(exploration.cells_right),
            score: Some(exploration.score),
            expanded: None,
            seconds: started.elapsed().as_secs_f64(),
        })
    }

    fn plan(map: &NamedMap, strategy: &'static str, options: &plan::Options) -> Result<Self, SolveError> {
        let started = Instant::now();
        let solution = plan::plan(&map.map, options)?;
        let mission = solution.outcome.as_ref().solved();
        Ok(Self {
            map: map.name.clone(),
            strategy,
            phase: 2,
            outcome: solution.outcome.name(),
            optimal: mission.is_some_and(|mission| mission.is_optimal),
            cut_short: mission.is_some_and(|mission| mission.stopped.is_some()),
            penalty: mission.map(|mission| mission.route.penalty()),
            cells_right: None,
            score: None,
            expanded: Some(solution.expanded),
            seconds: started.elapsed().as_secs_f64(),
        })
    }
}

impl Comparison {
    /// A row of the table with each strategy's sum of `figure`, or `-` where no run has that figure.
    fn totals<T: std::ops::Add<Output = T>>(
        &self,
        label: &str,
        figure: fn(&Run) -> Option<T>,
        show: fn(T) -> String,
    ) -> Vec<String> {
        let mut row = vec![label.to_owned()];
        for (name, _) in STRATEGIES {
            let sum = self.runs.iter().filter(|run| run.strategy == name).filter_map(figure).reduce(T::add);
            row.push(sum.map_or("-".to_owned(), show));
        }
        row
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let titles = STRATEGIES.map(|(name, _)| format!(">{name}"));
        let mut header = vec!["Penalty"];
        header.extend(titles.iter().map(String::as_str));

        let penalty =
            |run: &Run| run.penalty.map_or("none".to_owned(), display::count) + if run.cut_short { "*" } else { "" };
        let mut rows = Vec::new();
        for runs in self.runs.chunks(STRATEGIES.len()) {
            rows.push([runs[0].map.clone()].into_iter().chain(runs.iter().map(penalty)).collect());
        }
        rows.extend([
            vec![String::new()],
            self.totals("Total penalty", |run| run.penalty, display::count),
            self.totals("Cells right", |run| run.cells_right, display::count),
            self.totals("Score", |run| run.score, |score| score.to_string()),
            self.totals("Expanded", |run| run.expanded, display::count),
            self.totals("Time", |run| Some(Duration::from_secs_f64(run.seconds)), display::time),
        ]);
        write!(
            f,
            "{}\n\nThe first five explore, and the last two plan the mission.",
            display::table::<Vec<_>>(&header, rows)
        )?;
        if self.runs.iter().any(|run| run.cut_short) {
            f.write_str(" * A limit cut the run short.")?;
        }
        Ok(())
    }
}
