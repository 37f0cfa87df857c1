//! The values that settings take, beyond text, numbers and dates.

use std::ops::RangeInclusive;

use jiff::civil::Date;

/// Whether the rounds of a leg repeat those of the leg before, with hosts swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirroring {
    /// Every round does.
    Always,
    /// No round does.
    Never,
    /// Any round may.
    Either,
}

/// How the games are put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// By the search.
    Free,
    /// By FIDE's Berger tables, with the teams numbered as they are listed.
    Berger,
}

/// One date, or a period with both its ends. It comes from a `Date`, or from `first..=last`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Days(pub(crate) RangeInclusive<Date>);

impl From<Date> for Days {
    fn from(date: Date) -> Self {
        Self(date..=date)
    }
}

impl From<RangeInclusive<Date>> for Days {
    fn from(period: RangeInclusive<Date>) -> Self {
        Self(period)
    }
}

impl std::fmt::Display for Days {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.0.start(), self.0.end()) {
            (first, last) if first == last => write!(formatter, "{first}"),
            (first, last) => write!(formatter, "{first} to {last}"),
        }
    }
}

/// Some rounds, counted from 1 in each division. It also comes from a number, or from `first..=last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rounds {
    /// From the first of these to the second.
    Between(usize, usize),
    /// From this one to the last.
    From(usize),
    /// The last.
    Last,
    /// The first half of the season, or all of a single round robin.
    FirstHalf,
    /// The rest.
    SecondHalf,
    /// Those on the `midweek` dates.
    Midweek,
}

impl From<usize> for Rounds {
    fn from(round: usize) -> Self {
        Self::Between(round, round)
    }
}

impl From<RangeInclusive<usize>> for Rounds {
    fn from(rounds: RangeInclusive<usize>) -> Self {
        Self::Between(*rounds.start(), *rounds.end())
    }
}

/// A game of last season. Teams that have left the league are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// Its round, from 1.
    pub round: usize,
    /// The host's name.
    pub home: String,
    /// The guest's.
    pub away: String,
}
