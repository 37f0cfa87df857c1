//! A trial grounding of the user's own rules, over everything that any season could make true.
//!
//! clingo cannot be stopped while it grounds, has no bound on its memory, and crashes on one division. So the rules
//! are first grounded in a form that calls back at every step. A real grounding meets only some of the same
//! instances, and so is safe once the trial has passed. The trial also shows the rules that no season can affect.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use clingo::ast::Location;
use clingo::defaults::Non;
use clingo::{ClingoError, ControlCtx, ExternalError, FunctionHandler, Part, Symbol};

use super::Vocabulary;
use super::atoms::{SEASON, as_constraint, atoms, is_plain_atom};
use super::complaint::complaint;
use super::engine::{self, OrFailed};
use super::syntax::{Kind, Node};
use crate::SolveError;

/// The most instances of all the rules together, which take some 400 MB.
const MAX_INSTANCES: u64 = 3_000_000;
/// The calls between two looks at the clock: about a millisecond.
const POLL_INTERVAL: u64 = 1024;

const ANY_SEASON: &str = "
    { game(H,A,R) } :- team(H), team(A), H != A, round(R).
    { meet(A,B,R) } :- team(A), team(B), A < B, round(R).
    { home(T,R); away(T,R); rest(T,R); break(T,R) } :- team(T), round(R).
    team(1..N) :- teams(N).
    round(1..K*L) :- legs(K), half(L).";

/// The rules in the forms that the trial needs.
#[derive(Debug, Default)]
pub struct Trial {
    /// On their own lines, with calls in place of their divisions.
    guarded: String,
    /// With all the calls, and with the atom `__applies(N)` for the body of each of `watched`.
    counted: String,
    watched: Vec<WatchedRule>,
    has_passed: AtomicBool,
}

#[derive(Debug)]
struct WatchedRule {
    line: usize,
    watch: Watch,
}

#[derive(Clone, Copy, Debug)]
enum Watch {
    /// A rule's own body. One that reads the season should apply in some seasons, and a constraint not in all.
    Body { is_constraint: bool, must_apply: bool },
    /// A pair that a rule passes to `meet` in the wrong order, and that no rule passes in the right one.
    ReversedPair,
}

/// Puts `statements` in the form for the trial. `reads_season` has an entry for each.
pub fn prepare(statements: &[Node], reads_season: &[bool]) -> Trial {
    let mut trial = Trial::default();
    let mut line = 1;
    for (statement, &reads_season) in statements.iter().zip(reads_season) {
        // Each statement keeps its line, for clingo's messages.
        trial.guarded.extend((line..statement.line).map(|_| '\n'));
        line = line.max(statement.line);
        trial.guarded += &guarded(statement, &statement.text, &[Kind::Division, Kind::Modulo]);

        let [first, rest @ ..] = &statement.children[..] else { continue };
        let is_demand = as_constraint(statement).is_some();
        let (head, mut body): (_, Vec<_>) = match statement.kind {
            Kind::Rule => (counted(first), rest.iter().map(counted).collect()),
            Kind::External => (format!("{{ {} }}", first.text), rest[..rest.len() - 1].iter().map(counted).collect()),
            Kind::Edge | Kind::Advice => {
                let is_body = |node: &&Node| matches!(node.kind, Kind::Literal | Kind::Element);
                let (conditions, terms): (Vec<_>, Vec<_>) = statement.children.iter().partition(is_body);
                let (atoms, terms): (Vec<_>, Vec<_>) = terms.into_iter().partition(|node| node.kind == Kind::Atom);
                let terms: String = terms.iter().map(|term| format!(",{}", term.text)).collect();
                (format!("__directive({line}{terms})"), atoms.into_iter().chain(conditions).map(counted).collect())
            }
            _ => {
                trial.counted += &guarded(statement, &statement.text, &[Kind::Division, Kind::Modulo]);
                continue;
            }
        };
        body.push(callbacks(statement));
        body.extend(is_demand.then(|| format!("not {head}")));
        let body = body.join("; ");
        let is_constraint = is_demand || head == "#false";
        let mut rules = if is_constraint { String::new() } else { format!("{head} :- {body}.\n") };
        if is_constraint || reads_season {
            let must_apply = reads_season && !has_switch(statement, statements);
            rules += &format!("__applies({}) :- {body}.\n", trial.watched.len());
            trial.watched.push(WatchedRule { line: statement.line, watch: Watch::Body { is_constraint, must_apply } });
        }
        for (pair, conditions) in pairs_met(statement) {
            rules += &format!(
                "__pair({},{pair}) :- {conditions}; @count({},{pair}) = 0.\n",
                trial.watched.len(),
                statement.line
            );
            rules += "__pair(A,B) :- __pair(_,A,B).\n";
            rules += &format!("__applies({0}) :- __pair({0},A,B), A > B, not __pair(B,A).\n", trial.watched.len());
            trial.watched.push(WatchedRule { line: statement.line, watch: Watch::ReversedPair });
        }
        trial.counted += &guarded(statement, &rules, &[Kind::Division, Kind::Modulo, Kind::Interval]);
    }
    trial
}

