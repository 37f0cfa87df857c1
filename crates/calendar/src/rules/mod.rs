//! The validated model: a league, and a schedule for it.

mod constraint;
mod dates;
mod schedule;
mod set;

pub(crate) use constraint::{Constraint, Range, Rule, Side};
pub(crate) use dates::{Booking, Dates, MatchDay, Timing, book};
pub use schedule::{Fixture, Game, Schedule};
pub(crate) use set::Set;

use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;

use crate::solve::asp::OwnRules;

/// Teams, the format of their season, and its rules. It comes from a [`Draft`](crate::Draft), or
/// parses from TOML.
#[derive(Clone, Debug)]
pub struct League {
    pub(crate) name: String,
    /// With the name, this tells one season's calendar events from another's. Without it, a schedule goes by its year.
    pub(crate) season: Option<String>,
    pub(crate) teams: Vec<Team>,
    pub(crate) grounds: Vec<Ground>,
    pub(crate) legs: usize,
    /// Never true of a single round robin.
    pub(crate) phased: bool,
    pub(crate) rules: Vec<Rule>,
    pub(crate) break_weight: u32,
    pub(crate) dates: Option<Dates>,
    pub(crate) timing: Timing,
    /// For a schedule whose zone neither it nor the league gives.
    pub(crate) assumed_zone: Option<TimeZone>,
    pub(crate) own_rules: Option<OwnRules>,
    pub(crate) notices: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Team {
    pub name: String,
    pub city: Option<String>,
    /// `None` for a nameless ground of its own.
    pub ground: Option<usize>,
    pub weekday: Option<Weekday>,
    pub kick_off: Option<Time>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub name: String,
    /// Whether `name` is that of its city.
    pub is_nameless: bool,
    /// Games a round.
    pub capacity: usize,
    pub pitches: usize,
    pub kick_offs: Vec<Time>,
    pub weight: Option<u32>,
}

impl League {
    /// The fewest teams of a league.
    pub const MIN_TEAMS: usize = 3;
    /// The most teams of a league.
    pub const MAX_TEAMS: usize = 40;
    /// Rules that bound more [counts](Constraint::counts) than this take too much memory, and are refused.
    pub(crate) const MOST_COUNTS: usize = 100_000;

    /// The league's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The teams' names. A team's place here is its number in a [`Game`].
    pub fn teams(&self) -> impl ExactSizeIterator<Item = &str> {
        self.teams.iter().map(|team| team.name.as_str())
    }

    /// The number of rounds.
    pub fn rounds(&self) -> usize {
        self.legs * self.half()
    }

    /// Whether its rounds have dates.
    pub fn is_dated(&self) -> bool {
        self.dates.is_some()
    }

    /// Whether its games have dates and times, and it names no time zone for them.
    pub fn lacks_time_zone(&self) -> bool {
        let has_own_time = self.teams.iter().any(|team| team.kick_off.is_some())
            || self.grounds.iter().any(|ground| !ground.kick_offs.is_empty());
        let is_timed = |dates: &Dates| has_own_time || dates.kick_off.or(dates.midweek_kick_off).is_some();
        self.timing.zone.is_none() && self.dates.as_ref().is_some_and(is_timed)
    }

    /// Sets the time zone, such as the machine's, that holds where neither the league nor a schedule names one.
    ///
    /// # Errors
    /// If there is no zone of that name.
    pub fn assume_time_zone(&mut self, name: &str) -> Result<(), crate::InputError> {
        self.assumed_zone = Some(TimeZone::get(name).map_err(|error| crate::InputError::new(error.to_string()))?);
        Ok(())
    }

    /// What its organiser should know about how the input was read.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The rounds of one leg. With an odd number of teams, each rests in one of them.
    pub(crate) fn half(&self) -> usize {
        self.teams.len().next_multiple_of(2) - 1
    }

    pub(crate) fn is_odd(&self) -> bool {
        self.teams.len() % 2 == 1
    }

    pub(crate) fn everyone(&self) -> Set {
        Set::first(self.teams.len())
    }

    pub(crate) fn all_rounds(&self) -> Set {
        Set::first(self.rounds())
    }

    pub(crate) fn tenants(&self, ground: usize) -> Set {
        self.everyone().iter().filter(|&team| self.teams[team].ground == Some(ground)).collect()
    }

    /// The wishes not met, and the breaks at their weight.
    pub(crate) fn cost(&self, audit: &crate::Audit) -> u64 {
        audit.objective + audit.breaks as u64 * u64::from(self.break_weight)
    }

    pub(crate) fn has_wishes(&self) -> bool {
        self.rules.iter().any(|rule| !rule.is_hard())
    }

    pub(crate) fn hard_constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.rules.iter().filter(|rule| rule.is_hard()).flat_map(|rule| &rule.constraints)
    }
}

impl Ground {
    /// What a sentence calls it.
    pub fn title(&self) -> String {
        if self.is_nameless { format!("the ground in {}", self.name) } else { self.name.clone() }
    }
}
