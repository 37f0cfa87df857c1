//! What a search found.

use std::fmt;
use std::time::Duration;

use common::display::{self, counted};
use serde::{Serialize, Serializer};

use super::{TeamChanges, changes, tables, team_changes};
use crate::{
    Audit, Change, Conflict, Fixture, Measure, Outcome, Progress, Season, Share, Solution, Stop, TeamAudit, Violation,
    check, words,
};

/// The messages of more teams than this would bury the summary.
const MAX_MESSAGES_SHOWN: usize = 12;

/// A season with what is proved of it, a conflict, or how near the search came.
#[must_use]
pub struct SolutionReport<'a> {
    solution: &'a Solution<'a>,
    /// The audit of the nearest schedule, if there is no season.
    nearest: Option<Audit>,
    elapsed: Duration,
    is_repair: bool,
    lists_games: bool,
}

impl<'a> SolutionReport<'a> {
    /// For what [`solve`](crate::solve()) returned after this long.
    pub fn of_solve(solution: &'a Solution<'a>, elapsed: Duration) -> Self {
        Self { solution, nearest: solution.nearest.as_ref().map(check), elapsed, is_repair: false, lists_games: true }
    }

    /// For what [`reschedule`](crate::reschedule) returned. It lists the changes instead of the games.
    pub fn of_reschedule(solution: &'a Solution<'a>, elapsed: Duration) -> Self {
        Self { is_repair: true, ..Self::of_solve(solution, elapsed) }
    }

    /// Leaves the list of games out of the text, for a season that is written to files.
    pub fn without_games(self) -> Self {
        Self { lists_games: false, ..self }
    }

    fn season(&self, season: &Season<'_>, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audit = &season.audit;
        if self.lists_games {
            writeln!(out, "{}", tables::rounds(&season.schedule))?;
        }
        write!(out, "{}{}", tables::fairness(&season.schedule, audit), tables::violations(&audit.violations))?;
        write!(out, "{}{}{}", tables::unscored(audit), tables::spare_games(audit), counted(audit.breaks, "break"))?;
        let wishes = tables::unmet_wishes(audit);
        let mut parts = tables::measures(season.schedule.league, audit);
        match audit.signed_cost {
            cost if !parts.is_empty() => {
                parts.extend((wishes > 0).then(|| format!("unmet wishes of {wishes}")));
                write!(out, ", with {}, a cost of {cost}", words::list(parts, "and"))?;
            }
            cost if wishes == 0 && cost == audit.breaks as i64 => {}
            cost if cost == wishes as i64 && audit.breaks > 0 => {
                write!(out, ", which are free. Unmet wishes cost {cost}")?
            }
            cost => write!(out, " and unmet wishes of {wishes}, a cost of {cost}")?,
        }
        match self.solution.signed_lower_bound {
            _ if season.is_optimal => writeln!(out, ": proved minimal.")?,
            bound if bound == 0 || audit.spare_games > 0 => writeln!(out, ": not proved minimal.")?,
            bound => writeln!(
                out,
                ": not proved minimal, but at most {} above it, since the lower bound is {bound}.",
                audit.signed_cost - bound
            )?,
        }
        let time = display::time(self.elapsed);
        write!(
            out,
            "{}\nChecked against every rule{}. Found by {}; {time} in all.",
            tables::extremes(audit),
            if audit.unscored.is_empty() { "" } else { " that is scored" },
            season.method
        )
    }

    fn repair(&self, season: &Season<'_>, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if season.changes.is_empty() {
            return write!(out, "Every game can stay where it is, so nothing changes.");
        }
        write!(out, "{}\n\n{}", changes::table(&season.changes), changes::alternatives(&season.changes))?;
        match &team_changes(season.schedule.league, &season.changes)[..] {
            many if many.len() > MAX_MESSAGES_SHOWN => {
                writeln!(
                    out,
                    "{} are concerned. An output that ends in .txt gets a message for each.\n",
                    counted(many.len(), "team")
                )?;
            }
            few => few.iter().try_for_each(|team| writeln!(out, "{}\n", team.message))?,
        }
        let count = |is_such: fn(&Change) -> bool| season.changes.iter().filter(|change| is_such(change)).count();
        let fates = [
            (count(Change::is_cancellation), "cancelled"),
            (count(|change| change.before.is_none()), "added"),
            (
                count(|change| change.before.is_some() && !change.is_move() && !change.is_cancellation()),
                "changed to follow the league file",
            ),
        ];
        for (games, fate) in fates {
            if games > 0 {
                writeln!(out, "{} {fate}.", counted(games, "game"))?;
            }
        }
        write!(
            out,
            "{}{} moved: {}. The season now has {}{}.\nChecked against every rule; {} in all.",
            tables::violations(&season.audit.violations),
            counted(moved(&season.changes), "game"),
            if season.is_optimal { "proved the fewest" } else { "not proved the fewest" },
            tables::spare_games(&season.audit),
            counted(season.audit.breaks, "break"),
            display::time(self.elapsed),
        )
    }

    fn stopped(&self, stop: Stop, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(audit) = &self.nearest {
            let broken = tables::violations(tables::broken_rules(audit));
            write!(out, "The nearest schedule has an infeasibility of {}:\n{broken}", audit.infeasibility)?;
        }
        let (cause, remedy) = match stop {
            Stop::Expansions => ("the budget was spent".to_owned(), "larger --budget"),
            _ => (stop.to_string(), "longer --time-limit"),
        };
        write!(
            out,
            "Stopped without a season, because {cause}. One may still exist: give a {remedy}, or make some rules wishes."
        )
    }
}