/// Whether a rule may be switched off on purpose: by a comparison of constants, or by a `#defined` predicate.
fn has_switch(rule: &Node, statements: &[Node]) -> bool {
    let is_constant = |node: &Node| node.kind == Kind::Comparison && node.all().all(|term| term.kind != Kind::Variable);
    let optional = || statements.iter().filter(|statement| statement.kind == Kind::Defined);
    rule.all().any(is_constant) || atoms(rule).any(|atom| optional().any(|defined| defined.name == atom.name))
}

/// For each `meet(A,B,_)` in the body of `rule` whose two variables come from other atoms: `A,B`, and the part of
/// the body that says which pairs those are.
fn pairs_met(rule: &Node) -> Vec<(String, String)> {
    let variables = |node: &Node| -> BTreeSet<String> {
        node.all().filter(|term| term.kind == Kind::Variable).map(|variable| variable.name.clone()).collect()
    };
    let body =
        || rule.children.iter().skip(1).filter(|literal| rule.kind == Kind::Rule && literal.kind == Kind::Literal);
    let is_table = |literal: &&Node| {
        is_plain_atom(literal)
            && atoms(literal).all(|atom| {
                !SEASON.contains(&atom.signature()) && atom.arguments.iter().all(|term| term.children.is_empty())
            })
    };
    let bound: BTreeSet<String> = body().filter(is_table).flat_map(variables).collect();
    let is_test =
        |literal: &&Node| literal.children[0].kind == Kind::Comparison && variables(literal).is_subset(&bound);
    let conditions: Vec<_> =
        body().filter(|literal| is_table(literal) || is_test(literal)).map(|literal| &literal.text[..]).collect();
    let is_bound = |term: &Node| term.kind == Kind::Variable && term.name != "_" && bound.contains(&term.name);
    let meetings = body().filter(|literal| literal.children[0].kind == Kind::Atom).flat_map(atoms);
    meetings
        .filter(|atom| atom.signature() == ("meet", 3) && atom.arguments[..2].iter().all(is_bound))
        .map(|atom| (format!("{},{}", atom.arguments[0].name, atom.arguments[1].name), conditions.join("; ")))
        .collect()
}

/// `text`, with a call in place of each operation of `statement` that is of one of these `kinds`.
fn guarded(statement: &Node, text: &str, kinds: &[Kind]) -> String {
    statement.all().filter(|node| kinds.contains(&node.kind)).fold(text.to_owned(), |text, node| {
        let function = match node.kind {
            Kind::Division => "divide",
            Kind::Modulo => "modulo",
            _ => "range",
        };
        text.replace(
            &node.text,
            &format!("@{function}({},{},{})", node.line, node.children[0].text, node.children[1].text),
        )
    })
}

