//! Where a search's result goes, and what is said of it.

use std::time::Duration;

use calendar::{Change, Fixture, Outcome, Solution, Violation};
use cli_common::{Status, output};
use serde::Serialize;

use crate::outputs::Outputs;
use crate::report;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Solve,
    Reschedule,
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'static str,
    optimal: bool,
    breaks: Option<usize>,
    infeasibility: Option<u64>,
    objective: Option<u64>,
    cost: Option<u64>,
    lower_bound: u64,
    method: Option<&'static str>,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<&'a String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict_minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [Change]>,
    violations: &'a [Violation],
    games: Vec<Fixture>,
}

pub fn deliver(solution: &Solution<'_>, outputs: &Outputs, elapsed: Duration, task: Task) -> anyhow::Result<Status> {
    let season = solution.outcome.as_ref().solved();
    if let Some(season) = season {
        outputs.write(&season.schedule)?;
    }
    solution.nearest.iter().try_for_each(|nearest| outputs.write_invalid(nearest))?;
    let nearest = solution.nearest.as_ref().map(calendar::check);
    let audit = season.map(|season| &season.audit).or(nearest.as_ref());
    if outputs.json {
        let changes = season.filter(|_| task == Task::Reschedule).map(|season| &season.changes[..]);
        let conflict = solution.conflict.as_ref();
        output::json(&Json {
            outcome: solution.outcome.name(),
            optimal: season.is_some_and(|season| season.is_optimal),
            breaks: audit.map(|audit| audit.breaks),
            infeasibility: audit.map(|audit| audit.infeasibility),
            objective: audit.map(|audit| audit.objective),
            cost: season.map(|season| season.cost),
            lower_bound: solution.lower_bound,
            method: season.map(|season| season.method),
            seconds: elapsed.as_secs_f64(),
            conflict: conflict.map(|conflict| conflict.rules.iter().chain(&conflict.reason).collect()),
            conflict_minimal: conflict.map(|conflict| conflict.minimal),
            moved: changes.map(|changes| changes.iter().filter(|change| change.is_move()).count()),
            changes,
            violations: audit.map_or(&[], |audit| &audit.violations),
            games: season.map(|season| season.schedule.fixtures()).unwrap_or_default(),
        })?;
        return Ok(Status::from(&solution.outcome));
    }
    let text = match (&solution.outcome, &solution.conflict) {
        (Outcome::Solved(season), _) if task == Task::Reschedule => report::repair(season, elapsed),
        (Outcome::Solved(season), _) if outputs.is_empty() => {
            format!("{}\n{}", report::rounds(&season.schedule), report::season(season, solution.lower_bound, elapsed))
        }
        (Outcome::Solved(season), _) => report::season(season, solution.lower_bound, elapsed),
        (Outcome::Stopped(stop), _) => report::stopped(*stop, nearest.as_ref()),
        (Outcome::Unsolvable, conflict) => report::conflict(conflict.as_ref()),
    };
    output::line(text)?;
    if season.is_some() && task == Task::Reschedule && outputs.is_empty() {
        output::notice("nothing was written; give --output to keep the new schedule");
    }
    Ok(Status::from(&solution.outcome))
}
