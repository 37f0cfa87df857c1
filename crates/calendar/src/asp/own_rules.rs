//! The user's own ASP: what its syntax shows would be misread is refused, by line.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::atoms::{Atom, LEAGUE, SEASON, Signature, as_constraint, atoms, heads};
use super::complaint::complaint;
use super::syntax::{self, Kind, Node};
use super::terms::{self, Fault, Sorts};
use super::trial::{self, Trial};
use super::{Vocabulary, programs};
use crate::InputError;
use crate::words::{self, quote};

/// clingo's parser would open the file at once. In its place, this is a `#show` that can be recognised.
const DISGUISED_INCLUDE: &str = "#show 0:__include=";

static BUILT_IN: LazyLock<Vec<Node>> =
    LazyLock::new(|| syntax::parse(&programs::PARTS.concat()).expect("the built-in programs parse"));

/// Reads the rules in `text`, which messages call `name`. Gives the program for clingo, and its trial.
pub fn read(name: &str, text: &str, vocabulary: &Vocabulary) -> Result<(String, Trial), InputError> {
    let complaint = |message: String| InputError::new(complaint(name, text, &message));
    let refusal = |(line, fault): Fault| InputError::new(format!("{name}, line {line}: {fault}"));
    let disguised = text.replace("#include", DISGUISED_INCLUDE);
    let statements = syntax::parse(&disguised).map_err(complaint)?;
    terms::check_literals(&disguised).map_err(refusal)?;
    let checker = Checker::new(&statements, vocabulary);
    let sorts = Sorts::infer(&statements, vocabulary);
    for statement in &statements {
        checker.check(statement).and_then(|()| sorts.check(statement)).map_err(refusal)?;
    }
    let is_rewritten = statements.iter().any(|statement| as_constraint(statement).is_some());
    let rewritten =
        || statements.iter().map(|rule| as_constraint(rule).unwrap_or_else(|| rule.text.clone()) + "\n").collect();
    let program = if is_rewritten { rewritten() } else { text.to_owned() };
    Ok((program, trial::prepare(&statements, &reading_season(&statements))))
}

struct Checker<'a> {
    vocabulary: &'a Vocabulary,
    /// The predicates that can be true, or that `#defined` vouches for.
    defined: HashSet<Signature<'a>>,
    built_in: HashSet<Signature<'static>>,
}

impl<'a> Checker<'a> {
    fn new(statements: &'a [Node], vocabulary: &'a Vocabulary) -> Self {
        let of_kind = |kind| statements.iter().filter(move |statement| statement.kind == kind);
        let vouched = of_kind(Kind::Defined).filter_map(|defined| {
            let (name, arity) = defined.text.strip_prefix("#defined ")?.strip_suffix('.')?.split_once('/')?;
            Some((name, arity.parse().ok()?))
        });
        let concluded = statements.iter().flat_map(heads).map(Atom::signature);
        Self {
            vocabulary,
            defined: concluded.chain(vouched).chain(SEASON).chain(LEAGUE).collect(),
            built_in: BUILT_IN.iter().flat_map(atoms).map(Atom::signature).chain(LEAGUE).collect(),
        }
    }

    fn check(&self, statement: &'a Node) -> Result<(), Fault> {
        for node in statement.all() {
            self.refusal(node).map_or(Ok(()), |fault| Err((node.line, fault)))?;
        }
        if let Some(atom) = heads(statement).into_iter().find(|atom| self.built_in.contains(&atom.signature()))
            && as_constraint(statement).is_none()
        {
            let fault = match SEASON.contains(&atom.signature()) {
                true => {
                    format!("`{}` is chosen by the built-in program; write this as a constraint, with `:-`", atom.name)
                }
                false => format!("the built-in program uses `{}` for itself; choose another name", atom.name),
            };
            return Err((atom.line, fault));
        }
        for atom in atoms(statement) {
            self.undefined(atom).map_or(Ok(()), |fault| Err((atom.line, fault)))?;
        }
        Ok(())
    }

    fn refusal(&self, node: &Node) -> Option<String> {
        let refused = |what: &str, reason: &str| Some(format!("`{what}` cannot be used here: {reason}"));
        let is_built_in_constant =
            || BUILT_IN.iter().flat_map(Node::all).any(|own| own.kind == Kind::Symbol && own.text == node.name);
        match node.kind {
            Kind::Minimize => refused(
                ":~`, `#minimize` or `#maximize",
                "wishes belong in the league file, where the checker can price them",
            ),
            Kind::Show if node.text.contains("__include") => refused("#include", "put all the rules in one file"),
            Kind::Show => refused("#show", "what is shown is fixed"),
            Kind::Script => refused("#script", "scripts are not run"),
            Kind::Call => refused(&format!("@{}", node.name), "scripts are not run"),
            Kind::Program if node.text != "#program base." => {
                refused("#program", "rules in another part would be ignored")
            }
            Kind::Theory => refused("#theory` or `&", "no theory is built in"),
            Kind::Constant if is_built_in_constant() => {
                Some(format!("the built-in program uses `{}` for itself; choose another name", node.name))
            }
            Kind::Symbol
                if node.text.starts_with('"')
                    && self.vocabulary.teams.iter().all(|team| programs::string(team) != node.text) =>
            {
                let text = node.text.trim_matches('"');
                Some(format!(
                    "{} is not a team of this league{}",
                    quote(text),
                    words::suggestion(text, self.vocabulary.teams.iter().map(String::as_str))
                ))
            }
            _ => None,
        }
    }

    fn undefined(&self, atom: Atom<'a>) -> Option<String> {
        let spelt = |(name, arity): Signature<'_>| format!("{name}/{arity}");
        (!self.defined.contains(&atom.signature())).then(|| {
            let mut known: Vec<String> = self.defined.iter().copied().map(spelt).collect();
            known.sort_unstable();
            let given = spelt(atom.signature());
            format!("no rule defines {}{}", quote(&given), words::suggestion(&given, known.iter().map(String::as_str)))
        })
    }
}

/// For each statement, whether it reads the season, directly or through other rules.
fn reading_season(statements: &[Node]) -> Vec<bool> {
    let mut seasonal: HashSet<Signature<'_>> = SEASON.into();
    let mut reads = vec![false; statements.len()];
    loop {
        let known = seasonal.len();
        for (statement, reads) in statements.iter().zip(&mut reads).filter(|(_, reads)| !**reads) {
            *reads = atoms(statement).any(|atom| seasonal.contains(&atom.signature()));
            seasonal.extend(heads(statement).into_iter().filter(|_| *reads).map(Atom::signature));
        }
        if seasonal.len() == known {
            return reads;
        }
    }
}