/// The text of a head or a body literal, with callbacks in the condition of each of its elements.
fn counted(literal: &Node) -> String {
    let is_innermost =
        |node: &&Node| node.kind == Kind::Element && node.children.iter().all(|child| child.kind != Kind::Element);
    let mut text = String::new();
    let mut rest = literal.text.as_str();
    for element in literal.all().filter(is_innermost) {
        let Some(end) = rest.find(&element.text).map(|start| start + element.text.len()) else { continue };
        let has_condition =
            element.children.iter().skip(1).any(|child| child.kind == Kind::Literal) || element.text.starts_with(':');
        // Without a condition, only an element of a set has variables of its own.
        let is_in_set = literal.text.contains('{');
        text += &rest[..end];
        if has_condition || is_in_set {
            text += &format!("{} {}", if has_condition { ',' } else { ':' }, callbacks(element));
        }
        rest = &rest[end..];
    }
    text + rest
}

/// Literals that count each instance of `scope`, and that fail as soon as any variable is bound once the trial
/// is over. A variable in a pool may be missing from some of the rules that the pool stands for.
fn callbacks(scope: &Node) -> String {
    let variables = scope.all_outside(&[Kind::Element, Kind::Pool]).filter(|node| node.kind == Kind::Variable);
    let names: BTreeSet<&str> = variables.map(|variable| variable.name.as_str()).filter(|&name| name != "_").collect();
    let polls: String =
        names.iter().filter(|_| names.len() > 1).map(|name| format!(", @poll({},{name}) = 0", scope.line)).collect();
    format!("@count({}{}) = 0{polls}", scope.line, names.iter().map(|name| format!(",{name}")).collect::<String>())
}

/// Answers the calls. After a fault or a stop every call fails, so that grounding runs dry at once.
struct Callbacks<'a> {
    goes_on: &'a dyn Fn() -> bool,
    calls: u64,
    instances: u64,
    /// `Some(None)` after a stop.
    ending: &'a OnceCell<Option<(i32, &'static str)>>,
    nothing: Non,
}

impl Callbacks<'_> {
    fn answer(&mut self, name: &str, arguments: &[Symbol]) -> Result<RangeInclusive<i32>, Option<&'static str>> {
        self.calls += 1;
        if self.calls.is_multiple_of(POLL_INTERVAL) && !(self.goes_on)() {
            return Err(None);
        }
        let operands = || match [arguments[1].number(), arguments[2].number()] {
            [Ok(left), Ok(right)] => Ok((left, right)),
            _ => Err(Some("this rule does arithmetic on something that is not a number")),
        };
        let only = |value: Option<i32>| {
            value.map(|value| value..=value).ok_or(Some("this rule divides by 0, or beyond 32 bits"))
        };
        let (values, instances) = match name {
            "divide" => (operands().and_then(|(left, right)| only(left.checked_div(right)))?, 0),
            "modulo" => (operands().and_then(|(left, right)| only(left.checked_rem(right)))?, 0),
            "range" => operands().map(|(from, to)| (from..=to, (i64::from(to) - i64::from(from)).max(0) as u64))?,
            "count" => (0..=0, 1),
            _ => (0..=0, 0),
        };
        // The numbers of a range are counted again as the instances that they make.
        self.instances += u64::from(name == "count");
        if self.instances + instances > MAX_INSTANCES {
            return Err(Some(
                "with this rule, there are more than 3,000,000 instances of the rules, which is too many to hold",
            ));
        }
        Ok(values)
    }
}

impl FunctionHandler for Callbacks<'_> {
    fn on_external_function(
        &mut self,
        _: &Location,
        name: &str,
        arguments: &[Symbol],
    ) -> Result<Vec<Symbol>, ExternalError> {
        if self.ending.get().is_none() {
            match self.answer(name, arguments) {
                Ok(values) => return Ok(values.map(Symbol::create_number).collect()),
                Err(fault) => _ = self.ending.set(fault.map(|fault| (arguments[0].number().unwrap_or(0), fault))),
            }
        }
        Ok(Vec::new())
    }
}

