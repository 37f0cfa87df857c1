//! Both phases, one after the other.

use std::time::Duration;

use serde::Serialize;

use super::explore::ExploreReport;
use super::plan::PlanReport;
use crate::plan::Planner;
use crate::{Limits, Map, SolveError, explore, plan};

/// The time for phase 2 when the run has no time limit. A proof on a crowded map could otherwise go on for very long.
const DEFAULT_PLANNING_TIME: Duration = Duration::from_secs(30);

/// The phase that a run is beginning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Phase 1.
    Exploring,
    /// Phase 2.
    Planning,
}

/// A whole game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RunReport {
    /// The outcome of phase 2: `solved` or `unsolvable`.
    pub outcome: &'static str,
    /// Always false, because phase 1 proves nothing about its penalty.
    pub optimal: bool,
    /// The score of phase 1 minus the penalty of phase 2, unless the mission is impossible.
    pub score: Option<i64>,
    /// The exploration.
    pub phase1: ExploreReport,
    /// The mission.
    pub phase2: PlanReport,
}

impl RunReport {
    /// Explores `map` and then plans its mission. It calls `progress` as each phase begins.
    ///
    /// `limits` apply to the whole game, and replace those of `exploring`. A quarter of their time is kept for
    /// phase 2, which gets 30 seconds if they have no time limit.
    ///
    /// # Errors
    /// If an answer fails its check.
    pub fn new(
        map: &Map,
        exploring: &explore::Options,
        planner: Planner,
        limits: &Limits,
        mut progress: impl FnMut(Phase),
    ) -> Result<Self, SolveError> {
        let deadline = limits.deadline();
        let exploring_limits = match deadline.time_left() {
            Some(left) => limits.clone().timeout(left - left / 4),
            None => limits.clone(),
        };
        progress(Phase::Exploring);
        let phase1 = ExploreReport::new(map, &exploring.clone().limits(exploring_limits))?;

        // The referee shows the true map after phase 1, however bad the guess was.
        progress(Phase::Planning);
        let planning_limits = limits.clone().timeout(deadline.time_left().unwrap_or(DEFAULT_PLANNING_TIME));
        let phase2 = PlanReport::new(map, &plan::Options::default().planner(planner).limits(planning_limits))?;
        let score = phase2.penalty.map(|penalty| phase1.score - penalty as i64);
        Ok(Self { outcome: phase2.outcome.name(), optimal: false, score, phase1, phase2 })
    }
}
