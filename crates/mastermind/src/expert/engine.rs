//! The inference engine, which fires rules by priority until one makes a guess.

use std::fmt;

use common::InputError;
use common::words::{list, suggestion};

use super::fact::{Conclusion, Fact};
use super::memory::Memory;
use crate::rules::{Pegs, Row, Rules};

/// A rule's name is cut to this many characters, so that a message that quotes it stays short.
const MAX_NAME_LENGTH: usize = 60;

/// A production rule: one piece of expertise.
pub trait Rule: Send + Sync {
    /// What explanations call it, and what switches it off.
    fn name(&self) -> &str;

    /// Its salience: a rule of higher priority fires first.
    ///
    /// The built-in deductions have 20 to 100, and the guesses 10 or less.
    fn priority(&self) -> i32;

    /// What it concludes from `memory`, if anything. A rule can call [`System::suppose`] to test an assumption.
    fn fire(&self, memory: &Memory<'_>, system: &System) -> Option<Conclusion>;
}

/// One firing of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Firing {
    /// The rule's name.
    pub rule: String,
    /// Its reason and its conclusion, in words.
    pub text: String,
    /// The facts that it added.
    pub facts: Vec<Fact>,
}

/// The reasoning of one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// `None` if the rows contradict each other, or no rule made a guess.
    pub guess: Option<Pegs>,
    /// The rules that fired, in order.
    pub firings: Vec<Firing>,
}

/// A rule base, and the number of rows that its player remembers.
#[must_use]
pub struct System {
    /// Sorted by priority, highest first.
    rules: Vec<Box<dyn Rule>>,
    rows_remembered: usize,
    pub(super) seed: u64,
}

impl System {
    /// No rules yet, and a memory for the last `rows` rows.
    pub fn remembering(rows: usize) -> Self {
        Self { rules: Vec::new(), rows_remembered: rows, seed: 0 }
    }

    /// Adds a rule. Among equal priorities it comes last.
    pub fn with(mut self, rule: impl Rule + 'static) -> Self {
        let at = self.rules.partition_point(|other| other.priority() >= rule.priority());
        self.rules.insert(at, Box::new(rule));
        self
    }

    /// Sets the seed of its hunches, which is 0 at first.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Switches a rule off.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn without(mut self, name: &str) -> Result<Self, InputError> {
        let name: String = name.trim().to_lowercase().chars().take(MAX_NAME_LENGTH).collect();
        if self.rules().all(|rule| rule.name().to_lowercase() != name) {
            let hint = suggestion(&name, self.rules().map(Rule::name));
            return Err(InputError::unknown_name(format!("there is no rule `{name}`{hint}")));
        }
        self.remove_rule(&name);
        Ok(self)
    }

    /// Removes the rule whose name in lower case is `name`, if there is one.
    pub(crate) fn remove_rule(&mut self, name: &str) {
        self.rules.retain(|rule| rule.name().to_lowercase() != name);
    }

    /// The rules, highest priority first.
    pub fn rules(&self) -> impl Iterator<Item = &dyn Rule> {
        self.rules.iter().map(Box::as_ref)
    }

    /// Chains forward from `rows` to a guess. Rows that do not belong to this game are ignored.
    pub fn reason(&self, rules: Rules, rows: &[Row]) -> Reasoning {
        let rows: Vec<Row> = rows
            .iter()
            .copied()
            .filter(|row| rules.allows(row.guess) && rules.score_of(row.score.right, row.score.misplaced).is_ok())
            .collect();
        let mut memory = Memory::new(rules, &rows, self.rows_remembered);
        let mut firings = Vec::new();
        while let Some((rule, conclusion)) = self.select_rule(&memory) {
            let mut note = |text, facts| firings.push(Firing { rule: rule.to_owned(), text, facts });
            match conclusion {
                Conclusion::Facts(facts, because) => {
                    facts.iter().for_each(|&fact| memory.assert(fact));
                    let described = list(facts.iter().map(|fact| fact.describe(rules)), "and");
                    note(format!("{because}, so {described}"), facts);
                }
                Conclusion::Contradiction(because) => {
                    note(format!("{because}, so a score must be wrong"), Vec::new());
                    break;
                }
                Conclusion::Guess(guess, because) => {
                    note(because, Vec::new());
                    return Reasoning { guess: Some(guess), firings };
                }
            }
        }
        Reasoning { guess: None, firings }
    }

    /// Assumes `fact`, and chains forward from `memory` until nothing more follows.
    ///
    /// # Errors
    /// The contradiction that it leads to, in words.
    pub fn suppose<'a>(&self, memory: &Memory<'a>, fact: Fact) -> Result<Memory<'a>, String> {
        let mut last_reason = "it is ruled out".to_owned();
        let mut supposed = memory.clone();
        supposed.is_supposition = true;
        supposed.assert(fact);
        while let Some((_, conclusion)) = self.select_rule(&supposed) {
            match conclusion {
                Conclusion::Facts(facts, because) => {
                    facts.iter().for_each(|&fact| supposed.assert(fact));
                    last_reason = because + ", against what is known";
                }
                Conclusion::Contradiction(because) => return Err(because),
                Conclusion::Guess(..) => break,
            }
        }
        if supposed.is_contradictory { Err(last_reason) } else { Ok(supposed) }
    }

    /// Conflict resolution: the rule of highest priority that concludes something new, and its conclusion.
    ///
    /// Known facts and illegal guesses do not count, so no rule can loop or waste a try.
    fn select_rule(&self, memory: &Memory<'_>) -> Option<(&str, Conclusion)> {
        let is_new = |conclusion: &Conclusion| match conclusion {
            Conclusion::Facts(facts, _) => facts.iter().any(|&fact| !memory.knows(fact)),
            Conclusion::Contradiction(_) => true,
            Conclusion::Guess(guess, _) => !memory.is_supposition && memory.rules().allows(*guess),
        };
        if memory.is_contradictory {
            return None;
        }
        self.rules().find_map(|rule| Some((rule.name(), rule.fire(memory, self).filter(is_new)?)))
    }
}

impl fmt::Debug for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("System")
            .field("rules", &self.rules().map(Rule::name).collect::<Vec<_>>())
            .field("rows_remembered", &self.rows_remembered)
            .finish()
    }
}
