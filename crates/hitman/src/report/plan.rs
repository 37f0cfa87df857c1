//! The result of phase 2.

use std::fmt;
use std::time::Duration;

use common::display::{counted, time};
use common::serialize::outcome_name;
use serde::Serialize;
use web_time::Instant;

use crate::check::Route;
use crate::plan::{self, Mission, Options};
use crate::render::Animation;
use crate::{Content, Map, Outcome, SolveError};

/// A timed search for the cheapest mission.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlanReport {
    /// The mission, or the proof that there is none. It serializes as `solved` or `unsolvable`.
    #[serde(serialize_with = "outcome_name")]
    pub outcome: Outcome<Mission>,
    /// Whether there is a plan that is proved cheapest.
    pub optimal: bool,
    /// The plan's penalty.
    pub penalty: Option<u64>,
    /// The plan's letters.
    pub plan: Option<String>,
    /// A lower bound on the penalty of every plan.
    pub lower_bound: Option<u64>,
    /// The planner's name.
    pub planner: &'static str,
    /// The states of the mission that were expanded.
    pub expanded: u64,
    /// The states of the relaxed mission that were expanded to build the heuristic.
    pub estimate_expanded: u64,
    /// The time that it took.
    pub seconds: f64,
    #[serde(skip)]
    map: Map,
    /// The route to draw, which is empty if the mission is impossible.
    #[serde(skip)]
    route: Route,
}

impl PlanReport {
    /// Plans the mission on `map`.
    ///
    /// # Errors
    /// As [`plan::plan`].
    pub fn new(map: &Map, options: &Options) -> Result<Self, SolveError> {
        let started = Instant::now();
        let solution = plan::plan(map, options)?;
        let mission = solution.outcome.as_ref().solved();
        Ok(Self {
            seconds: started.elapsed().as_secs_f64(),
            optimal: mission.is_some_and(|mission| mission.is_optimal),
            penalty: mission.map(|mission| mission.route.penalty()),
            plan: mission.map(|mission| mission.route.letters()),
            lower_bound: mission.map(|mission| mission.lower_bound),
            planner: options.planner.name(),
            expanded: solution.expanded,
            estimate_expanded: solution.estimate_expanded,
            map: map.clone(),
            route: mission.map_or(Route::new(map.start()), |mission| mission.route.clone()),
            outcome: solution.outcome,
        })
    }

    /// The pictures of the plan, or only of the map if there is none.
    pub fn animation(&self) -> Animation<'_> {
        Animation::of_mission(&self.map, &self.route)
    }

    fn why_impossible(&self) -> &'static str {
        let lacks = |thing| self.map.cells().all(|(_, content)| content != thing);
        if lacks(Content::Target) {
            "the map has no target"
        } else if lacks(Content::Wire) {
            "the map has no wire"
        } else {
            "walls, or guards who face the only way, cut off the wire or the target"
        }
    }
}

impl fmt::Display for PlanReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Outcome::Solved(Mission { route, is_optimal, lower_bound, stopped }) = &self.outcome {
            let actions = counted(route.steps().len(), "action");
            write!(f, "{}\nPenalty {} in {actions}: checked, ", route.letters(), route.penalty())?;
            match stopped {
                _ if *is_optimal => writeln!(f, "and proved cheapest."),
                Some(stop) => {
                    writeln!(f, "but not proved cheapest, because {stop}. None costs less than {lower_bound}.")
                }
                None => writeln!(f, "but not proved cheapest. None costs less than {lower_bound}."),
            }?;
        } else {
            writeln!(f, "The mission is impossible: proved, and checked, since {}.", self.why_impossible())?;
        }
        let elapsed = time(Duration::from_secs_f64(self.seconds));
        write!(f, "{} expanded {} in {elapsed}.", self.planner, counted(self.expanded, "state"))
    }
}
