//! Teams, grounds and divisions.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Time, Weekday};

use super::constraint::{Bounds, Set};
use super::ids::{CalendarId, DivisionId, GroundId};

#[derive(Clone, Debug, Default)]
pub struct Team {
    pub name: String,
    pub city: Option<String>,
    pub division: DivisionId,
    /// `None` for a nameless ground of its own.
    pub ground: Option<GroundId>,
    pub weekday: Option<Weekday>,
    pub kick_off: Option<Time>,
    /// Its games within its division.
    pub games: usize,
    /// Its games against other divisions.
    pub cross_games: usize,
}

impl Team {
    pub fn all_games(&self) -> usize {
        self.games + self.cross_games
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ground {
    pub name: String,
    /// Whether `name` is that of its city.
    pub is_nameless: bool,
    pub tenants: Set,
    /// The most games a round, if that is stated.
    pub capacity: Option<usize>,
    /// The games that it holds at one time.
    pub pitch_count: usize,
    /// Empty if its games are given no pitch by name or number.
    pub pitch_names: Vec<String>,
    pub kick_offs: Vec<Time>,
    /// The days of the week on which it can be had. It can always be had if this and `dates` are empty.
    pub weekdays: Vec<Weekday>,
    pub dates: Vec<RangeInclusive<Date>>,
    /// What each game beyond its room costs.
    pub weight: Option<u32>,
    /// Whether a game may be played here without a pitch.
    pub allows_overflow: bool,
}

impl Ground {
    /// What a sentence calls it.
    pub fn title(&self) -> String {
        if self.is_nameless { format!("the ground in {}", self.name) } else { self.name.clone() }
    }

    pub fn is_always_open(&self) -> bool {
        self.weekdays.is_empty() && self.dates.is_empty()
    }

    /// Where both are given, a day must be one of the weekdays, and among the dates.
    pub fn is_open(&self, date: Date) -> bool {
        (self.weekdays.is_empty() || self.weekdays.contains(&date.weekday()))
            && (self.dates.is_empty() || self.dates.iter().any(|period| period.contains(&date)))
    }
}

#[derive(Clone, Debug)]
pub struct Division {
    /// Empty in a league without divisions.
    pub name: String,
    pub teams: Set,
    pub calendar: CalendarId,
    /// How often each pair meets.
    pub meetings: Bounds,
    /// The most times that one of its teams meets one of another division.
    pub cross_meetings: usize,
    /// Whether it is a whole number of round robins, in the fewest rounds that hold them.
    pub is_compact: bool,
    /// Whether each pair meets once in each leg. This is only for a compact season, whose legs have known rounds;
    /// any other has a rule for it.
    pub phased: bool,
    pub break_weight: u32,
    pub has_duty: bool,
}

impl Division {
    /// The rounds of one leg. With an odd number of teams, each has a bye in one of them.
    pub fn leg_length(&self) -> usize {
        self.teams.count().next_multiple_of(2) - 1
    }

    /// The round robins that it plays in full.
    pub fn legs(&self) -> usize {
        self.meetings.least
    }
}
