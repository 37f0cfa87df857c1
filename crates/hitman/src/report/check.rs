//! The referee's verdict on a plan.

use std::fmt;

use common::display::counted;
use serde::Serialize;

use crate::check::{self, Replay, Route, Step};
use crate::plan::{self, Options};
use crate::render::Animation;
use crate::{Action, Cell, Content, Map, Outcome, SolveError};

/// A plan that was replayed in phase 2.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether it completes the mission.
    pub valid: bool,
    /// Whether it is valid, and was [compared](Self::compared) with a plan that is proved cheapest and costs as much.
    pub optimal: bool,
    /// Its penalty.
    pub penalty: u64,
    /// The penalty of the best plan that the comparison found.
    pub best_penalty: Option<u64>,
    /// Its letters.
    pub plan: String,
    /// The numbers of the actions that failed, counted from 1.
    pub failed: Vec<usize>,
    /// Why it does not complete the mission.
    pub reason: Option<String>,
    /// Whether the best plan is proved cheapest, or the mission impossible.
    #[serde(skip)]
    is_best_proved: bool,
    #[serde(skip)]
    map: Map,
    #[serde(skip)]
    route: Route,
}

impl CheckReport {
    /// Replays `plan` on `map`.
    pub fn new(map: &Map, plan: &[Action]) -> Self {
        let Replay { route, is_complete } = check::replay(map, plan);
        let Cell { x, y } = route.pose_after(usize::MAX).cell;
        let has_killed = route.steps().iter().any(|step| step.ok && step.action == Action::KillTarget);
        let reason = if has_killed {
            format!("it ends at {x} {y}, and not at the start")
        } else {
            "the target is still alive".to_owned()
        };
        Self {
            valid: is_complete,
            optimal: false,
            penalty: route.penalty(),
            best_penalty: None,
            plan: route.letters(),
            failed: (1..).zip(route.steps()).filter(|(_, step)| !step.ok).map(|(number, _)| number).collect(),
            reason: (!is_complete).then_some(reason),
            is_best_proved: false,
            map: map.clone(),
            route,
        }
    }

    /// Searches for the cheapest mission, to compare the plan with.
    ///
    /// # Errors
    /// As [`plan::plan`].
    pub fn compared(mut self, options: &Options) -> Result<Self, SolveError> {
        match plan::plan(&self.map, options)?.outcome {
            Outcome::Solved(best) => {
                self.best_penalty = Some(best.route.penalty());
                self.is_best_proved = best.is_optimal;
                self.optimal = self.valid && self.penalty <= best.lower_bound;
            }
            Outcome::Unsolvable => self.is_best_proved = true,
            Outcome::Stopped(_) => {}
        }
        Ok(self)
    }

    /// The pictures of the plan.
    pub fn animation(&self) -> Animation<'_> {
        Animation::of_mission(&self.map, &self.route)
    }

    /// Why the action at `index` failed, when none before it had.
    fn cause(&self, index: usize) -> &'static str {
        let steps = self.route.steps();
        let Step { action, pose, .. } = steps[index];
        let has_done = |earlier| steps[..index].iter().any(|step| step.action == earlier);
        let ahead = self.map.ray(pose.cell, pose.facing).next().map(|(_, content)| content);
        let is_faced =
            matches!(ahead, Some(Content::Guard(looks) | Content::Civilian(looks)) if looks == pose.facing.opposite());
        match action {
            Action::Move if ahead.is_none() => "the edge of the map is ahead",
            Action::Move if ahead == Some(Content::Wall) => "a wall is ahead",
            Action::Move => "a guard is ahead",
            Action::TakeWeapon => "the wire is not in that cell",
            Action::TakeSuit => "the suit is not in that cell",
            Action::PutOnSuit => "he has not taken the suit",
            Action::KillTarget if !has_done(Action::TakeWeapon) => "he has not taken the wire",
            Action::KillTarget => "the target is not in that cell",
            _ if is_faced => "the person ahead faces him",
            _ => "no such person is ahead",
        }
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.route.steps();
        match &self.reason {
            None => f.write_str("The mission is complete.")?,
            Some(reason) => write!(f, "The plan fails: {reason}.")?,
        }
        write!(f, " Penalty {} in {}.", self.penalty, counted(steps.len(), "action"))?;
        if let Some(&first) = self.failed.first() {
            let Step { action, pose, .. } = steps[first - 1];
            let place = format!("{} {} {}", pose.cell.x, pose.cell.y, pose.facing.letter());
            let failures = counted(self.failed.len(), "action");
            write!(
                f,
                "\n{failures} failed. The first is number {first}, {} at {place}: {}.",
                action.name(),
                self.cause(first - 1)
            )?;
        }
        match self.best_penalty {
            _ if self.optimal => f.write_str("\nIt is proved cheapest."),
            Some(best) if self.is_best_proved => write!(f, "\nThe cheapest mission costs {best}: proved."),
            Some(best) => {
                write!(f, "\nThe best mission that was found in time costs {best}, which is not proved cheapest.")
            }
            None if self.is_best_proved => f.write_str("\nThe mission is impossible: proved."),
            None => Ok(()),
        }
    }
}
