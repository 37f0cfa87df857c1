//! The reports of `maze solve --any-angle` and `--smooth`, and of `maze sight`.

use std::fmt;
use std::time::Duration;

use common::display;
use common::serialize::outcome_name;
use search_core::Outcome;
use serde::Serialize;

use crate::any_angle::{Solution, line_of_sight};
use crate::{Map, Point, Polyline};

/// A path of straight lines.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct PolylineReport<'a> {
    /// Whether it is proved shortest.
    pub optimal: bool,
    /// Its cost, if there is a path.
    pub cost: Option<f64>,
    /// The start, each turn and the end.
    pub points: &'a [Point],
}

impl<'a> PolylineReport<'a> {
    pub(crate) fn new(path: &'a Polyline) -> Self {
        Self { optimal: path.is_optimal(), cost: Some(path.cost()), points: path.points() }
    }
}

impl fmt::Display for PolylineReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((end, before)) = self.points.split_last() else { return Ok(()) };
        let lines = display::counted(before.len(), "straight line");
        let cost = display::cost(self.cost.unwrap_or(0.0));
        let proof = if self.optimal { "and proved shortest" } else { "but not proved shortest" };
        write!(f, "{lines} to the exit at {}, cost {cost}: checked, {proof}.", end.cell())
    }
}

/// The result of one any-angle search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AnyAngleReport<'a> {
    /// How the search ended. It serializes as `solved`, `unsolvable` or `stopped`.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<()>,
    /// The path, which has no points if none was found.
    #[serde(flatten)]
    pub path: PolylineReport<'a>,
    /// The number of corners expanded, with the start.
    pub expanded: u64,
    /// The time of the search and its check, in microseconds.
    pub micros: f64,
    /// Why the search was stopped, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl<'a> AnyAngleReport<'a> {
    /// Describes a checked `solution`, which took `elapsed`.
    pub fn new(solution: &'a Solution, elapsed: Duration) -> Self {
        Self {
            outcome: solution.outcome.as_ref().map(|_| ()),
            path: solution.outcome.as_ref().solved().map(PolylineReport::new).unwrap_or_default(),
            expanded: solution.stats.expanded,
            micros: elapsed.as_nanos() as f64 / 1e3,
            reason: if let Outcome::Stopped(stop) = solution.outcome { Some(stop.to_string()) } else { None },
        }
    }
}

impl fmt::Display for AnyAngleReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.outcome.is_solved() {
            writeln!(f, "{}", self.path)?;
        } else {
            super::parts::write_failure(f, self.reason.as_deref())?;
        }
        let time = display::time(Duration::from_nanos((self.micros * 1e3) as u64));
        write!(f, "The any-angle search expanded {} in {time}.", display::counted(self.expanded, "point"))
    }
}

/// What can be seen from one point.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SightReport {
    /// The point.
    pub from: Point,
    /// The targets that are in its [line of sight](line_of_sight).
    pub visible: Vec<Point>,
    /// The others.
    pub hidden: Vec<Point>,
}

impl SightReport {
    /// Looks from `from` at each of `targets`.
    pub fn new(map: &Map, from: Point, targets: &[Point]) -> Self {
        let (visible, hidden) = targets.iter().partition(|&&target| line_of_sight(map, from, target));
        Self { from, visible, hidden }
    }
}

impl fmt::Display for SightReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = display::counted(self.visible.len() + self.hidden.len(), "exit");
        write!(f, "From {}, {} of {total} can be seen.", self.from.cell(), display::count(self.visible.len()))?;
        self.visible.iter().try_for_each(|target| write!(f, "\n{} is in sight.", target.cell()))?;
        self.hidden.iter().try_for_each(|target| write!(f, "\n{} is hidden.", target.cell()))
    }
}
