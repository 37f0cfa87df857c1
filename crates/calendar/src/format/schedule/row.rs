//! One row of a schedule, as text.

use std::ops::{Index, IndexMut};

use common::tables::Column;

use crate::format::times;
use crate::value::Value;

/// Declares each field with the titles that its column may have, the first being ours.
macro_rules! fields {
    ($($field:ident $titles:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field,)* }

        pub const FIELDS: &[Field] = &[$(Field::$field,)*];
        /// In the same order.
        pub const COLUMNS: &[Column] = &[$(($titles[0], &$titles),)*];
    };
}

fields! {
    Home ["home", "home_team", "hometeam", "host", "team1", "team_1"],
    Away ["away", "away_team", "awayteam", "guest", "team2", "team_2", "visitor", "visitors", "visiting_team"],
    Round ["round", "matchday", "match_day", "round_number", "week", "wk", "gameweek", "matchweek"],
    Date ["date", "match_date", "game_date", "fixture_date", "start_date", "date/time", "date_&_time", "datetime"],
    KickOff ["kick_off", "kickoff", "time", "ko", "k.o.", "k/o", "ko_time", "kick_off_time", "start_time", "start"],
    Ground ["ground", "venue", "stadium", "location"],
    Pitch ["pitch", "court", "pitch_number", "field_number"],
    Division ["division", "division_name", "div"],
    Duty ["duty"],
    HomeScore ["home_score", "home_team_score", "home_goals", "fthg", "hg", "score1"],
    AwayScore ["away_score", "away_team_score", "away_goals", "ftag", "ag", "score2"],
    Score ["score", "ft", "result"],
    Status ["status"],
    Revision ["revision"],
    Minutes ["event_minutes"],
    Stamp ["stamp"],
}

/// A value that the file lacks is empty.
#[derive(Clone, Debug, Default)]
pub struct Row {
    cells: [Value; FIELDS.len()],
    /// Its place in the file, from 1.
    pub number: usize,
    /// A cell for each of the organiser's own columns.
    pub own: Vec<String>,
}

impl Index<Field> for Row {
    type Output = Value;

    fn index(&self, field: Field) -> &Value {
        &self.cells[field as usize]
    }
}

impl IndexMut<Field> for Row {
    fn index_mut(&mut self, field: Field) -> &mut Value {
        &mut self.cells[field as usize]
    }
}

impl Row {
    pub fn numbered(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn given(&self, field: Field) -> Option<&Value> {
        Some(&self[field]).filter(|value| !value.text.is_empty())
    }

    pub fn teams(&self) -> [&str; 2] {
        [&self[Field::Home].text, &self[Field::Away].text]
    }

    /// A date's cell may hold the time too.
    pub fn split_date(&mut self) {
        let Value { text, line } = self[Field::Date].clone();
        let (date, time) = times::split_moment(&text);
        self[Field::Date] = Value::new(date, line);
        if self.given(Field::KickOff).is_none() && !time.is_empty() {
            self[Field::KickOff] = Value::new(time, line);
        }
    }

    /// The number in "7", "Round 7" or "7. Spieltag", if there is exactly one.
    pub fn round_number(&self) -> Option<usize> {
        let text = self[Field::Round].text.strip_suffix(".0").unwrap_or(&self[Field::Round].text);
        let mut numbers = text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty());
        numbers.next().filter(|_| numbers.next().is_none() && !text.starts_with('-'))?.parse().ok()
    }
}

/// A spreadsheet may write 15 as `15.0`.
pub fn whole_number(value: &Value) -> Option<u32> {
    value.text.strip_suffix(".0").unwrap_or(&value.text).parse().ok()
}