impl ControlCtx for Callbacks<'_> {
    type L = Non;
    type P = Non;
    type O = Non;
    type F = Self;

    fn logger(&mut self) -> (&mut Non, u32) {
        (&mut self.nothing, 0)
    }

    fn propagator(&mut self) -> (&mut Non, bool) {
        (&mut self.nothing, false)
    }

    fn observer(&mut self) -> (&mut Non, bool) {
        (&mut self.nothing, false)
    }

    fn function_handler(&mut self) -> &mut Self {
        self
    }
}

/// Says whether the trial was finished, which it is unless `goes_on` ends it.
pub fn run(trial: &Trial, name: &str, vocabulary: &Vocabulary, goes_on: &dyn Fn() -> bool) -> Result<bool, SolveError> {
    if trial.has_passed.load(Ordering::Relaxed) {
        return Ok(true);
    }
    let refusal =
        |line: &dyn std::fmt::Display, fault: &str| SolveError::Clingo(format!("{name}, line {line}: {fault}"));
    if let Some(message) = engine::first_error(&trial.guarded)? {
        let unsafe_variable = message.lines().find_map(|line| line.split_once("note: ")).map(|(_, note)| note);
        let place = message.split(": ").next().unwrap_or_default();
        let message = unsafe_variable
            .map_or(message.clone(), |note| format!("{place}: {note}: no positive atom gives it its values"));
        return Err(SolveError::Clingo(complaint(name, &trial.guarded, &message)));
    }
    let ending = OnceCell::new();
    let callbacks = Callbacks { goes_on, calls: 0, instances: 0, ending: &ending, nothing: Non };
    let verdicts =
        ground(&[&vocabulary.facts(), ANY_SEASON, &trial.counted], callbacks, trial.watched.len()).or_failed()?;
    if let Some(ending) = ending.get() {
        return ending.map_or(Ok(false), |(line, fault)| Err(refusal(&line, fault)));
    }
    for (&WatchedRule { line, watch }, applies) in trial.watched.iter().zip(verdicts) {
        let fault = match (watch, applies) {
            (Watch::Body { must_apply: true, .. }, Applies::Never) => "this rule can never apply, whatever the games",
            (Watch::Body { is_constraint: true, .. }, Applies::Always) => "this rule is broken whatever the games",
            (Watch::ReversedPair, Applies::Sometimes | Applies::Always) => {
                "`meet` takes the team of the lower number first, and here it gets a pair the other way round"
            }
            _ => continue,
        };
        return Err(refusal(&line, fault));
    }
    trial.has_passed.store(true, Ordering::Relaxed);
    Ok(true)
}

#[derive(Clone, Copy)]
enum Applies {
    Never,
    Sometimes,
    Always,
}

/// What grounding shows of the bodies of this many `watched` rules.
fn ground(parts: &[&str], callbacks: Callbacks<'_>, watched: usize) -> Result<Vec<Applies>, ClingoError> {
    let _turn = engine::symbol_table();
    let mut control = clingo::control(vec!["--warn=none".to_owned()])?.register_control_context(callbacks);
    parts.iter().try_for_each(|part| control.add("base", &[], part))?;
    control.ground(&[Part::new("base", vec![])?])?;
    let mut verdicts = vec![Applies::Never; watched];
    let signature = clingo::Signature::new("__applies", 1, true)?;
    for atom in control.symbolic_atoms()?.iter_with_signature(signature)? {
        if let Some(verdict) = verdicts.get_mut(atom.symbol()?.arguments()?[0].number()? as usize) {
            *verdict = if atom.is_fact()? { Applies::Always } else { Applies::Sometimes };
        }
    }
    Ok(verdicts)
}
