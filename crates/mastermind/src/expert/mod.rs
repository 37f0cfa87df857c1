//! An expert system: facts in a working memory, named rules with priorities, and forward chaining.
//!
//! Each turn the memory begins with the rows that the player remembers. The rule of highest priority
//! that has something new to say fires, again and again, until one makes a guess.
//!
//! ```
//! use mastermind::expert::{Conclusion, Fact, Memory, Rule, System};
//!
//! /// Knowledge of your own: this opponent never uses purple.
//! struct NoPurple;
//!
//! impl Rule for NoPurple {
//!     fn name(&self) -> &str {
//!         "no-purple"
//!     }
//!     fn priority(&self) -> i32 {
//!         200
//!     }
//!     fn fire(&self, memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
//!         memory.deduce([Fact::AtMost(7, 0)], || "this opponent dislikes purple".to_owned())
//!     }
//! }
//!
//! let system = System::expert().without("what-if")?.with(NoPurple);
//! let reasoning = system.reason(mastermind::Rules::COURSE, &[]);
//! assert_eq!(reasoning.firings[0].text, "this opponent dislikes purple, so purple is out");
//! # Ok::<(), mastermind::InputError>(())
//! ```

mod colours;
mod guesses;
mod memory;
mod places;

use std::fmt;

use common::words::suggestion;

use crate::{InputError, Pegs, Row, Rules};
pub use memory::{Fact, Memory};

/// A piece of expertise.
pub trait Rule: Send + Sync {
    /// What explanations call it, and what switches it off.
    fn name(&self) -> &str;

    /// Higher fires first. The built-in deductions have 20 to 100, and the guesses 10 or less.
    fn priority(&self) -> i32;

    /// What it concludes now, if anything new. `system` is there to [`suppose`](System::suppose) with.
    fn fire(&self, memory: &Memory<'_>, system: &System) -> Option<Conclusion>;
}

/// What a rule concludes, with its reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conclusion {
    /// These facts hold. [`Memory::deduce`] builds it.
    Facts(Vec<Fact>, String),
    /// What the memory holds cannot all be true.
    Contradiction(String),
    /// Play this.
    Guess(Pegs, String),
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

/// One turn's thinking.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// `None` if the rows contradict each other, or no rule made a guess.
    pub guess: Option<Pegs>,
    /// The rules that fired, in order.
    pub firings: Vec<Firing>,
}

/// Rules, and how many rows their player remembers.
#[must_use]
pub struct System {
    /// By falling priority.
    rules: Vec<Box<dyn Rule>>,
    span: usize,
    seed: u64,
}

/// A rule that comes with the crate: its name, its priority and what it does.
struct BuiltIn(&'static str, i32, fn(&Memory<'_>, &System) -> Option<Conclusion>);

impl Rule for BuiltIn {
    fn name(&self) -> &str {
        self.0
    }

    fn priority(&self) -> i32 {
        self.1
    }

    fn fire(&self, memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
        self.2(memory, system)
    }
}

impl System {
    /// No rules yet, and a memory for the last `rows` rows.
    pub fn remembering(rows: usize) -> Self {
        Self { rules: Vec::new(), span: rows, seed: 0 }
    }

    /// A casual player. It remembers two rows, draws only the plainest conclusions from them, and
    /// otherwise follows its hunches.
    pub fn novice() -> Self {
        Self::remembering(2).with_plain_rules().with(BuiltIn("hunch", 5, guesses::hunch))
    }

    /// A player who takes notes. It deduces colours, then places, and thinks one supposition ahead.
    pub fn expert() -> Self {
        let rules = [
            BuiltIn("count-hits", 85, colours::count_hits),
            BuiltIn("left-out", 80, colours::left_out),
            BuiltIn("count-right", 55, places::count_right),
            BuiltIn("count-misplaced", 50, places::count_misplaced),
            BuiltIn("what-if", 20, guesses::what_if),
            BuiltIn("hypothesis", 8, guesses::hypothesis),
            BuiltIn("hunch", 5, guesses::hunch),
        ];
        rules.into_iter().fold(Self::remembering(usize::MAX).with_plain_rules(), Self::with)
    }

