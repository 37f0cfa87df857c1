//! The mark that each row of a schedule gets when it is written, which later shows what was changed by hand.

use std::fmt;

use jiff::civil::{Date, Time};

use super::fixture::Fixture;
use super::parts::Ground;
use super::record::{Record, Source, Status};
use crate::words::{self, key, place_key};

/// Begins a stamp of this format. Any other is ignored, as if the row had none.
const VERSION: &str = "v1";
const SOURCES: [(Source, char); 3] = [(Source::League, 'L'), (Source::Hand, 'H'), (Source::Repair, 'R')];
/// The hexadecimal digits of each hash. One edit in a million goes unseen.
const DIGITS: usize = 5;

/// A row as it stands in a file.
pub struct Written<'a> {
    /// `None` for an event, whose sides come from the results.
    pub teams: Option<[&'a str; 2]>,
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub ground: &'a str,
    pub pitch: &'a str,
    pub record: &'a Record,
}

/// As text, such as `v1Loa-3fa9c-5e210-07b1e-d41d8`. The hashes are of values and not of cells, so a spreadsheet may
/// reformat those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub source: Source,
    /// `p` if the game is postponed, `c` if it is cancelled, and otherwise `o`.
    pub state: char,
    /// `a` if the host's name comes before the guest's, and otherwise `z`. So a team can be renamed.
    pub hosting: char,
    /// Of its date, and of its time.
    pub day: u64,
    pub time: u64,
    /// Of its ground and pitch.
    pub place: u64,
    /// Of its score, its status and the organiser's own cells.
    pub work: u64,
}

pub fn hash(parts: impl IntoIterator<Item = String>) -> u64 {
    let full = words::stable_hash(&parts.into_iter().collect::<Vec<_>>().join("\n"));
    (full ^ (full >> 32)) % (1 << (4 * DIGITS))
}

fn place_hash(ground: &str, pitch: &str) -> u64 {
    hash([place_key(ground), place_key(pitch)])
}

impl Stamp {
    /// Whether it was written for a game at `ground`, on any pitch or none.
    pub fn is_at(&self, ground: &Ground) -> bool {
        let numbers = (1..=ground.pitch_count).map(|number| number.to_string());
        let mut pitches = ground.pitch_names.iter().cloned().chain(numbers).chain([String::new()]);
        pitches.any(|pitch| self.place == place_hash(&ground.name, &pitch))
    }

    /// For a row that is being written.
    pub fn of_fixture(fixture: &Fixture, record: &Record) -> Self {
        Self::of(Written {
            teams: fixture.event.is_none().then_some([&fixture.home, &fixture.away]),
            date: fixture.day(),
            kick_off: fixture.time(),
            ground: fixture.ground.as_deref().unwrap_or_default(),
            pitch: fixture.pitch_name.as_deref().unwrap_or_default(),
            record,
        })
    }

    pub fn of(Written { teams, date, kick_off, ground, pitch, record }: Written<'_>) -> Self {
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
            hosting: if teams.is_none_or(|[home, away]| key(home) < key(away)) { 'a' } else { 'z' },
            day: hash(date.map(|date| date.to_string())),
            time: hash(kick_off.map(words::clock)),
            place: place_hash(ground, pitch),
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
            hosting: letters.next()?,
            day: hash()?,
            time: hash()?,
            place: hash()?,
            work: hash()?,
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, state, hosting, day, time, place, work } = *self;
        let letter: String = SOURCES.iter().filter(|&&(own, _)| own == source).map(|&(_, letter)| letter).collect();
        write!(
            out,
            "{VERSION}{letter}{state}{hosting}-{day:0DIGITS$x}-{time:0DIGITS$x}-{place:0DIGITS$x}-{work:0DIGITS$x}"
        )
    }
}
