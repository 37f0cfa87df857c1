//! The schedule as a JSON file.

use serde::Serialize;

use super::{RenderError, refusal};
use crate::format::JSON_VERSION;
use crate::model::{Stamp, Status};
use crate::{Audit, Fixture, Schedule, Share, TeamAudit, check};

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    fixture: Fixture,
    stamp: String,
}

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    league: &'a str,
    season: &'a str,
    games: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cancelled: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<Row>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    columns: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    remarks: &'a [Vec<String>],
    teams: Vec<TeamAudit>,
    fairness: Vec<Share>,
}

/// The games as JSON, with `version`, `league`, `season` and `games`; where there are any, `cancelled`, `events` and
/// the titles of the organiser's own `columns`; and `teams` and `fairness` as in an [`Audit`].
///
/// # Errors
/// Only if `serde_json` refuses.
pub fn json(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    let Audit { teams, fairness, .. } = check(schedule);
    let mut file = File {
        version: JSON_VERSION,
        league: schedule.league.name(),
        season: &schedule.season,
        games: Vec::new(),
        cancelled: Vec::new(),
        events: Vec::new(),
        columns: &schedule.columns,
        remarks: &schedule.remarks,
        teams,
        fairness,
    };
    for (fixture, record) in schedule.rows() {
        let list = match record.status {
            _ if fixture.event.is_some() => &mut file.events,
            Status::Cancelled => &mut file.cancelled,
            _ => &mut file.games,
        };
        list.push(Row { stamp: Stamp::of_fixture(&fixture, record).to_string(), fixture });
    }
    Ok(serde_json::to_string_pretty(&file).map_err(refusal)? + "\n")
}
