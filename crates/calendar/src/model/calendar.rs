//! The rounds in which a division plays, and their days.

use jiff::civil::{Date, Time};

use super::constraint::Set;

/// One division's rounds. Divisions that play each other share a calendar.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    pub teams: Set,
    pub rounds: Vec<Round>,
    /// The fewest rounds that have room for its games.
    pub min_rounds: usize,
    /// The rounds that there is time for, which may be more than it uses.
    pub max_rounds: usize,
    /// Whether rounds are only the weeks, in which a team may have several games.
    pub is_by_date: bool,
    /// The dates for games that cannot be played in their round, each with its period.
    pub spare: Vec<(Date, usize)>,
    pub kick_off: Option<Time>,
    pub midweek_kick_off: Option<Time>,
    pub minutes: Option<usize>,
}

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

    /// The period of `date`, if it is a spare one.
    pub fn spare_period(&self, date: Option<Date>) -> Option<usize> {
        self.spare.iter().find(|&&(spare, _)| Some(spare) == date).map(|&(_, period)| period)
    }

    /// A game on a spare date keeps its round, but does not take place in that round's period.
    pub fn period(&self, round: usize, date: Option<Date>) -> usize {
        self.spare_period(date).unwrap_or(self.rounds[round].period)
    }
}
