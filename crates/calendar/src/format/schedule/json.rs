//! A schedule in JSON: ours, or a season of openfootball's.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::named::Named;
use super::row::{COLUMNS, FIELDS, Field, Row};
use crate::InputError;
use crate::format::JSON_VERSION;
use crate::format::section::agree;
use crate::value::{Value, too_large};

/// As many as a table may have.
const MAX_COLUMNS: usize = 200;

type Object = Map<String, Json>;

#[derive(Deserialize)]
struct File {
    version: Option<u32>,
    #[serde(alias = "league")]
    name: Option<String>,
    season: Option<Json>,
    #[serde(alias = "matches")]
    games: Vec<Object>,
    #[serde(default)]
    cancelled: Vec<Object>,
    #[serde(default)]
    events: Vec<Object>,
    /// The titles of the organiser's own columns, in their order.
    #[serde(default)]
    columns: Vec<String>,
    /// The rows that have no game.
    #[serde(default)]
    remarks: Vec<Vec<String>>,
}

fn plain(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Object(team) if team.contains_key("name") => plain(&team["name"]),
        other => other.to_string(),
    }
}

/// openfootball gives a score as two numbers, perhaps under `ft`, or under `et` after extra time.
fn score(value: &Json) -> String {
    match value {
        Json::Array(goals) => goals.iter().map(plain).collect::<Vec<_>>().join("-"),
        Json::Object(periods) => periods.get("et").or(periods.get("ft")).map(score).unwrap_or_default(),
        other => plain(other),
    }
}

pub fn read(text: &str) -> Result<Named, InputError> {
    common::check_table_count(text)?;
    let file: File = serde_json::from_str(text)
        .map_err(|error| InputError::new(format!("this is not a schedule in JSON: {error}")))?;
    if let Some(version) = file.version.filter(|&version| version != JSON_VERSION) {
        return Err(InputError::new(format!(
            "this schedule is of version {version}, which this release does not read"
        )));
    }
    let mut named = Named { name: file.name, columns: file.columns, ..Named::default() };
    let games = || file.games.iter().chain(&file.cancelled).chain(&file.events);
    let text = |value: &Json| Some(Value::new(value.as_str()?, None));
    agree(&mut named.settings, "season", file.season.as_ref().and_then(text))?;
    agree(&mut named.settings, "time_zone", games().filter_map(|game| text(game.get("time_zone")?)))?;
    let mut rows = Vec::new();
    for (game, number) in games().zip(1..) {
        let (mut row, own) = read_game(game, number)?;
        let mut titles: Vec<&String> = own.keys().copied().filter(|title| !named.columns.contains(title)).collect();
        titles.sort();
        named.columns.extend(titles.into_iter().cloned());
        if named.columns.len() > MAX_COLUMNS {
            return Err(too_large(None, format!("the games have more than {MAX_COLUMNS} fields")));
        }
        row.own = named.columns.iter().map(|title| own.get(title).map_or(String::new(), |&cell| plain(cell))).collect();
        rows.push(row);
    }
    for mut own in file.remarks.into_iter().filter(|cells| !cells.is_empty()) {
        let mut row = Row::numbered(0);
        row[Field::Round] = Value::new(&own.remove(0), None);
        row.own = own;
        rows.push(row);
    }
    rows.iter_mut().for_each(|row| row.own.resize(named.columns.len(), String::new()));
    named.with_rows(rows)
}

/// The row, and what is left for the organiser's own columns.
fn read_game(game: &Object, number: usize) -> Result<(Row, HashMap<&String, &Json>), InputError> {
    let mut row = Row::numbered(number);
    let mut own = HashMap::new();
    for (name, value) in game {
        let known = FIELDS.iter().zip(COLUMNS).find(|(_, (_, titles))| titles.contains(&name.as_str()));
        let (field, text) = match (name.as_str(), known) {
            ("event", _) => (Field::Round, plain(value)),
            ("minutes", _) => (Field::Minutes, plain(value)),
            ("time_zone" | "date_tbc" | "time_tbc", _) => continue,
            (_, Some((Field::Score, _))) => (Field::Score, score(value)),
            (_, Some((&field, _))) => (field, plain(value)),
            (_, None) => {
                match value.as_object().filter(|_| name == "columns") {
                    Some(cells) => own.extend(cells),
                    None => _ = own.insert(name, value),
                }
                continue;
            }
        };
        row[field] = Value::new(&text, None);
    }
    for (flag, field) in [("date_tbc", Field::Date), ("time_tbc", Field::KickOff)] {
        if game.get(flag) == Some(&Json::Bool(true)) && row.given(field).is_none() {
            row[field] = Value::new("TBC", None);
        }
    }
    match row.teams() {
        ["", ""] => {
            Err(InputError::new(format!("this is not a schedule in JSON: game {number} has no `home` and `away`")))
        }
        _ => Ok((row, own)),
    }
}
