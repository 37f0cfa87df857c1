//! Cup ties, play-offs and friendlies: games outside the round robin.

use jiff::civil::{Date, Time};

use super::ids::DivisionId;
use super::record::{Record, Status};
use super::slots::Span;

/// One side of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Team(usize),
    /// A team of another league, or words that say who it will be.
    Other(String),
    /// Whoever ends at this place, from 0, in a division's table.
    Place {
        division: DivisionId,
        rank: usize,
        title: String,
    },
    /// Whoever wins, or loses, the league's event of this number.
    Outcome {
        event: usize,
        is_winner: bool,
        title: String,
    },
}

impl Entrant {
    pub fn team(&self) -> Option<usize> {
        if let Self::Team(team) = *self { Some(team) } else { None }
    }

    pub fn is_placeholder(&self) -> bool {
        matches!(self, Self::Place { .. } | Self::Outcome { .. })
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub name: String,
    pub sides: [Entrant; 2],
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub minutes: usize,
    /// Without one, it is at its host's.
    pub ground: Option<String>,
    pub pitch: Option<String>,
    pub revision: u32,
    pub record: Record,
}

impl Event {
    /// When it holds its teams and its pitch, if it does.
    pub fn span(&self) -> Option<Span> {
        let is_on = !self.record.is_waiting() && self.record.status != Status::Cancelled;
        Some(Span::on(self.date.filter(|_| is_on)?, self.kick_off, self.minutes))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.span().zip(other.span()).is_some_and(|(one, other)| one.overlaps(other))
    }

    pub fn teams(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().filter_map(Entrant::team)
    }
}
