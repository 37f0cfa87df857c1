//! A game as it is published.

use serde::{Serialize, Serializer};

/// A game as it is published.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fixture {
    /// Its round, from 1. In a season by date that is its week, and in a tournament of one day its kick-off.
    pub round: usize,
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
    /// How many times rescheduling has changed it.
    pub revision: u32,
}

impl Fixture {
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
