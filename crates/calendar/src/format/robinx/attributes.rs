//! The attributes of one constraint, and the phrases that its sentence is made of.

use std::cell::RefCell;

use super::resources::{Members, Resources};
use super::strict::choice;
use crate::format::xml::Element;
use crate::model::{Bounds, Constraint, Prices, Set, Side};
use crate::value::Value;
use crate::{InputError, League};

/// However small an instance is, a constraint may demand this many of something.
const MIN_LEAST_LIMIT: usize = 100;

/// A constraint, and what it demands in words.
pub type Read = Result<(String, Constraint), InputError>;

pub struct Reader<'a> {
    pub element: &'a Element,
    pub resources: &'a Resources<'a>,
    pub prices: &'a Prices,
    pub league: &'a League,
    /// The attributes that say something which the official validator does not heed.
    pub ignored: RefCell<Vec<&'static str>>,
}

impl Reader<'_> {
    pub fn choice(&self, key: &str, known: &[&'static str]) -> Result<&'static str, InputError> {
        choice(&format!("{key}` of `{}", self.element.name), &self.element.attribute(key)?, known)
    }

    pub fn side(&self, key: &str) -> Result<Side, InputError> {
        Ok(match self.choice(key, &["H", "A", "HA"])? {
            "H" => Side::Home,
            "A" => Side::Away,
            _ => Side::Either,
        })
    }

    /// An attribute that the official validator takes to be `usual`, whatever it says.
    pub fn assume(&self, key: &'static str, usual: &'static str, others: &[&'static str]) -> Result<(), InputError> {
        let is_given = self.element.optional(key).is_some_and(|value| !value.text.is_empty());
        if is_given && self.choice(key, &[&[usual], others].concat())? != usual {
            self.ignored.borrow_mut().push(key);
        }
        Ok(())
    }

    pub fn teams(&self, suffix: &str) -> Result<Set, InputError> {
        let [listed, groups] = ["teams", "teamGroups"].map(|key| self.element.optional(&format!("{key}{suffix}")));
        if listed.is_none() && groups.is_none() {
            return Err(self.element.error(&format!("needs the attribute `teams{suffix}` or `teamGroups{suffix}`")));
        }
        self.resources.teams.named(self.element, suffix)
    }

    pub fn slots(&self) -> Result<Set, InputError> {
        self.resources.slots.named(self.element, "")
    }

    pub fn has_slots(&self) -> bool {
        self.slots().is_ok_and(|slots| !slots.is_empty())
    }

    /// Whether a count of 0 would break it.
    pub fn has_minimum(&self) -> bool {
        let is_exact = self.element.attributes.iter().any(|(_, value)| value.trim().eq_ignore_ascii_case("EQ"));
        is_exact || self.count("min").is_ok_and(|least| least > 0)
    }

    /// The pairs in a list such as "0,1;2,3". One with itself says nothing.
    pub fn pairs(&self, key: &str, members: &Members<'_>, expected: &str) -> Result<Vec<(usize, usize)>, InputError> {
        self.element.attribute(key)?;
        let id = |text: &str| members.id(text, self.element.line);
        let pairs = self.element.list(key, |text| match text.split_once(',') {
            Some((first, second)) => Ok((id(first)?, id(second)?)),
            None => Err(Value::new(text, Some(self.element.line)).is_not(&format!("{expected}, such as `0,1`"))),
        })?;
        Ok(pairs.into_iter().filter(|(first, second)| first != second).collect())
    }

    pub fn during(&self, slots: &Set) -> String {
        self.league.period_names(slots, "and")
    }

    pub fn count(&self, key: &str) -> Result<usize, InputError> {
        self.element.number(key, Bounds::UNBOUNDED)
    }

    /// A count that must be reached. Proofs take time and memory for each unit by which it can be missed.
    pub fn least(&self, key: &str) -> Result<usize, InputError> {
        let sides: usize = self.league.teams.iter().map(|team| team.all_games()).sum();
        self.element.number(key, sides.max(self.league.rounds()).clamp(MIN_LEAST_LIMIT, Bounds::UNBOUNDED))
    }

    pub fn bounds(&self) -> Result<Bounds, InputError> {
        let bounds = Bounds { least: self.least("min")?, most: self.count("max")? };
        (bounds.least <= bounds.most).then_some(bounds).ok_or_else(|| self.element.error("has a `min` above its `max`"))
    }

    pub fn is_everyone(&self, teams: &Set) -> bool {
        teams.count() == self.league.teams.len()
    }

    /// "at most 2 home games against A and B".
    pub fn games_against(&self, bounds: Bounds, side: Side, opponents: &Set) -> String {
        let games = bounds.of(&side.qualify("game"));
        if self.is_everyone(opponents) {
            games
        } else {
            format!("{games} against {}", self.league.team_names(opponents))
        }
    }

    pub fn together(&self, teams: &Set) -> String {
        let who = if self.is_everyone(teams) { "The teams".to_owned() } else { self.league.team_names(teams) };
        format!("{who} {}", if teams.count() == 1 { "must have" } else { "together must have" })
    }

    pub fn any_two(&self, teams: &Set) -> String {
        if self.is_everyone(teams) {
            "Any two teams".to_owned()
        } else {
            format!("Any two of {}", self.league.team_names(teams))
        }
    }
}
