//! A league from nothing but a list of teams.

use common::tables::{Column, Table};

use super::section::Section;
use super::values;
use crate::value::Value;
use crate::{Draft, InputError};

const TEAM: Column = ("name", &["team", "teams", "team_name", "club", "name"]);
const CAPACITY: Column = ("capacity", &["capacity"]);
const COLUMNS: [Column; 7] = [
    TEAM,
    ("division", &["division", "div"]),
    ("city", &["city", "town"]),
    ("ground", &["ground", "home_ground", "ground_name", "stadium", "venue", "home_venue"]),
    CAPACITY,
    ("weekday", &["weekday", "match_day"]),
    ("kick_off", &["kick_off", "kickoff", "ko"]),
];

/// A capacity above this counts spectators, not games.
const MAX_GAMES: usize = 20;

impl Draft {
    /// Reads a team list with the column `team`, and perhaps `division`, `city`, `ground`, `capacity`, `weekday`
    /// and `kick_off`. Commas, semicolons or tabs may separate the cells.
    ///
    /// # Errors
    /// If there is no such header, or a row does not fit it.
    pub fn from_csv(text: &str) -> Result<Self, InputError> {
        Self::from_table(&Table::from_csv(text, &[TEAM], &COLUMNS)?)
    }

    /// Reads the same from the visible sheet of a workbook that has most of those columns.
    ///
    /// # Errors
    /// If it is not a workbook, or no sheet has such a header.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, InputError> {
        Self::from_table(&Table::from_xlsx(bytes, &[TEAM], &COLUMNS)?)
    }

    fn from_table(table: &Table) -> Result<Self, InputError> {
        table.near_misses(&COLUMNS)?;
        table.refuse_totals(&TEAM)?;
        let mut draft = Self::default();
        draft.notices = table.notices(&COLUMNS)?;
        draft.teams =
            table.column(&TEAM)?.iter().map(|name| Section { line: Some(name.line), fields: Vec::new() }).collect();
        for column in &COLUMNS {
            let values = values(table, column)?;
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
