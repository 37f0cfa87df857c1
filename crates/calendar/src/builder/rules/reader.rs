//! What the readers of all the kinds of rule share.

use crate::builder::RuleKind;
use crate::builder::scope::{Occasion, Times};
use crate::builder::settings::Rule;
use crate::model::{Bounds, Constraint, Set};
use crate::value::invalid;
use crate::{InputError, League};

/// Sentences, each with its constraint.
pub type Parts = Result<Vec<(String, Constraint)>, InputError>;

pub struct Reader<'a> {
    pub rule: &'a Rule,
    pub kind: RuleKind,
    pub league: &'a League,
    pub named: Option<Set>,
    pub times: Times<'a>,
}

impl Reader<'_> {
    pub fn error(&self, message: impl Into<String>) -> InputError {
        invalid(self.rule.origin.line, message)
    }

    pub fn needs(&self, what: &str) -> InputError {
        self.error(format!("a `{}` rule needs {what}", self.kind.name()))
    }

    pub fn named(&self) -> Result<Set, InputError> {
        self.named.clone().ok_or_else(|| self.needs("`team` or `teams`"))
    }

    pub fn named_or_all(&self) -> Set {
        self.named.clone().unwrap_or_else(|| self.league.everyone())
    }

    pub fn name(&self, team: usize) -> &str {
        &self.league.teams[team].name
    }

    /// The subject of a sentence about each of its teams.
    pub fn each(&self) -> String {
        self.league.each_of(&self.named_or_all())
    }

    /// Its rounds and dates, for a rule that must name some.
    pub fn occasions(&self, teams: &Set) -> Result<Vec<(Set, Vec<Occasion>)>, InputError> {
        if self.times.is_stated() { self.times.occasions(teams) } else { Err(self.needs("`rounds` or `dates`")) }
    }

    /// The same for a ban.
    pub fn banned(&self, teams: &Set) -> Result<Vec<(Set, Vec<Occasion>)>, InputError> {
        if self.times.is_stated() { self.times.banned(teams) } else { self.occasions(teams) }
    }

    pub fn count(&self, key: &str, count: Option<usize>) -> Result<Option<usize>, InputError> {
        self.rule.origin.within(key, count, 0..=Bounds::UNBOUNDED - 1)
    }

    pub fn most(&self) -> Result<usize, InputError> {
        self.count("most", self.rule.most)?.ok_or_else(|| self.needs("`most`"))
    }

    /// A count from 1 to `highest` that must be given.
    pub fn positive(&self, key: &str, count: Option<usize>, highest: usize) -> Result<usize, InputError> {
        self.rule.origin.within(key, count, 1..=highest)?.ok_or_else(|| self.needs(&format!("`{key}`")))
    }

    pub fn bounds(&self) -> Result<Bounds, InputError> {
        let least = self.count("least", self.rule.least)?;
        let most = self.count("most", self.rule.most)?;
        let bounds = Bounds { least: least.unwrap_or(0), most: most.unwrap_or(Bounds::UNBOUNDED) };
        if least.or(most).is_none() || bounds.least > bounds.most {
            return Err(self.needs("`least` or `most`, the first no greater than the second"));
        }
        Ok(bounds)
    }
}
