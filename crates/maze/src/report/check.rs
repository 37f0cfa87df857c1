//! The marking of somebody's answer to a maze.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use super::integer_if_whole;
use crate::check::{Checker, Violation};
use crate::format::Answer;
use crate::render::Picture;
use crate::{Cell, Direction, Maze, Moves, Options, Route, SolveError};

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

/// How far some steps get, and what stops them.
struct Walk {
    route: Route,
    fault: Option<String>,
}

impl Walk {
    fn new(maze: &Maze, moves: Moves, from: Cell, steps: impl Iterator<Item = Direction>) -> Self {
        let checker = Checker::new(maze.grid(), moves).unit_size(maze.unit_size());
        let mut route = Route { waypoints: vec![from], moves: Moves::Eight, cost: 0.0, is_optimal: false };
        for (number, step) in (1..).zip(steps) {
            let from = route.end();
            let to = step.advance(from, 1);
            let cause = match checker.step(from, to) {
                Ok(cost) => {
                    route.cost += cost;
                    route.waypoints.push(to);
                    continue;
                }
                Err(Violation::NotAMove(..)) => "is diagonal, and the moves are four-way",
                Err(Violation::CutsCorner(..)) => "cuts a corner",
                Err(_) if maze.grid().get(to).is_none() => "leaves the maze",
                Err(_) => "runs into a wall",
            };
            return Self { route, fault: Some(format!("step {number}, {step} from {from}, {cause}")) };
        }
        let end = route.end();
        let fault = (!maze.exits().contains(&end)).then(|| format!("it ends at {end}, which is not an exit"));
        Self { route, fault }
    }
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
            shortest_steps: shortest.map(Route::steps),
            shortest_cost: shortest.map(Route::cost),
            outcome: best.as_ref().map(|_| ()),
            walked: None,
            maze,
        };
        let Answer::Steps(steps) = answer else {
            report.valid = matches!(best, Outcome::Unsolvable);
            report.optimal = report.valid;
            report.reason = shortest.map(|route| format!("the exit at {} can be reached", route.end()));
            return Ok(report);
        };
        let Walk { route, fault } = Walk::new(maze, moves, maze.start(), steps.iter().copied());
        // A search that collects its moves at the head of a list prints them last to first.
        let is_reversed = || Walk::new(maze, moves, maze.start(), steps.iter().rev().copied()).fault.is_none();
        // Of two gaps in a border, either may be meant as the way in.
        let leads_back = |&exit: &Cell| {
            let back = Walk::new(maze, moves, exit, steps.iter().copied()).route;
            back.steps() == steps.len() && back.end() == maze.start()
        };
        report.reason = fault.map(|fault| match maze.exits() {
            _ if is_reversed() => fault + "; read backwards, it would be valid",
            [exit] if leads_back(exit) => fault + "; it would be valid with the start and the exit exchanged",
            _ => fault,
        });
        report.valid = report.reason.is_none();
        report.optimal =
            report.valid && shortest.is_some_and(|best| route.cost <= best.cost() * (1.0 + COST_TOLERANCE));
        report.steps = route.steps();
        report.cost = Some(route.cost);
        report.failed_step = (route.steps() < steps.len()).then_some(route.steps() + 1);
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
