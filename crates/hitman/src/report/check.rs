//! The referee's verdict on a plan.

use std::fmt;

use common::display::counted;
use serde::Serialize;

use crate::check::{self, Replay, Route};
use crate::render::Animation;
use crate::{Action, Map};

/// A plan that was replayed in phase 2.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether it completes the mission.
    pub valid: bool,
    /// Its penalty.
    pub penalty: u64,
    /// Its letters.
    pub plan: String,
    /// The numbers of the actions that failed, counted from 1.
    pub failed: Vec<usize>,
    #[serde(skip)]
    map: Map,
    #[serde(skip)]
    route: Route,
}

impl CheckReport {
    /// Replays `plan` on `map`.
    pub fn new(map: &Map, plan: &[Action]) -> Self {
        let Replay { route, is_complete } = check::replay(map, plan);
        let failed = (1..).zip(route.steps()).filter(|(_, step)| !step.ok).map(|(number, _)| number).collect();
        Self { valid: is_complete, penalty: route.penalty(), plan: route.letters(), failed, map: map.clone(), route }
    }

    /// The pictures of the plan.
    pub fn animation(&self) -> Animation<'_> {
        Animation::of_mission(&self.map, &self.route)
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.route.steps();
        let verdict = if self.valid {
            "The mission is complete"
        } else {
            "The plan fails: it must end at the start, with the target dead"
        };
        write!(f, "{verdict}. Penalty {} in {}.", self.penalty, counted(steps.len(), "action"))?;
        if let Some(first) = steps.iter().position(|step| !step.ok) {
            let failures = counted(self.failed.len(), "action");
            write!(f, " {failures} failed, the first being number {}, {}.", first + 1, steps[first].action.name())?;
        }
        Ok(())
    }
}
