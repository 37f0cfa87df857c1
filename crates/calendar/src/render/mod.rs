//! A schedule as files to publish. Names stay text in every one of them.

mod file;
mod html;
mod icalendar;
mod robinx;
mod sheet;

use serde::Serialize;

use crate::{Audit, Fixture, Schedule, Share, TeamAudit, check};
pub use file::FileFormat;
pub use html::html;
pub use icalendar::{icalendar, team_file_names, team_icalendars};
pub use robinx::{robinx_instance, robinx_solution};
pub use sheet::{csv, xlsx};

pub(crate) const JSON_VERSION: u32 = 1;

/// Why a file could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// Calendar events need dates.
    #[error("calendar events need dates, and this season has none")]
    Undated,
    /// The format cannot hold it, or the library that writes the format refused.
    #[error("{0}")]
    Format(String),
}

fn refusal(error: impl std::fmt::Display) -> RenderError {
    RenderError::Format(error.to_string())
}

/// The games as JSON, with `version`, `league`, `season` and `games`; and `teams` and `fairness` as in an
/// [`Audit`].
///
/// # Errors
/// Only if `serde_json` refuses.
pub fn json(schedule: &Schedule<'_>) -> Result<String, RenderError> {
    #[derive(Serialize)]
    struct File<'a> {
        version: u32,
        league: &'a str,
        season: &'a str,
        games: Vec<Fixture>,
        teams: Vec<TeamAudit>,
        fairness: Vec<Share>,
    }
    let Audit { teams, fairness, .. } = check(schedule);
    let file = File {
        version: JSON_VERSION,
        league: schedule.league.name(),
        season: &schedule.season,
        games: schedule.fixtures(),
        teams,
        fairness,
    };
    Ok(serde_json::to_string_pretty(&file).map_err(refusal)? + "\n")
}
