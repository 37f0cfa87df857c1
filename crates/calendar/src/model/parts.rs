//! Teams, grounds and divisions.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Time, Weekday};

use super::amount::Amount;
use super::bounds::Bounds;
use super::ids::{CalendarId, DivisionId, GroundId, Set, index_by};
use crate::words::key;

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
    /// Its first day, if it joins late and replaces nobody.
    pub from: Option<Date>,
    /// Its last day, if it withdraws.
    pub until: Option<Date>,
    /// The teams whose games it has taken over, the earliest first. The model knows them all as one.
    pub formers: Vec<Former>,
    pub deducted: Amount,
}

/// A team that has been replaced.
#[derive(Clone, Debug)]
pub struct Former {
    pub name: String,
    /// The first day of the team after it, if that is stated.
    pub replaced_on: Option<Date>,
    /// The days between its own last and that, on which nobody has the place.
    pub vacancy: Option<RangeInclusive<Date>>,
    /// Whether it begins the season, at another ground than the one that the model has for its place.
    pub begins_elsewhere: bool,
    pub deducted: Amount,
}

impl Team {
    /// Its name, or that of the team that still had its place on `date`.
    pub fn name_on(&self, date: Option<Date>) -> &str {
        let former = self.formers.iter().find(|former| date.is_some() && date < former.replaced_on);
        former.map_or(&self.name, |former| &former.name)
    }

    /// Whether on `date` one team has left its place, and the next has not yet come.
    pub fn is_vacant_on(&self, date: Date) -> bool {
        self.formers.iter().flat_map(|former| &former.vacancy).any(|days| days.contains(&date))
    }

    /// The names that it has had, the earliest first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.formers.iter().map(|former| former.name.as_str()).chain([self.name.as_str()])
    }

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

index_by!(GroundId, Ground);

impl Ground {
    /// What a sentence calls it.
    pub fn title(&self) -> String {
        if self.is_nameless { format!("the ground in {}", self.name) } else { self.name.clone() }
    }

    /// The number from 0 of the pitch that is called this, as "Top", "2" or "Pitch 2".
    pub fn pitch_named(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        let spellings = [&wanted[..], wanted.trim_start_matches('\''), wanted.trim_start_matches("pitch ")];
        spellings.into_iter().find_map(|spelling| self.pitch_names.iter().position(|own| key(own) == spelling))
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
    /// What a unit of its teams' travel costs.
    pub travel_weight: Amount,
    /// Whether its teams go from one away game straight to the next.
    pub is_touring: bool,
    pub has_duty: bool,
}

index_by!(DivisionId, Division);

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
