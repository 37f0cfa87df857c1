//! The report of `maze solve`.

use std::fmt;
use std::time::Duration;

use common::display;
use common::serialize::outcome_name;
use search_core::Outcome;
use serde::Serialize;

use super::alternatives::{self, CheapestReport, CountReport};
use super::any_angle::PolylineReport;
use super::parts::{integer_if_whole, route_cells, route_moves, write_failure};
use crate::{Algorithm, Expansion, Route, Solution};

/// The moves of a longer route are listed only in the JSON.
const MAX_STEPS_LISTED: usize = 2000;

/// The result of one search. It prints as the verdict, the work done, and whatever else was asked for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolveReport<'a> {
    /// How the search ended. It serializes as `solved`, `unsolvable` or `stopped`.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// Whether a route was found and is proved shortest.
    pub optimal: bool,
    /// The number of moves in the route.
    pub steps: Option<usize>,
    /// The cost of the route. A whole cost serializes as an integer.
    #[serde(serialize_with = "integer_if_whole")]
    pub cost: Option<f64>,
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The number of nodes expanded.
    pub expanded: u64,
    /// The number of nodes generated.
    pub generated: u64,
    /// The peak size of the search's own records, in bytes.
    pub peak_bytes: u64,
    /// The time of the search and its check, in microseconds.
    pub micros: f64,
    /// Why the search was stopped, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The route. It serializes as the list of its cells, which is empty if there is no route.
    #[serde(serialize_with = "route_cells")]
    pub path: Option<&'a Route>,
    /// The route again. It serializes as the list of its steps, such as `north` and `south-east`.
    #[serde(serialize_with = "route_moves")]
    pub moves: Option<&'a Route>,
    /// The route with straight lines, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smoothed: Option<PolylineReport<'a>>,
    /// The expansions in order, if they were recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace<'a>>,
    /// The number of shortest routes, if that was asked for.
    #[serde(flatten)]
    pub count: Option<CountReport<'a>>,
    /// The cheapest routes, if they were asked for.
    #[serde(flatten)]
    pub cheapest: Option<CheapestReport<'a>>,
}

impl<'a> SolveReport<'a> {
    pub(crate) fn new(solution: &'a Solution, elapsed: Duration, trace: Option<&'a [Expansion]>) -> Self {
        let route = solution.outcome.as_ref().solved();
        Self {
            outcome: solution.outcome.as_ref().map(|_| ()),
            optimal: route.is_some_and(Route::is_optimal),
            steps: route.map(Route::steps),
            cost: route.map(Route::cost),
            algorithm: solution.algorithm,
            expanded: solution.stats.expanded,
            generated: solution.stats.generated,
            peak_bytes: solution.stats.peak_bytes,
            micros: elapsed.as_nanos() as f64 / 1e3,
            reason: if let Outcome::Stopped(stop) = solution.outcome { Some(stop.to_string()) } else { None },
            path: route,
            moves: route,
            smoothed: None,
            trace: trace.map(|expansions| Trace { expansions }),
            count: None,
            cheapest: None,
        }
    }
}

impl fmt::Display for SolveReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(route) = self.path {
            let steps = display::counted(route.steps(), "step");
            let cost = display::cost(route.cost());
            let proof = if self.optimal { "and proved shortest" } else { "but not proved shortest" };
            writeln!(f, "{steps} to the exit at {}, cost {cost}: checked, {proof}.", route.end())?;
            if (1..=MAX_STEPS_LISTED).contains(&route.steps()) {
                writeln!(f, "Moves: {}", alternatives::runs(route))?;
            }
        } else {
            write_failure(f, self.reason.as_deref())?;
        }
        let node = if self.algorithm == Algorithm::Jps { "jump point" } else { "cell" };
        let expanded = display::counted(self.expanded, node);
        let time = display::time(Duration::from_nanos((self.micros * 1e3) as u64));
        write!(f, "{} expanded {expanded} in {time}, using {}.", self.algorithm, display::bytes(self.peak_bytes))?;
        self.smoothed.iter().try_for_each(|smoothed| write!(f, "\nSmoothed: {smoothed}"))?;
        self.count.iter().try_for_each(|count| write!(f, "\n{count}"))?;
        self.cheapest.iter().try_for_each(|cheapest| write!(f, "\n{cheapest}"))
    }
}

/// The expansions of a search. It prints as a table of g, h and f, and serializes as a list.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Trace<'a> {
    /// The expansions, in order.
    pub expansions: &'a [Expansion],
}

impl fmt::Display for Trace<'_> {
    /// The columns have fixed widths, so that a million rows can be written without being held in memory.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_rounds = self.expansions.last().is_some_and(|last| last.round > 1);
        write!(f, "{:>7}", "#")?;
        if has_rounds {
            write!(f, " {:>6}", "round")?;
        }
        writeln!(f, " {:>5} {:>5} {:>9} {:>9} {:>9}", "x", "y", "g", "h", "f")?;
        for (number, expansion) in (1_u64..).zip(self.expansions) {
            write!(f, "{number:>7}")?;
            if has_rounds {
                write!(f, " {:>6}", expansion.round)?;
            }
            write!(f, " {:>5} {:>5}", expansion.cell.x, expansion.cell.y)?;
            for value in [expansion.g, expansion.h, expansion.f] {
                write!(f, " {:>9}", display::cost(value))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
