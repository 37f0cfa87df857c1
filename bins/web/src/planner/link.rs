//! The players' link, whose fragment carries a season: JSON, deflated, in URL-safe Base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};

use crate::files::{ensure_valid, team_calendar};
use crate::league::Settings;
use crate::review::{Table, tables};
use crate::schedule::Schedule;

/// A fragment begins with this version and a dot.
const VERSION: &str = "1";
/// A link may come from anyone, and a short one could inflate without end.
const MAX_INFLATED_BYTES: u64 = 16 << 20;

/// What players may see. It has none of the league's rules, which may say why somebody cannot play.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Published {
    schedule: Schedule,
    tables: Vec<Table>,
    /// The day on which the link was made.
    day: String,
}

#[wasm_bindgen]
pub fn write_link(settings: Ts<Settings>, schedule: Ts<Schedule>, day: String) -> Result<String, JsError> {
    let league = settings.to_rust()?.league()?;
    let schedule = schedule.to_rust()?.read(&league)?.in_league_time();
    ensure_valid(&schedule)?;
    let published = Published { schedule: Schedule::of(&schedule)?.for_players(), tables: tables(&schedule)?, day };
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&serde_json::to_vec(&published)?)?;
    Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(encoder.finish()?)))
}

#[wasm_bindgen]
pub fn read_link(fragment: &str) -> Reply<Published> {
    let damaged = || JsError::new("this link is damaged or cut short; ask for it again, and copy all of it");
    let (version, encoded) = fragment.split_once('.').ok_or_else(damaged)?;
    if version != VERSION {
        return Err(JsError::new(
            "this link is from a newer version of the site; close its tabs, and open the link again",
        ));
    }
    let deflated = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| damaged())?;
    let mut json = Vec::new();
    ZlibDecoder::new(&deflated[..]).take(MAX_INFLATED_BYTES).read_to_end(&mut json).map_err(|_| damaged())?;
    reply(serde_json::from_slice(&json).map_err(|_| damaged())?)
}

/// The calendar of one team, from the schedule in a link.
#[wasm_bindgen]
pub fn calendar_from_link(schedule: Ts<Schedule>, team: &str) -> Result<String, JsError> {
    let listing = schedule.to_rust()?.listing()?;
    team_calendar(&listing.schedule(&listing.league()?)?, team)
}
