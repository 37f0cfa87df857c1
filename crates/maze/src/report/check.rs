//! The marking of somebody's answer to a maze.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use super::parts::integer_if_whole;
use super::walk::Walk;
use crate::format::Answer;
use crate::render::Picture;
use crate::{Maze, Moves, Options, Route, SolveError};

/// Costs that differ by less than this share are equal but for rounding.
const COST_TOLERANCE: f64 = 1e-9;

/// An answer that was walked step by step, beside the shortest route. It prints as the verdict.
///
/// ```
/// use maze::report::CheckReport;
/// use maze::{Maze, Moves, Options, format};
///
/// let maze: Maze = "S#\n.E".parse()?;
/// let report = CheckReport::new(&maze, Moves::Four, &format::read_answer("ES", Moves::Four)?, &Options::default())?;
/// assert_eq!((report.valid, report.failed_step, report.shortest_steps), (false, Some(1), Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport<'a> {
    /// Whether every step is legal and the last reaches an exit, or it is rightly said that there is no route.
    pub valid: bool,
    /// Whether it is valid, and proved to be as good as any answer.
    pub optimal: bool,
    /// The number of steps up to the first that is not legal.
    pub steps: usize,
    /// Their cost.
    #[serde(serialize_with = "integer_if_whole")]
    pub cost: Option<f64>,
    /// The number of that step, from 1.
    pub failed_step: Option<usize>,
    /// What is wrong with the answer.
    pub reason: Option<String>,
    /// How an answer's positions were read, such as "(row, column) from 1".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<&'static str>,
    /// The steps of a shortest route, if one was found within the limits.
    pub shortest_steps: Option<usize>,
    /// Its cost.
    #[serde(serialize_with = "integer_if_whole")]
    pub shortest_cost: Option<f64>,
    /// How the search for it ended. It serializes as `solved`, `unsolvable` or `stopped`.
    #[serde(serialize_with = "common::serialize::outcome_name")]
    pub outcome: Outcome<()>,
    #[serde(skip)]
    walked: Option<Route>,
    #[serde(skip)]
    maze: &'a Maze,
}

impl<'a> CheckReport<'a> {
    /// Walks `answer`, and searches within the limits of `options` for a shortest route to compare it with.
    ///
    /// # Errors
    /// If that route fails its check. An `answer` that is wrong is not an error.
    pub fn new(maze: &'a Maze, moves: Moves, answer: &Answer, options: &Options) -> Result<Self, SolveError> {
        let best = crate::solve(maze, moves, &Options::default().limits(options.limits.clone()))?.outcome;
        let shortest = best.as_ref().solved();
        let mut report = Self {
            valid: false,
            optimal: false,
            steps: 0,
            cost: None,
            failed_step: None,
            reason: None,
            notation: None,
            shortest_steps: shortest.map(Route::steps),
            shortest_cost: shortest.map(Route::cost),
            outcome: best.as_ref().map(|_| ()),
            walked: None,
            maze,
        };
        let Walk { route, planned, fault } = match answer {
            Answer::Steps(steps) => Walk::of_steps(maze, moves, steps),
            Answer::Positions(positions) => {
                let (walk, notation) = Walk::of_positions(maze, moves, positions);
                report.notation = Some(notation);
                walk
            }
            Answer::NoRoute => {
                report.valid = matches!(best, Outcome::Unsolvable);
                report.optimal = report.valid;
                report.reason = shortest.map(|route| format!("the exit at {} can be reached", route.end()));
                return Ok(report);
            }
        };
        report.reason = fault;
        report.valid = report.reason.is_none();
        report.optimal =
            report.valid && shortest.is_some_and(|best| route.cost <= best.cost() * (1.0 + COST_TOLERANCE));
        report.steps = route.steps();
        report.cost = Some(route.cost);
        report.failed_step = (route.steps() < planned).then_some(route.steps() + 1);
        report.walked = Some(route);
        Ok(report)
    }

    /// The maze, with the steps that are legal.
    pub fn picture(&self) -> Picture<'_> {
        let mut picture = Picture::new(self.maze);
        self.walked.iter().for_each(|route| picture.show_given(route, self.valid));
        picture
    }
}

impl fmt::Display for CheckReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let described = |steps: usize, cost: f64| {
            format!("{}, at a cost of {}", display::counted(steps, "step"), display::cost(cost))
        };
        self.notation.iter().try_for_each(|notation| writeln!(f, "Its positions are read as {notation}."))?;
        match (&self.reason, self.cost) {
            (Some(reason), _) => write!(f, "The answer is wrong: {reason}.")?,
            (None, Some(cost)) => write!(f, "The plan reaches an exit in {}.", described(self.steps, cost))?,
            (None, None) if self.valid => {
                return f.write_str("The answer is right: it is proved that no exit can be reached.");
            }
            (None, None) => return f.write_str("Whether an exit can be reached was not settled."),
        }
        match self.shortest_steps.zip(self.shortest_cost) {
            _ if self.optimal => f.write_str(" It is proved shortest."),
            Some((steps, cost)) => write!(f, " The shortest route takes {}.", described(steps, cost)),
            None if matches!(self.outcome, Outcome::Unsolvable) => f.write_str(" No exit can be reached."),
            None => f.write_str(" The shortest route was not found in time."),
        }
    }
}
