//! Opening files, and making them.

use std::time::{Duration, SystemTime};

use calendar::render::{self, FileFormat, Layout};
use calendar::{Draft, Listing};
use common::text::Contents;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};

use crate::league::Settings;
use crate::schedule::Schedule;

#[derive(Serialize, Tsify)]
pub struct Opened {
    settings: Settings,
    /// That of a backup.
    schedule: Option<Schedule>,
    notices: Vec<String>,
}

/// Opens a team list, a league file or a backup.
#[wasm_bindgen]
pub fn open_league(bytes: Vec<u8>, extension: &str, locale: &str) -> Reply<Opened> {
    let (draft, schedule) = match Contents::of(bytes, locale)? {
        Contents::Workbook(bytes) => (Draft::from_xlsx(&bytes)?, None),
        Contents::Text(text) => match Draft::from_backup(&text) {
            // The schedule is taken as it stands, so that a backup opens even if its settings have a fault.
            Some(draft) => (draft?, Schedule::in_backup(&text)?),
            None => (Draft::from_text(&text, extension)?, None),
        },
    };
    reply(Opened { settings: Settings(draft.form()?.0), schedule, notices: draft.notices().to_vec() })
}

#[derive(Serialize, Tsify)]
pub struct OpenedSchedule {
    schedule: Schedule,
    notices: Vec<String>,
}

/// Opens a schedule of this league, in any format that the command reads.
#[wasm_bindgen]
pub fn open_schedule(settings: Ts<Settings>, bytes: Vec<u8>, extension: &str, locale: &str) -> Reply<OpenedSchedule> {
    let league = settings.to_rust()?.league()?;
    let listing = match Contents::of(bytes, locale)? {
        Contents::Workbook(bytes) => Listing::from_xlsx(&bytes)?,
        Contents::Text(text) => Listing::from_text(&text, extension)?,
    };
    let schedule = listing.schedule(&league)?.in_league_time();
    reply(OpenedSchedule { schedule: Schedule::of(&schedule)?, notices: listing.notices(&schedule) })
}

#[wasm_bindgen]
pub fn league_file(settings: Ts<Settings>) -> Result<String, JsError> {
    Ok(settings.to_rust()?.form().to_toml())
}

#[wasm_bindgen]
pub fn backup(settings: Ts<Settings>, schedule: Option<Ts<Schedule>>) -> Result<String, JsError> {
    let schedule = schedule.map(|it| Ok::<_, JsError>(serde_json::to_string(&it.to_rust()?)?)).transpose()?;
    Ok(settings.to_rust()?.form().backup(schedule.as_deref())?)
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Output {
    /// In the format that a file with this ending has.
    Season {
        extension: String,
    },
    Cards,
    Tables,
    TeamCalendar {
        team: String,
    },
    Platform {
        layout: String,
    },
}

/// The standard clock does not work in a browser.
fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(js_sys::Date::now() as u64)
}

pub fn team_calendar(schedule: &calendar::Schedule<'_>, team: &str) -> Result<String, JsError> {
    render::team_icalendar(schedule, team, now()).map_err(Into::into)
}

/// Makes a file. As in the command, a schedule that breaks a hard rule gets none that others would take on trust.
#[wasm_bindgen]
pub fn export_file(settings: Ts<Settings>, schedule: Ts<Schedule>, output: Ts<Output>) -> Result<Vec<u8>, JsError> {
    let league = settings.to_rust()?.league()?;
    let schedule = schedule.to_rust()?.read(&league)?.in_league_time();
    let unknown = || JsError::new("there is no such format");
    let output = output.to_rust()?;
    let is_calendar = match &output {
        Output::Season { extension } => FileFormat::of_extension(extension) == Some(FileFormat::Icalendar),
        other => matches!(other, Output::TeamCalendar { .. }),
    };
    if is_calendar && schedule.lacks_time_zone() {
        return Err(JsError::new("a calendar needs the league's `time_zone`"));
    }
    if is_calendar || matches!(output, Output::Cards | Output::Platform { .. }) {
        ensure_valid(&schedule)?;
    }
    Ok(match output {
        Output::Season { extension } => {
            FileFormat::of_extension(&extension).ok_or_else(unknown)?.render(&schedule, now())?
        }
        Output::Cards => render::cards(&schedule)?.into(),
        Output::Tables => render::standings_csv(&schedule)?.into(),
        Output::TeamCalendar { team } => team_calendar(&schedule, &team)?.into(),
        Output::Platform { layout } => {
            let &layout = Layout::ALL.iter().find(|known| known.name() == layout).ok_or_else(unknown)?;
            render::platform_csv(&schedule, layout)?.into()
        }
    })
}

pub fn ensure_valid(schedule: &calendar::Schedule<'_>) -> Result<(), JsError> {
    match calendar::check(schedule).infeasibility {
        0 => Ok(()),
        _ => Err(JsError::new("the season breaks a rule, so it is not ready to publish; mend it first")),
    }
}
