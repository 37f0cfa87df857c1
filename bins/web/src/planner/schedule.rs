//! The types of a schedule's JSON, which the page shows and edits.

use std::collections::BTreeMap;

use calendar::{League, Listing, render};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Pitch {
    Number(u32),
    Name(String),
}

/// A field that the library gains and this lacks is an error, since it would otherwise be lost.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub home: String,
    pub away: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kick_off: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date_tbc: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_tbc: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pitch: Option<Pitch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub away_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<String>,
    pub revision: u32,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Schedule {
    version: u32,
    pub league: String,
    season: String,
    pub games: Vec<Game>,
    #[serde(default)]
    pub cancelled: Vec<Game>,
    #[serde(default)]
    pub events: Vec<Game>,
    #[serde(default)]
    columns: Vec<String>,
    #[serde(default)]
    remarks: Vec<Vec<String>>,
}

impl Schedule {
    pub fn of(schedule: &calendar::Schedule<'_>) -> Result<Self, JsError> {
        Ok(serde_json::from_str(&render::json(schedule)?)?)
    }

    /// A backup that was made before the season has no games, and lacks the other fields.
    pub fn in_backup(json: &str) -> Result<Option<Self>, JsError> {
        let file: serde_json::Value = serde_json::from_str(json)?;
        let has_season = file.get("season").is_some();
        Ok(has_season.then(|| serde_json::from_value(file)).transpose()?)
    }

    pub fn listing(&self) -> Result<Listing, JsError> {
        Ok(Listing::from_json(&serde_json::to_string(self)?)?)
    }

    pub fn read<'a>(&self, league: &'a League) -> Result<calendar::Schedule<'a>, JsError> {
        Ok(self.listing()?.schedule(league)?)
    }

    /// Drops the organiser's own cells and rows, and the stamps, which would double the length of a link. A game
    /// that is off keeps its stamp, without which it would read as changed once more.
    pub fn for_players(mut self) -> Self {
        for game in self.games.iter_mut().chain(&mut self.cancelled).chain(&mut self.events) {
            game.columns = None;
            game.stamp.take_if(|_| game.status.is_none() && game.date_tbc != Some(true));
        }
        Self { columns: Vec::new(), remarks: Vec::new(), ..self }
    }
}
