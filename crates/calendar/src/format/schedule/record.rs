//! A row's score and status.

use super::named::Named;
use super::row::{Field, Row};
use crate::InputError;
use crate::model::{Amount, Record, Status};
use crate::value::Value;
use crate::words::{self, key};

/// What stands in place of a score until there is one.
const NO_SCORE: [&str; 7] = ["-", "–", "v", "vs", "v.", "vs.", "-:-"];

fn goals(text: &str) -> Option<Amount> {
    Amount::parse(text).filter(|&goals| goals >= Amount::default())
}

/// "2-1" or "2:1", perhaps before a half-time score in brackets.
fn score_in(text: &str) -> Option<[Amount; 2]> {
    let (home, away) = text.split('(').next()?.split_once(['-', '–', ':'])?;
    Some([goals(home)?, goals(away)?])
}

/// Whether `text` can stand in a column of scores.
pub fn is_score(text: &str) -> bool {
    score_in(text).is_some() || Status::of(text) == Some(Status::Postponed) || NO_SCORE.contains(&key(text).as_str())
}

/// A word of the organiser's own is kept. One that is nearly ours would be taken for that, and silently do nothing.
fn status(value: &Value) -> Result<Status, InputError> {
    let given = key(&value.text);
    let meant = ["postponed", "cancelled", "abandoned", "fixed"];
    let is_near = |word: &&str| given.starts_with(&word[..word.len() - 2]) || words::is_slip(&given, word);
    match (Status::of(&given), meant.into_iter().find(is_near)) {
        (Some(status), _) => Ok(status),
        (None, Some(word)) if !given.starts_with("fixt") => Err(value.is_unknown("a status", [word])),
        (None, _) => Ok(Status::Open),
    }
}

impl Named {
    pub fn record(&self, row: &Row) -> Result<Record, InputError> {
        let is_open = |field| row.given(field).is_some_and(|value| words::is_unknown(&value.text));
        let mut record = Record {
            status: self.parsed(row, Field::Status, status)?.unwrap_or_default(),
            status_text: row[Field::Status].text.clone(),
            own: if row.own.iter().all(String::is_empty) { Vec::new() } else { row.own.clone() },
            is_date_open: is_open(Field::Date),
            is_time_open: is_open(Field::KickOff),
            ..Record::default()
        };
        // People also write "P-P" for the score, or "postponed" for the date.
        let mut has_score = true;
        for field in [Field::Score, Field::HomeScore, Field::AwayScore, Field::Date, Field::KickOff] {
            if let Some(status @ (Status::Postponed | Status::Cancelled)) =
                row.given(field).and_then(|it| Status::of(&it.text))
            {
                if record.status != status {
                    record.set_status(status);
                }
                record.is_date_open |= field == Field::Date;
                record.is_time_open |= field == Field::KickOff;
                has_score &= matches!(field, Field::Date | Field::KickOff);
            }
        }
        record.score = if has_score { self.score(row)? } else { None };
        // A postponed game that has a score has since been played. An abandoned one has not.
        if record.score.is_some()
            && record.status == Status::Postponed
            && !key(&record.status_text).starts_with("abandoned")
        {
            record.status = Status::Played;
        }
        Ok(record)
    }

    pub fn score(&self, row: &Row) -> Result<Option<[Amount; 2]>, InputError> {
        let is_given = |value: &Value| !NO_SCORE.contains(&key(&value.text).as_str());
        let one = |value: &Value| {
            is_given(value).then(|| goals(&value.text).ok_or_else(|| value.is_not("a score, such as 2"))).transpose()
        };
        let both = |value: &Value| {
            is_given(value)
                .then(|| score_in(&value.text).ok_or_else(|| value.is_not("a score, such as 2-1")))
                .transpose()
        };
        match (self.parsed(row, Field::HomeScore, one)?.flatten(), self.parsed(row, Field::AwayScore, one)?.flatten()) {
            (Some(home), Some(away)) => Ok(Some([home, away])),
            (None, None) => Ok(self.parsed(row, Field::Score, both)?.flatten()),
            (home, _) => {
                let empty = if home.is_none() { Field::HomeScore } else { Field::AwayScore };
                Err(self.locate(row, empty, row[empty].error("this game has a score for only one of its teams")))
            }
        }
    }
}
