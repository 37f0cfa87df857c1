//! What the checker says of a schedule, and its tables.

use calendar::Audit;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};

use crate::league::Settings;
use crate::schedule::{Game, Schedule};

#[derive(Serialize, Tsify)]
pub struct Violation {
    rule: String,
    detail: String,
    is_hard: bool,
}

pub fn violations(audit: &Audit) -> Vec<Violation> {
    let violation =
        |it: &calendar::Violation| Violation { rule: it.rule.clone(), detail: it.detail.clone(), is_hard: it.hard };
    audit.violations.iter().map(violation).collect()
}

#[derive(Serialize, Tsify)]
pub struct TeamSeason {
    name: String,
    division: Option<String>,
    /// `H` at home, `A` away, `-` no game.
    pattern: String,
    home: usize,
    away: usize,
    breaks: usize,
    kilometres: Option<f64>,
    /// A count for each of the review's `shares`.
    counts: Vec<usize>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Standing {
    position: usize,
    team: String,
    played: usize,
    won: usize,
    drawn: usize,
    lost: usize,
    scored: f64,
    conceded: f64,
    difference: f64,
    deducted: f64,
    points: f64,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Table {
    division: Option<String>,
    rows: Vec<Standing>,
    is_final: bool,
}

pub fn tables(schedule: &calendar::Schedule<'_>) -> Result<Vec<Table>, JsError> {
    Ok(serde_json::from_value(serde_json::to_value(calendar::standings(schedule))?)?)
}

#[derive(Serialize, Tsify)]
pub struct Review {
    violations: Vec<Violation>,
    breaks: usize,
    teams: Vec<TeamSeason>,
    /// What is shared out, such as a kick-off time, a pitch or the byes.
    shares: Vec<String>,
    tables: Vec<Table>,
    /// The cup ties and play-offs, with the sides that the results give.
    events: Vec<Game>,
    notices: Vec<String>,
}

/// Checks a schedule against its league.
#[wasm_bindgen]
pub fn review(settings: Ts<Settings>, schedule: Ts<Schedule>) -> Reply<Review> {
    let league = settings.to_rust()?.league()?;
    let schedule = schedule.to_rust()?.read(&league)?.in_league_time();
    let mut audit = calendar::check(&schedule);
    calendar::check_asp(&schedule, &mut audit)?;
    let team = |(number, team): (usize, &calendar::TeamAudit)| TeamSeason {
        name: team.name.clone(),
        division: team.division.clone(),
        pattern: team.pattern.clone(),
        home: team.home,
        away: team.away,
        breaks: team.breaks,
        kilometres: team.travel.map(|travel| travel as f64),
        counts: audit.fairness.iter().map(|share| share.counts[number]).collect(),
    };
    reply(Review {
        violations: violations(&audit),
        breaks: audit.breaks,
        teams: audit.teams.iter().enumerate().map(team).collect(),
        shares: audit.fairness.iter().map(|share| share.name.clone()).collect(),
        tables: tables(&schedule)?,
        events: if schedule.events().is_empty() { Vec::new() } else { Schedule::of(&schedule)?.events },
        notices: schedule.notices(),
    })
}