    fn with_plain_rules(self) -> Self {
        let rules = [
            BuiltIn("all-or-none", 100, colours::all_or_none),
            BuiltIn("exchange", 95, colours::exchange),
            BuiltIn("together", 90, colours::together),
            BuiltIn("count-pegs", 75, colours::count_pegs),
            BuiltIn("none-right", 60, places::none_right),
            BuiltIn("last-place", 45, places::last_place),
            BuiltIn("last-colour", 40, places::last_colour),
            BuiltIn("certain", 10, guesses::certain),
            BuiltIn("opening", 9, guesses::opening),
        ];
        rules.into_iter().fold(self, Self::with)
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
        let name: String = name.trim().to_lowercase().chars().take(60).collect();
        if self.rules().all(|rule| rule.name().to_lowercase() != name) {
            let hint = suggestion(&name, self.rules().map(Rule::name));
            return Err(InputError::new(format!("there is no rule `{name}`{hint}")));
        }
        self.rules.retain(|rule| rule.name().to_lowercase() != name);
        Ok(self)
    }

    /// The rules, highest priority first.
    pub fn rules(&self) -> impl Iterator<Item = &dyn Rule> {
        self.rules.iter().map(Box::as_ref)
    }

    /// Thinks about `rows`, of which those that are not of this game are passed over.
    pub fn reason(&self, rules: Rules, rows: &[Row]) -> Reasoning {
        let rows: Vec<Row> = rows
            .iter()
            .copied()
            .filter(|row| rules.allows(row.guess) && rules.score_of(row.score.right, row.score.misplaced).is_ok())
            .collect();
        let (mut memory, mut firings) = (Memory::new(rules, &rows, self.span), Vec::new());
        while let Some((rule, conclusion)) = self.next(&memory) {
            let mut note = |text, facts| firings.push(Firing { rule: rule.to_owned(), text, facts });
            match conclusion {
                Conclusion::Facts(facts, because) => {
                    facts.iter().for_each(|&fact| memory.assert(fact));
                    note(format!("{because}, so {}", list(facts.iter().map(|fact| fact.describe(rules)))), facts);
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

    /// What follows from `memory` if `fact` is supposed.
    ///
    /// # Errors
    /// The contradiction that it leads to, in words.
    pub fn suppose<'a>(&self, memory: &Memory<'a>, fact: Fact) -> Result<Memory<'a>, String> {
        let (mut supposed, mut last_reason) = (memory.clone(), "it is ruled out".to_owned());
        supposed.is_supposition = true;
        supposed.assert(fact);
        while let Some((_, conclusion)) = self.next(&supposed) {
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

    /// The conclusion of highest priority that is news. Old facts and illegal guesses are not, so no
    /// rule can loop or waste a try.
    fn next(&self, memory: &Memory<'_>) -> Option<(&str, Conclusion)> {
        let is_news = |conclusion: &Conclusion| match conclusion {
            Conclusion::Facts(facts, _) => facts.iter().any(|&fact| !memory.knows(fact)),
            Conclusion::Contradiction(_) => true,
            Conclusion::Guess(guess, _) => !memory.is_supposition && memory.rules().allows(*guess),
        };
        let mut rules = self.rules().filter(|_| !memory.is_contradictory);
        rules.find_map(|rule| Some((rule.name(), rule.fire(memory, self).filter(is_news)?)))
    }
}

impl fmt::Debug for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("System")
            .field("rules", &self.rules().map(Rule::name).collect::<Vec<_>>())
            .field("span", &self.span)
            .finish()
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    common::words::list(items, "and")
}

fn names(memory: &Memory<'_>, colours: impl Iterator<Item = usize>) -> String {
    list(colours.map(|colour| memory.rules().name(colour)))
}
