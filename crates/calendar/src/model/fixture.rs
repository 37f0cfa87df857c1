//! A game as it is published.

use jiff::civil::{Date, Time};
use serde::{Serialize, Serializer};

use super::amount::Amount;
use super::style::Style;

/// A game as it is published.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fixture {
    /// Its round, from 1. In a season by date that is its week, and in a tournament of one day its kick-off.
    /// An event has 0, and none in JSON.
    #[serde(skip_serializing_if = "is_default")]
    pub round: usize,
    /// The name of a cup tie or a play-off, which is no part of the round robin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// The host.
    pub home: String,
    /// The guest.
    pub away: String,
    /// The host's division, in a league that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<String>,
    /// As `2027-08-22`.
    pub date: Option<String>,
    /// The local time, as `15:00`.
    pub kick_off: Option<String>,
    /// The zone of that time, as `Europe/Rome`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// The length of its event, if that is not two hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<usize>,
    /// The host's ground, or else its city.
    pub ground: Option<String>,
    /// The pitch from 1, where the ground has several.
    #[serde(skip)]
    pub pitch: Option<usize>,
    /// The name of that pitch, or else its number. This is `pitch` in JSON.
    #[serde(rename = "pitch", serialize_with = "number_or_text")]
    pub pitch_name: Option<String>,
    /// The team that officiates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duty: Option<String>,
    /// How many times it has been changed since it was first published.
    pub revision: u32,
    /// Whether its date is to be confirmed.
    #[serde(skip_serializing_if = "is_default")]
    pub date_tbc: bool,
    /// Whether its time is.
    #[serde(skip_serializing_if = "is_default")]
    pub time_tbc: bool,
    /// What the host scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home_score: Option<Amount>,
    /// What the guest scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub away_score: Option<Amount>,
    /// As it was typed, such as `postponed`, `fixed` or `cancelled`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// The organiser's own cells that hold anything, each after its column's title. This is an object in JSON.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub columns: Vec<(String, String)>,
}

impl Fixture {
    /// "Ash v Birch".
    pub(crate) fn title(&self) -> String {
        format!("{} v {}", self.home, self.away)
    }

    /// "Final, Ash v Birch (2027-09-04 15:00)".
    pub(crate) fn full_title(&self) -> String {
        let name = self.event.as_ref().map_or(String::new(), |name| format!("{name}, "));
        format!("{name}{} ({})", self.title(), self.when())
    }

    /// "2-1".
    pub(crate) fn score(&self) -> Option<String> {
        Some(format!("{}-{}", self.home_score?, self.away_score?))
    }

    pub(crate) fn day(&self) -> Option<Date> {
        self.date.as_ref()?.parse().ok()
    }

    pub(crate) fn time(&self) -> Option<Time> {
        self.kick_off.as_ref()?.parse().ok()
    }

    /// Its date in `style`, or "TBC", or nothing.
    pub(crate) fn date_in(&self, style: impl Fn(Date) -> String) -> String {
        self.day().map_or(if self.date_tbc { "TBC" } else { "" }.to_owned(), style)
    }

    /// The same for its time.
    pub(crate) fn time_in(&self, style: &Style) -> String {
        self.time().map_or(if self.time_tbc { "TBC" } else { "" }.to_owned(), |time| style.time(time))
    }

    /// "Sports Centre, pitch 2".
    pub(crate) fn place(&self) -> String {
        self.ground.iter().cloned().chain(self.pitch_title()).collect::<Vec<_>>().join(", ")
    }

    /// "pitch 2", or a name such as "Top".
    pub(crate) fn pitch_title(&self) -> Option<String> {
        let name = self.pitch_name.as_ref()?;
        Some(if name.parse::<u32>().is_ok() { format!("pitch {name}") } else { name.clone() })
    }

    /// "2027-08-22 15:00".
    pub(crate) fn when(&self) -> String {
        self.date.iter().chain(&self.kick_off).cloned().collect::<Vec<_>>().join(" ")
    }
}

fn number_or_text<S: Serializer>(name: &Option<String>, serializer: S) -> Result<S::Ok, S::Error> {
    match name.as_ref().and_then(|name| name.parse::<u32>().ok().filter(|number| number.to_string() == *name)) {
        Some(number) => number.serialize(serializer),
        None => name.serialize(serializer),
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn as_object<S: Serializer>(cells: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(cells.iter().map(|(title, cell)| (title, cell)))
}
