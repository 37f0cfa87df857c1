//! Checks of the terms in the user's own ASP. clingo has no types and wraps its integers, so that a name in place of
//! a team, or a number that is too large, changes a rule's meaning without any error.

use std::collections::HashMap;

use super::Vocabulary;
use super::atoms::{Atom, LEAGUE, SEASON, Signature, atoms};
use super::syntax::{self, Kind, Node};
use crate::words::quote;

/// Half of clingo's range, which leaves room for a sum. It crashes on the least 32-bit integer.
const MAX_NUMBER: i64 = 1_000_000_000;
const TOO_LARGE: &str = "numbers here run from -1,000,000,000 to 1,000,000,000";

/// A line, and what is wrong there.
pub type Fault = (usize, String);

/// What an argument stands for.
#[derive(Clone, Copy)]
enum Sort {
    Team,
    Round,
}

/// The sorts of the built-in predicates' arguments, and those that follow from them for the user's own.
pub struct Sorts<'a> {
    vocabulary: &'a Vocabulary,
    arguments: HashMap<(Signature<'a>, usize), Sort>,
    constants: HashMap<&'a str, &'a Node>,
}

impl<'a> Sorts<'a> {
    pub fn infer(statements: &'a [Node], vocabulary: &'a Vocabulary) -> Self {
        let definitions = statements.iter().filter(|statement| statement.kind == Kind::Constant);
        let constants = definitions.map(|constant| (constant.name.as_str(), &constant.children[0])).collect();
        let mut sorts = Self { vocabulary, arguments: HashMap::new(), constants };
        for signature @ (name, arity) in SEASON.into_iter().chain(LEAGUE) {
            for place in 0..if name == "name" { 1 } else { arity } {
                let is_round = place + 1 == arity && name != "team";
                sorts.arguments.insert((signature, place), if is_round { Sort::Round } else { Sort::Team });
            }
        }
        loop {
            let known = sorts.arguments.len();
            statements.iter().for_each(|statement| sorts.propagate(statement));
            if sorts.arguments.len() == known {
                return sorts;
            }
        }
    }

    /// Passes each variable's sort on to the other places where it stands. An atom with a constant is left out,
    /// since that may be a tag which tells facts of several sorts apart.
    fn propagate(&mut self, statement: &'a Node) {
        let variables = self.variables(statement);
        for atom in atoms(statement).filter(|atom| atom.arguments.iter().all(|term| term.kind == Kind::Variable)) {
            for (place, term) in atom.arguments.iter().enumerate() {
                if let Some(&sort) = variables.get(term.name.as_str()) {
                    self.arguments.entry((atom.signature(), place)).or_insert(sort);
                }
            }
        }
    }

    /// Each argument of `atom` whose sort is known, with its place.
    fn sorted(&self, atom: Atom<'a>) -> impl Iterator<Item = (usize, &'a Node, Sort)> {
        let sort_of = move |place| self.arguments.get(&(atom.signature(), place)).copied();
        atom.arguments.iter().enumerate().filter_map(move |(place, term)| Some((place, term, sort_of(place)?)))
    }

