//! A league from nothing but a list of teams.

use common::tables::{Column, Table};

use super::section::Section;
use super::{names, times, values};
use crate::value::Value;
use crate::words::{self, quote};
use crate::{Draft, InputError};

const TEAM: Column = ("name", &["team", "teams", "team_name", "club", "club_name", "clubs", "name"]);
const CLUB: Column = ("club", &["club", "club_name"]);
const DIVISION: Column = ("division", &["division", "div"]);
const CAPACITY: Column = ("capacity", &["capacity"]);
const FROM: Column = ("from", &["from"]);
const COLUMNS: [Column; 13] = [
    TEAM,
    DIVISION,
    ("city", &["city", "town"]),
    ("ground", &["ground", "home_ground", "ground_name", "stadium", "venue", "home_venue", "pub", "home_pub"]),
    CAPACITY,
    ("weekday", &["weekday", "match_day", "home_day", "home_night", "match_night", "day", "night"]),
    ("kick_off", &["kick_off", "kickoff", "ko", "start_time", "time"]),
    ("latitude", &["latitude", "lat"]),
    ("longitude", &["longitude", "lon", "long", "lng"]),
    FROM,
    ("until", &["until"]),
    ("replaces", &["replaces"]),
    ("deducted", &["deducted"]),
];
/// Those whose titles are long enough for a near miss to be a slip.
const GUARDED: usize = 7;

/// A capacity above this counts spectators, not games.
const MAX_GAMES: usize = 20;

impl Draft {
    /// Reads a team list with the column `team`, and perhaps `club`, `division`, `city`, `ground`, `capacity`,
    /// `weekday`, `kick_off`, `latitude`, `longitude`, `from`, `until`, `replaces` and `deducted`. Commas, semicolons or tabs may separate the
    /// cells. A list of names alone needs no header, and divisions may be headings among the names.
    ///
    /// # Errors
    /// If there is no such header, or a row does not fit it.
    pub fn from_csv(text: &str) -> Result<Self, InputError> {
        Self::from_either(Table::from_csv(text, &[TEAM], &COLUMNS), || Table::headless_csv(text, &TEAM.1[..1]))
    }

    /// Reads the same from the visible sheet of an xlsx or ods workbook that has most of those columns.
    ///
    /// # Errors
    /// If it is not a workbook, or no sheet has such a header.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, InputError> {
        Self::from_either(Table::from_xlsx(bytes, &[TEAM], &COLUMNS), || Table::headless_xlsx(bytes, &TEAM.1[..1]))
    }

    fn from_either(titled: Result<Table, InputError>, bare: impl Fn() -> Option<Table>) -> Result<Self, InputError> {
        let error = match titled {
            Ok(table) => return Self::from_table(&table),
            Err(error) => error,
        };
        let table = bare().ok_or_else(|| error.clone())?;
        let names = values(&table, &TEAM)?;
        if names.iter().any(|name| TEAM.1.contains(&words::setting_key(&name.text).as_str())) {
            return Err(error);
        }
        let mut draft = Self::from_table(&table)?;
        names::strip_numbers(&mut draft.teams);
        let first = draft.teams.first().map(|team| team.text("name")).transpose()?.flatten().unwrap_or_default();
        draft.notices.push(format!("there is no header `team`, so the teams begin with {}", quote(&first)));
        Ok(draft)
    }

    fn from_table(table: &Table) -> Result<Self, InputError> {
        table.near_misses(&COLUMNS[..GUARDED])?;
        table.refuse_totals(&TEAM)?;
        let mut draft = Self::default();
        let mut read = COLUMNS.to_vec();
        draft.teams =
            table.column(&TEAM)?.iter().map(|name| Section { line: Some(name.line), fields: Vec::new() }).collect();
        for column in &COLUMNS {
            let mut values = values(table, column)?;
            if *column == TEAM && table.find(&CLUB)?.is_some_and(|club| Ok(Some(club)) != table.find(&TEAM)) {
                let joined = names::with_clubs(&mut values, &super::values(table, &CLUB)?);
                read.extend(joined.then_some(CLUB));
            }
            let has_evenings =
                column.0 == "kick_off" && values.iter().any(|time| time.text.to_lowercase().contains('p'));
            if let Some(time) = values.iter().find(|time| has_evenings && times::may_be_evening(&time.text)) {
                return Err(time.is_not("plainly in the morning or the evening, as the other times are; add am or pm"));
            }
            // "From" may as well be where a team is from.
            if *column == FROM && !values.iter().any(|value| times::looks_like_date(&value.text)) {
                read.retain(|column| *column != FROM);
                continue;
            }
            if *column == CAPACITY && counts_spectators(&values)? {
                draft.notices.push(format!(
                    "the column `capacity` is not used, since it does not count games a round (1 to {MAX_GAMES})"
                ));
                continue;
            }
            for (team, value) in draft.teams.iter_mut().zip(values).filter(|(_, value)| !value.text.is_empty()) {
                team.set(column.0, value);
            }
        }
        draft.notices.splice(..0, table.notices(&read)?);
        draft.teams = names::under_headings(draft.teams);
        match draft.teams.iter().find(|team| !team.has(&["name"])) {
            Some(team) => Err(team.error("this row has no team")),
            None => Ok(draft),
        }
    }
}

/// Whether none of these capacities can be a number of games. If only some cannot, one is a slip.
fn counts_spectators(capacities: &[Value]) -> Result<bool, InputError> {
    let given = capacities.iter().filter(|value| !value.text.is_empty());
    let (games, others): (Vec<_>, Vec<_>) =
        given.partition(|value| value.text.parse().is_ok_and(|games| (1..=MAX_GAMES).contains(&games)));
    match others.first() {
        Some(odd) if !games.is_empty() => {
            Err(odd
                .is_not(&format!("a `capacity` like the others, which count the games a round, from 1 to {MAX_GAMES}")))
        }
        odd => Ok(odd.is_some()),
    }
}
