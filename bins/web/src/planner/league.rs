//! The league's settings, and what can be said of them before a search.

use std::collections::BTreeMap;

use calendar::builder::RuleKind;
use calendar::{Form, InputError, League};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};

/// The tables of a league file by name, each with its keys and their values.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Settings(pub BTreeMap<String, Vec<BTreeMap<String, Vec<String>>>>);

impl Settings {
    pub fn form(self) -> Form {
        Form(self.0)
    }

    pub fn league(self) -> Result<League, JsError> {
        self.form().to_toml().parse().map_err(|error| JsError::new(&unplaced(&error)))
    }
}

/// The message without its line, which is in a file that the user has never seen.
fn unplaced(error: &InputError) -> String {
    let message = error.to_string();
    error.line().and_then(|_| message.split_once(": ")).map_or(message.clone(), |(_, rest)| rest.to_owned())
}

#[derive(Serialize, Tsify)]
pub struct Place {
    table: String,
    index: usize,
    key: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct GroundLoad {
    name: String,
    games: usize,
    slots: usize,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Inspection {
    Faulty {
        message: String,
        place: Option<Place>,
    },
    Sound {
        games: usize,
        rounds: usize,
        last_day: Option<String>,
        grounds: Vec<GroundLoad>,
        shortage: Option<String>,
        notices: Vec<String>,
    },
}

/// The first fault in the settings, or whether the season fits.
#[wasm_bindgen]
pub fn inspect(settings: Ts<Settings>) -> Reply<Inspection> {
    let form = settings.to_rust()?.form();
    let league: League = match form.to_toml().parse() {
        Ok(league) => league,
        Err(error) => {
            let place = form.place_of(&error);
            let place = place.map(|it| Place { table: it.table.into(), index: it.index, key: it.key.map(Into::into) });
            return reply(Inspection::Faulty { message: unplaced(&error), place });
        }
    };
    let outlook = calendar::outlook(&league);
    let load =
        |ground: calendar::GroundLoad| GroundLoad { name: ground.name, games: ground.games, slots: ground.slots };
    reply(Inspection::Sound {
        games: outlook.games,
        rounds: outlook.rounds,
        last_day: outlook.last_day.map(|day| day.to_string()),
        grounds: outlook.grounds.into_iter().map(load).collect(),
        shortage: outlook.shortage,
        notices: league.notices().to_vec(),
    })
}

/// Each kind of rule, with the settings that it takes.
#[derive(Serialize, Tsify)]
pub struct RuleKinds(BTreeMap<String, Vec<String>>);

#[wasm_bindgen]
pub fn rule_kinds() -> Reply<RuleKinds> {
    let entry = |kind: &RuleKind| (kind.name().to_owned(), kind.settings().iter().map(|&key| key.to_owned()).collect());
    reply(RuleKinds(RuleKind::ALL.iter().map(entry).collect()))
}
