//! The rounds in which a division plays, and their days.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use jiff::civil::{Date, Time};

use super::ids::{CalendarId, Set, index_by};

/// One division's rounds. Divisions that play each other share a calendar.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    pub teams: Set,
    pub rounds: Vec<Round>,
    /// The fewest rounds that have room for its games.
    pub min_rounds: usize,
    /// The rounds that there is time for, which may be more than it uses.
    pub max_rounds: usize,
    /// The rounds without those that are added for teams that join late. A rule's "last" is the last of these.
    pub regular_rounds: usize,
    /// The rounds of a season that is made afresh. Where teams join late, a published one may need more.
    pub fresh_rounds: usize,
    /// The weeks that follow the last round, in which postponed games can be made up.
    pub later: Vec<Round>,
    pub skipped: Vec<RangeInclusive<Date>>,
    pub first_day: Option<Date>,
    pub last_day: Option<Date>,
    /// By round and date, the period of games that have been put off to a day of neither their round nor `spare`.
    pub put_off: HashMap<(usize, Date), usize>,
    /// Whether rounds are only the weeks, in which a team may have several games.
    pub is_by_date: bool,
    /// The dates for games that cannot be played in their round, each with its period.
    pub spare: Vec<(Date, usize)>,
    pub kick_off: Option<Time>,
    pub midweek_kick_off: Option<Time>,
    pub minutes: Option<usize>,
}

index_by!(CalendarId, Calendar);

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// Its place among the league's periods.
    pub period: usize,
    /// The day of a host that has none of its own; `None` in a league without dates.
    pub date: Option<Date>,
    /// The days on which its games may be played.
    pub days: Vec<Date>,
    pub is_midweek: bool,
    /// Its time, in a tournament of one day.
    pub kick_off: Option<Time>,
}

/// A round of the league as a whole. Divisions may have different days, and their rounds are then matched by these
/// keys. Where they all agree, period and round have one number, and the spare dates follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Period {
    Numbered(usize),
    /// By its Monday.
    Week(Date),
    Midweek(Date),
    KickOff(Date, Time),
    Spare(Date),
}

impl Calendar {
    pub fn is_dated(&self) -> bool {
        self.rounds[0].date.is_some()
    }

    /// Whether a game keeps its round when it is put off. By date, and within one day, its time gives its round.
    pub fn is_weekly(&self) -> bool {
        self.is_dated() && !self.is_by_date && self.rounds[0].kick_off.is_none()
    }

    /// The round that has this day, and in a tournament of one day this time. By date, that is its week.
    pub fn round_at(&self, date: Date, kick_off: Option<Time>) -> Option<usize> {
        let week = |day: Date| (day.iso_week_date().year(), day.iso_week_date().week());
        self.rounds.iter().position(|round| match self.is_by_date {
            true => round.date.map(week) == Some(week(date)),
            false => round.days.contains(&date) && round.kick_off.is_none_or(|_| round.kick_off == kick_off),
        })
    }

    /// The period of `date`, if it is a spare one.
    pub fn spare_period(&self, date: Option<Date>) -> Option<usize> {
        self.spare.iter().find(|&&(spare, _)| Some(spare) == date).map(|&(_, period)| period)
    }

    /// A game that is put off keeps its round, but does not take place in that round's period.
    pub fn period(&self, round: usize, date: Option<Date>) -> usize {
        let put_off = || self.put_off.get(&(round, date?)).copied();
        self.spare_period(date).or_else(put_off).unwrap_or(self.rounds[round].period)
    }
}