fn moved(changes: &[Change]) -> usize {
    changes.iter().filter(|change| change.is_move()).count()
}

fn conflict(conflict: &Conflict, is_repair: bool, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match conflict.rules.len() {
        0 => {
            return write!(
                out,
                " {}",
                conflict.reason.as_deref().unwrap_or("The games do not fit into these rounds and times.")
            );
        }
        1 => writeln!(out, " This rule cannot hold:")?,
        _ => writeln!(out, " These rules cannot all hold:")?,
    }
    conflict.rules.iter().try_for_each(|rule| writeln!(out, "  - {rule}"))?;
    conflict.reason.iter().try_for_each(|reason| writeln!(out, "{reason}"))?;
    out.write_str(match (conflict.minimal, &conflict.rules[..]) {
        (_, [only]) if only.starts_with("The rules in ") => "Change them.",
        (_, [_]) if is_repair => "",
        (true, _) if is_repair => "Without any one of them the others can hold. A rule with a `weight` is only a wish.",
        (_, [_]) => "Change it, or give it a `weight` to make it a wish.",
        (true, _) => {
            "Without any one of them the others can hold. Change one, or give it a `weight` to make it a wish."
        }
        (false, _) => "Time ran out before the list could be cut to the fewest.",
    })
}

impl fmt::Display for SolutionReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.solution.outcome {
            Outcome::Solved(season) if self.is_repair => self.repair(season, out),
            Outcome::Solved(season) => self.season(season, out),
            Outcome::Stopped(stop) => self.stopped(*stop, out),
            Outcome::Unsolvable => {
                out.write_str("No season is possible: proved.")?;
                self.solution.conflict.iter().try_for_each(|found| conflict(found, self.is_repair, out))
            }
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'static str,
    optimal: bool,
    breaks: Option<usize>,
    infeasibility: Option<u64>,
    objective: Option<i64>,
    cost: Option<i64>,
    lower_bound: i64,
    spare_games: Option<usize>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    messages: Option<Vec<TeamChanges>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    measures: &'a [Measure],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unscored: &'a [String],
    violations: &'a [Violation],
    teams: &'a [TeamAudit],
    fairness: &'a [Share],
    games: Vec<Fixture>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<Fixture>,
}

impl Serialize for SolutionReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solution = self.solution;
        let season = solution.outcome.as_ref().solved();
        let audit = season.map(|season| &season.audit).or(self.nearest.as_ref());
        let changes = season.filter(|_| self.is_repair).map(|season| &season.changes[..]);
        let conflict = solution.conflict.as_ref();
        let json = Json {
            outcome: solution.outcome.name(),
            optimal: season.is_some_and(|season| season.is_optimal),
            breaks: audit.map(|audit| audit.breaks),
            infeasibility: audit.map(|audit| audit.infeasibility),
            objective: audit.map(|audit| audit.signed_objective),
            cost: season.map(|season| season.audit.signed_cost),
            lower_bound: solution.signed_lower_bound,
            spare_games: audit.map(|audit| audit.spare_games),
            method: season.map(|season| season.method),
            seconds: self.elapsed.as_secs_f64(),
            conflict: conflict.map(|conflict| conflict.rules.iter().chain(&conflict.reason).collect()),
            conflict_minimal: conflict.map(|conflict| conflict.minimal),
            moved: changes.map(moved),
            changes,
            messages: season.zip(changes).map(|(season, changes)| team_changes(season.schedule.league, changes)),
            events: season.map(|season| season.schedule.events()).unwrap_or_default(),
            measures: audit.map_or(&[], |audit| &audit.measures),
            unscored: audit.map_or(&[], |audit| &audit.unscored),
            violations: audit.map_or(&[], |audit| &audit.violations),
            teams: season.map_or(&[], |season| &season.audit.teams),
            fairness: season.map_or(&[], |season| &season.audit.fairness),
            games: season.map(|season| season.schedule.fixtures()).unwrap_or_default(),
        };
        json.serialize(serializer)
    }
}

/// One line on the best schedule so far.
pub fn progress(best: &Progress<'_>) -> String {
    let audit = &best.audit;
    let broken = tables::broken_rules(audit).len();
    if broken > 0 {
        return format!("no valid season yet; the nearest has {} of the hard rules", counted(broken, "violation"));
    }
    let moved = if best.moved > 0 { format!("{} moved, ", counted(best.moved, "game")) } else { String::new() };
    let unmet = match tables::unmet_wishes(audit) {
        _ if !audit.measures.is_empty() => format!(", a cost of {}", audit.signed_cost),
        0 => String::new(),
        wishes => format!(", unmet wishes cost {wishes}"),
    };
    format!("so far {moved}{}{unmet}. Ctrl-C keeps it", counted(audit.breaks, "break"))
}
