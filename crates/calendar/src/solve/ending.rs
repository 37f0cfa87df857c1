//! Running a search to its end, and checking what it found.

use std::sync::Arc;

use search_core::{Outcome, Stop};

use super::conflict::Conflict;
use super::search::{Improvement, State};
use super::solution::{Change, Progress, Season, Solution};
use super::supervisor::Job;
use crate::model::Entry;
use crate::{Schedule, SolveError, check};

/// Where a search stood when it ended.
pub struct Ending {
    pub state: State,
    pub conflict: Option<Conflict>,
    /// Why it ended, unless it had finished.
    pub stop: Stop,
}

impl Ending {
    /// Runs `job`, and shows `progress` each improvement in the form that `publish` gives.
    pub fn of<'a>(
        job: Job,
        progress: &(impl Fn(Progress<'a>) + Sync),
        publish: impl Fn(Vec<Entry>) -> (Schedule<'a>, Vec<Change>) + Sync,
    ) -> Result<Self, SolveError> {
        let job = Arc::new(job);
        let listener = |Improvement { entries, audit, moved, lower_bound }| {
            let (schedule, changes) = publish(entries);
            progress(Progress { schedule, audit, moved, changes, lower_bound });
        };
        let (state, conflict) = job.run(&listener)?;
        Ok(Self { state, conflict, stop: job.stop().unwrap_or(Stop::Timeout) })
    }

    /// Checks the best season once more, as it is published.
    pub fn conclude<'a>(
        self,
        is_optimal: bool,
        bound: u64,
        publish: impl Fn(Vec<Entry>) -> (Schedule<'a>, Vec<Change>),
    ) -> Result<Solution<'a>, SolveError> {
        let Self { state, conflict, stop } = self;
        let signed_lower_bound = state.signed(bound);
        let lower_bound = signed_lower_bound.try_into().unwrap_or(0);
        let Some(best) = state.best else {
            let outcome = if state.is_proved { Outcome::Unsolvable } else { Outcome::Stopped(stop) };
            let nearest = state.nearest.filter(|_| !state.is_proved).map(|(entries, _)| publish(entries).0);
            // One that only leaves a game without a date breaks no rule, and so is no nearer than what was given.
            let nearest = nearest.filter(|schedule| check(schedule).infeasibility > 0);
            return Ok(Solution { outcome, conflict, nearest, lower_bound, signed_lower_bound });
        };
        let (schedule, changes) = publish(best.entries);
        let audit = check(&schedule);
        if let Some(violation) = audit.violations.iter().find(|violation| violation.hard) {
            return Err(SolveError::Check(format!("{}, but {}", violation.rule, violation.detail)));
        }
        let season = Season { cost: audit.cost, audit, schedule, is_optimal, method: best.method, changes };
        Ok(Solution {
            outcome: Outcome::Solved(season),
            conflict: None,
            nearest: None,
            lower_bound,
            signed_lower_bound,
        })
    }
}
