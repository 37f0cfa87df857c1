//! The validated model: a league, and a schedule for it.

mod constraint;
mod dates;
mod schedule;
mod set;

pub(crate) use constraint::{Constraint, Range, Rule, Side};
pub(crate) use dates::{Booking, Dates, MatchDay, book};
pub use schedule::{Fixture, Game, Schedule};
pub(crate) use set::Set;

use jiff::civil::{Time, Weekday};

/// Teams, the format of their season, and its rules. It comes from a [`Draft`](crate::Draft), or
/// parses from TOML.
#[derive(Clone, Debug)]
pub struct League {
    pub(crate) name: String,
    /// With the name, this tells one season's calendar events from another's.
    pub(crate) season: String,
    pub(crate) teams: Vec<Team>,
    pub(crate) grounds: Vec<Ground>,
    pub(crate) legs: usize,
    /// Never true of a single round robin.
    pub(crate) phased: bool,
    pub(crate) rules: Vec<Rule>,
    pub(crate) break_weight: u32,
    pub(crate) dates: Option<Dates>,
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

/// Hard rules in the user's own ASP.
#[derive(Clone, Debug)]
pub(crate) struct OwnRules {
    pub name: String,
    pub program: String,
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
