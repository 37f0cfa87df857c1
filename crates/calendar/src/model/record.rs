//! What the organiser keeps about a game, beside its time and place.

use super::amount::Amount;
use crate::words::key;

/// Who chose a game's date, time and place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The league's settings, which it follows if they change.
    #[default]
    League,
    /// The organiser. It never moves.
    Hand,
    /// A repair, which put it off or dropped it. It moves again only if it must.
    Repair,
}

/// What a game's `status` means here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// None, or a word of the organiser's own.
    #[default]
    Open,
    Fixed,
    Played,
    /// Decided without play, so its date says nothing of how far the season has come.
    Awarded,
    Postponed,
    Cancelled,
}

impl Status {
    /// The words for each, the usual one first.
    const WORDS: [(Self, &[&str]); 5] = [
        (Self::Fixed, &["fixed", "agreed", "locked"]),
        (Self::Played, &["played", "completed", "complete", "finished", "final", "ft"]),
        (Self::Awarded, &["awarded", "forfeit", "walkover", "conceded"]),
        (Self::Postponed, &["postponed", "abandoned", "rained off", "called off", "off", "p", "pp", "p-p", "ppd"]),
        (Self::Cancelled, &["cancelled", "canceled", "void"]),
    ];

    /// The one that `text` begins with, as in "Postponed (frost)" or "void game".
    pub fn of(text: &str) -> Option<Self> {
        let given = key(text);
        let clause = given.split(['(', ',', ':', ';']).next()?.split(" - ").next()?.trim();
        // "Final score to come" is not final.
        let begins_with = |status: Self, word: &str| {
            let is_plain = matches!(status, Self::Postponed | Self::Cancelled | Self::Awarded) && word.len() > 3;
            clause.strip_prefix(word).is_some_and(|rest| rest.is_empty() || (is_plain && rest.starts_with(' ')))
        };
        let found = Self::WORDS.iter().find(|(status, words)| words.iter().any(|word| begins_with(*status, word)));
        found.map(|&(status, _)| status)
    }

    pub fn word(self) -> &'static str {
        Self::WORDS.iter().find(|&&(status, _)| status == self).map_or("", |(_, words)| words[0])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The host's first.
    pub score: Option<[Amount; 2]>,
    pub status: Status,
    /// The status as it was typed.
    pub status_text: String,
    /// A cell for each of the schedule's own columns; or none at all.
    pub own: Vec<String>,
    pub source: Source,
    /// Whether its row may have been typed in since it was written.
    pub is_edited: bool,
    /// The names that the file gives host and guest, where those have replaced others or been replaced.
    pub former: [Option<String>; 2],
    /// Whether its date, and its time, are to be confirmed.
    pub is_date_open: bool,
    pub is_time_open: bool,
}

impl Record {
    /// Keeps whatever the old status said beyond a plain word.
    pub fn set_status(&mut self, status: Status) {
        let is_plain = Status::WORDS.iter().any(|(_, words)| words.contains(&key(&self.status_text).as_str()));
        let word = status.word();
        self.status_text = match self.status_text.as_str() {
            old if is_plain || old.is_empty() => word.to_owned(),
            old if word.is_empty() => format!("rearranged; was {old}"),
            old => format!("{word}; was {old}"),
        };
        self.status = status;
    }

    /// For a game that waited for a date, and now has one. The score at which it was abandoned becomes a note.
    pub fn stop_waiting(&mut self) {
        if Status::of(&self.status_text) == Some(Status::Postponed) {
            if let Some([home, away]) = self.score.take() {
                self.status_text += &format!(" at {home}-{away}");
            }
            self.set_status(Status::Open);
        }
        self.status = Status::of(&self.status_text).unwrap_or_default();
        self.is_date_open = false;
    }

    /// The score that counts. That of a game which was void or abandoned does not.
    pub fn result(&self) -> Option<[Amount; 2]> {
        self.score.filter(|_| !matches!(self.status, Status::Cancelled | Status::Postponed))
    }

    pub fn is_decided(&self) -> bool {
        self.result().is_some() || matches!(self.status, Status::Played | Status::Awarded)
    }

    /// Whether it waits for a date, and so holds no team and no pitch.
    pub fn is_waiting(&self) -> bool {
        self.status == Status::Postponed || self.is_date_open
    }
}