    fn variables(&self, statement: &'a Node) -> HashMap<&'a str, Sort> {
        let terms = atoms(statement).flat_map(|atom| self.sorted(atom));
        let named = terms.filter(|(_, term, _)| term.kind == Kind::Variable && term.name != "_");
        named.map(|(_, term, sort)| (term.name.as_str(), sort)).collect()
    }

    pub fn check(&self, statement: &'a Node) -> Result<(), Fault> {
        if let Some(term) =
            statement.all().find(|term| self.value(term, 0).is_some_and(|value| value.abs() > MAX_NUMBER))
        {
            return Err((term.line, TOO_LARGE.to_owned()));
        }
        atoms(statement).try_for_each(|atom| self.check_arguments(atom))?;
        let variables = self.variables(statement);
        for node in statement.all() {
            let guarded =
                node.children.iter().filter(|child| child.kind == Kind::Guard).flat_map(|guard| &guard.children);
            let terms: Vec<_> =
                guarded.chain(node.children.first().filter(|_| node.kind == Kind::Comparison)).collect();
            let Some(word) = terms.iter().find(|term| self.is_word(term)) else { continue };
            let sort = terms
                .iter()
                .filter(|term| term.kind == Kind::Variable)
                .find_map(|term| variables.get(term.name.as_str()));
            let other = match sort {
                Some(&sort) => self.describe(sort),
                None if node.kind != Kind::Comparison => "a count or a sum".to_owned(),
                None => continue,
            };
            return Err((node.line, format!("{} is no number, and is compared with {other}", quote(&word.text))));
        }
        Ok(())
    }

    fn check_arguments(&self, atom: Atom<'a>) -> Result<(), Fault> {
        for (place, term, sort) in self.sorted(atom) {
            let is_void = |term: &Node| {
                self.is_word(term)
                    || self.value(term, 0).is_some_and(|number| !(1..=self.count(sort)).contains(&number))
            };
            if is_void(term) || (term.kind == Kind::Pool && term.children.iter().any(is_void)) {
                return Err((
                    atom.line,
                    format!("argument {} of `{}` is {}", place + 1, atom.name, self.describe(sort)),
                ));
            }
        }
        let fault = match (atom.name, atom.arguments) {
            (name @ ("meet" | "game"), [first, second, _]) => match self.value(first, 0).zip(self.value(second, 0)) {
                Some((first, second)) if first == second => "no team plays itself",
                Some((first, second)) if first > second && name == "meet" => {
                    "`meet` takes the team of the lower number first"
                }
                _ => return Ok(()),
            },
            _ => return Ok(()),
        };
        Err((atom.line, fault.to_owned()))
    }

    fn count(&self, sort: Sort) -> i64 {
        match sort {
            Sort::Team => self.vocabulary.teams.len() as i64,
            Sort::Round => self.vocabulary.rounds as i64,
        }
    }

    fn describe(&self, sort: Sort) -> String {
        let count = self.count(sort);
        match sort {
            Sort::Team => format!("a team, which is a number from 1 to {count}; find a team by `name(T,\"Its name\")`"),
            Sort::Round => format!("a round, which is a number from 1 to {count}"),
        }
    }

    /// Whether `term` is a string, or a constant that stands for no number.
    fn is_word(&self, term: &Node) -> bool {
        let definition = self.constants.get(term.text.as_str());
        let term = definition.copied().unwrap_or(term);
        let is_defined = self.constants.contains_key(term.text.as_str());
        term.kind == Kind::Symbol && !is_defined && !term.text.starts_with('#') && term.text.parse::<i64>().is_err()
    }

    /// The value of a term without variables. `depth` counts the constants on the way, which may form a circle.
    fn value(&self, term: &Node, depth: usize) -> Option<i64> {
        match (term.kind, &term.children[..]) {
            (Kind::Symbol, _) => term.text.parse().ok().or_else(|| {
                self.value(
                    self.constants.get(term.text.as_str()).filter(|_| depth < self.constants.len().min(8))?,
                    depth + 1,
                )
            }),
            (Kind::Operation, [only]) if term.text.starts_with('-') => self.value(only, depth)?.checked_neg(),
            (Kind::Operation, [first, second]) => {
                let operator = term.text.get(1 + first.text.len()..term.text.len() - second.text.len() - 1)?;
                let (left, right) = (self.value(first, depth)?, self.value(second, depth)?);
                let value = match operator {
                    "+" => left.saturating_add(right),
                    "-" => left.saturating_sub(right),
                    "*" => left.saturating_mul(right),
                    "**" => left.saturating_pow(right.try_into().ok()?),
                    _ => return None,
                };
                Some(value.max(-i64::MAX))
            }
            _ => None,
        }
    }
}

/// Refuses a number of more than 32 bits, which clingo's parser would wrap. Parsing the text once more, with a
/// mark in place of each, tells the numbers from the digits in comments and strings.
pub fn check_literals(text: &str) -> Result<(), Fault> {
    const MARK: &str = "__too_large";
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_utf8_lossy);
    let is_too_large = |run: &str| run.starts_with(|first: char| first.is_ascii_digit()) && run.parse::<i32>().is_err();
    let marked: String = runs.map(|run| if is_too_large(&run) { MARK.into() } else { run }).collect();
    let statements = if marked == text { Vec::new() } else { syntax::parse(&marked).unwrap_or_default() };
    let found = statements.iter().flat_map(Node::all).find(|node| node.kind == Kind::Symbol && node.text == MARK);
    found.map_or(Ok(()), |node| Err((node.line, TOO_LARGE.to_owned())))
}
