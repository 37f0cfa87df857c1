//! The mark that each row of a schedule gets when it is written, which later shows what was changed by hand.

use std::fmt;

use jiff::civil::{Date, Time};

use super::fixture::Fixture;
use super::record::{Record, Source, Status};
use crate::words::{self, key, place_key};

/// Begins a stamp of this format. Any other is ignored, as if the row had none.
const VERSION: &str = "v1";
const SOURCES: [(Source, char); 3] = [(Source::League, 'L'), (Source::Hand, 'H'), (Source::Repair, 'R')];
/// The hexadecimal digits of each hash. One edit in a million goes unseen.
const DIGITS: usize = 5;

/// A row as it stands in a file.
pub struct Written<'a> {
    pub round: Option<usize>,
    pub teams: [&'a str; 2],
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub ground: &'a str,
    pub pitch: &'a str,
    pub record: &'a Record,
}

/// As text, such as `v1Lo-3fa9c-07b1e-d41d8`. The hashes are of values and not of cells, so a spreadsheet may
/// reformat those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub source: Source,
    /// `p` if the game is postponed, `c` if it is cancelled, and otherwise `o`.
    pub state: char,
    /// Of its round, host, date and time.
    pub when: u64,
    /// Of its ground and pitch.
    pub place: u64,
    /// Of its score, its status and the organiser's own cells.
    pub work: u64,
}

fn hash(parts: impl IntoIterator<Item = String>) -> u64 {
    let full = words::stable_hash(&parts.into_iter().collect::<Vec<_>>().join("\n"));
    (full ^ (full >> 32)) % (1 << (4 * DIGITS))
}

impl Stamp {
    /// For a row that is being written.
    pub fn of_fixture(fixture: &Fixture, record: &Record) -> Self {
        Self::of(Written {
            round: Some(fixture.round).filter(|_| fixture.event.is_none()),
            teams: [&fixture.home, &fixture.away],
            date: fixture.day(),
            kick_off: fixture.time(),
            ground: fixture.ground.as_deref().unwrap_or_default(),
            pitch: fixture.pitch_name.as_deref().unwrap_or_default(),
            record,
        })
    }

    pub fn of(Written { round, teams, date, kick_off, ground, pitch, record }: Written<'_>) -> Self {
        // Only the order of the names counts, so that a team can be renamed. An event's sides come from the results.
        let hosting = round.is_some() && key(teams[0]) < key(teams[1]);
        let when =
            [round.map(|round| round.to_string()), date.map(|date| date.to_string()), kick_off.map(words::clock)];
        let mut own: Vec<String> = record.own.iter().map(|cell| key(cell)).filter(|cell| !cell.is_empty()).collect();
        own.sort();
        let score = record.score.into_iter().flatten().map(|goals| goals.to_string());
        Self {
            source: record.source,
            state: match record.status {
                Status::Postponed => 'p',
                Status::Cancelled => 'c',
                Status::Open | Status::Fixed | Status::Played | Status::Awarded => 'o',
            },
            when: hash(when.map(Option::unwrap_or_default).into_iter().chain([hosting.to_string()])),
            place: hash([place_key(ground), place_key(pitch)]),
            work: hash(score.chain([key(&record.status_text)]).chain(own)),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix(VERSION)?.split('-');
        let mut letters = parts.next()?.chars();
        let letter = letters.next()?;
        let mut hash = || u64::from_str_radix(parts.next().filter(|digits| digits.len() == DIGITS)?, 16).ok();
        Some(Self {
            source: SOURCES.iter().find(|&&(_, own)| own == letter)?.0,
            state: letters.next()?,
            when: hash()?,
            place: hash()?,
            work: hash()?,
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, state, when, place, work } = *self;
        let letter: String = SOURCES.iter().filter(|&&(own, _)| own == source).map(|&(_, letter)| letter).collect();
        write!(out, "{VERSION}{letter}{state}-{when:0DIGITS$x}-{place:0DIGITS$x}-{work:0DIGITS$x}")
    }
}
