//! The user's own ASP: what its syntax shows would be misread is refused, by line.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::syntax::{self, Kind, Node};
use super::{OwnRules, program, trial};
use crate::words::{self, quote};
use crate::{InputError, League};

/// A predicate's name and its number of arguments.
type Signature<'a> = (&'a str, usize);

/// The predicates that describe a season.
const SEASON: [Signature<'_>; 6] = [("game", 3), ("home", 2), ("away", 2), ("rest", 2), ("break", 2), ("meet", 3)];
/// Those that describe the league.
const LEAGUE: [Signature<'_>; 3] = [("team", 1), ("round", 1), ("name", 2)];
/// clingo's parser would open the file at once. In its place, this is a `#show` that can be recognised.
const DISGUISED_INCLUDE: &str = "#show 0:__include=";

static BUILT_IN: LazyLock<Vec<Node>> =
    LazyLock::new(|| syntax::parse(&program::PARTS.concat()).expect("the built-in programs parse"));

/// Reads the rules in `text`, which messages call `name`.
pub fn read(name: &str, text: &str, league: &League) -> Result<OwnRules, InputError> {
    let complaint = |message: String| InputError::new(complaint(name, text, &message));
    let statements = syntax::parse(&text.replace("#include", DISGUISED_INCLUDE)).map_err(complaint)?;
    let checker = Checker::new(&statements, league);
    for statement in &statements {
        checker.check(statement).map_err(|(line, fault)| InputError::new(format!("{name}, line {line}: {fault}")))?;
    }
    let is_rewritten = statements.iter().any(|statement| as_constraint(statement).is_some());
    let rewritten =
        || statements.iter().map(|rule| as_constraint(rule).unwrap_or_else(|| rule.text.clone()) + "\n").collect();
    Ok(OwnRules {
        name: name.to_owned(),
        program: if is_rewritten { rewritten() } else { text.to_owned() },
        trial: trial::prepare(&statements, &reading_season(&statements)).into(),
    })
}

/// One of clingo's messages, which begins with a place such as `<string>:3:8-9:`, in our form.
pub fn complaint(name: &str, text: &str, message: &str) -> String {
    let place = message
        .split_once(": ")
        .and_then(|(place, cause)| Some((place.split(':').nth(1)?.parse::<usize>().ok()?, cause)));
    let Some((line, cause)) = place else { return format!("{name}: clingo cannot read it") };
    // A missing full stop is noticed only on the line after the last.
    let line = line.clamp(1, text.lines().count().max(1));
    let cause = match text.lines().nth(line - 1).unwrap_or_default().contains(['“', '”', '„', '‘', '’'])
        && cause.contains("lexer")
    {
        true => "write names between straight quotes, \"like this\"".to_owned(),
        false => words::tidy(&cause.trim_start_matches("error: ").replace('\u{fffd}', "?")),
    };
    format!("{name}, line {line}: {}", cause.chars().take(200).collect::<String>())
}

/// A rule that concludes something about the season, such as `away(1,1).`, demands it. As it stands, it would
/// change the season that is being checked.
pub fn as_constraint(statement: &Node) -> Option<String> {
    let [head, body @ ..] = &statement.children[..] else { return None };
    let is_demand = statement.kind == Kind::Rule
        && is_plain_atom(head)
        && atoms(head).any(|atom| SEASON.contains(&atom.signature()));
    is_demand.then(|| {
        format!(":- {}not {}.", body.iter().map(|literal| literal.text.clone() + "; ").collect::<String>(), head.text)
    })
}

fn is_plain_atom(head: &Node) -> bool {
    head.kind == Kind::Literal && head.children[0].kind == Kind::Atom && head.children[0].text == head.text
}

/// One alternative of an atom, which has several if it is a pool.
#[derive(Clone, Copy)]
struct Atom<'a> {
    line: usize,
    /// With its sign, if it is classically negated.
    name: &'a str,
    arguments: &'a [Node],
}

impl<'a> Atom<'a> {
    fn signature(self) -> Signature<'a> {
        (self.name, self.arguments.len())
    }
}

fn atoms(node: &Node) -> impl Iterator<Item = Atom<'_>> {
    fn alternatives<'a>(term: &'a Node, is_negated: bool, atom: &'a Node) -> Vec<Atom<'a>> {
        match term.kind {
            Kind::Function if !is_negated => {
                vec![Atom { line: term.line, name: &term.name, arguments: &term.children }]
            }
            Kind::Function => {
                let name = atom.text.find(&term.name).map_or(&atom.text[..], |at| &atom.text[..at + term.name.len()]);
                vec![Atom { line: term.line, name, arguments: &term.children }]
            }
            Kind::Pool => term.children.iter().flat_map(|child| alternatives(child, is_negated, atom)).collect(),
            _ => term.children.iter().flat_map(|child| alternatives(child, true, atom)).collect(),
        }
    }
    node.all().filter(|node| node.kind == Kind::Atom).flat_map(|atom| alternatives(&atom.children[0], false, atom))
}

/// The atoms that `statement` can make true.
fn heads(statement: &Node) -> Vec<Atom<'_>> {
    let Some(head) = statement.children.first().filter(|_| matches!(statement.kind, Kind::Rule | Kind::External))
    else {
        return Vec::new();
    };
    // Of an element, only the first literal is concluded. The others are its condition.
    let elements = head.all().filter(|node| node.kind == Kind::Element).filter_map(|element| element.children.first());
    let concluded = elements.chain([head]).filter(|node| node.kind == Kind::Atom || is_plain_atom(node));
    concluded.flat_map(atoms).collect()
}

/// A line, and what is wrong there.
type Fault = (usize, String);

struct Checker<'a> {
    league: &'a League,
    /// The predicates that can be true, or that `#defined` vouches for.
    defined: HashSet<Signature<'a>>,
    constants: HashSet<&'a str>,
    built_in: HashSet<Signature<'static>>,
}

impl<'a> Checker<'a> {
    fn new(statements: &'a [Node], league: &'a League) -> Self {
        let of_kind = |kind| statements.iter().filter(move |statement| statement.kind == kind);
        let vouched = of_kind(Kind::Defined).filter_map(|defined| {
            let (name, arity) = defined.text.strip_prefix("#defined ")?.strip_suffix('.')?.split_once('/')?;
            Some((name, arity.parse().ok()?))
        });
        let concluded = statements.iter().flat_map(heads).map(Atom::signature);
        Self {
            league,
            defined: concluded.chain(vouched).chain(SEASON).chain(LEAGUE).collect(),
            constants: of_kind(Kind::Constant).map(|constant| constant.name.as_str()).collect(),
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
            self.undefined(atom)
                .or_else(|| self.void_argument(atom))
                .map_or(Ok(()), |fault| Err((atom.line, fault)))?;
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
                if node.text.starts_with('"') && self.league.teams().all(|team| program::string(team) != node.text) =>
            {
                let text = node.text.trim_matches('"');
                Some(format!(
                    "{} is not a team of this league{}",
                    quote(text),
                    words::suggestion(text, self.league.teams())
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

    /// A plain argument of a built-in atom that no team or round can match.
    fn void_argument(&self, Atom { name, arguments, .. }: Atom<'_>) -> Option<String> {
        SEASON.iter().chain(&LEAGUE).find(|&&known| known == (name, arguments.len()))?;
        let number = |place: usize| arguments[place].text.parse::<i64>().ok();
        let numbered = if name == "name" { 1 } else { arguments.len() };
        for (place, argument) in arguments.iter().enumerate().take(numbered) {
            let is_round = place + 1 == arguments.len() && name != "team";
            let (what, most) =
                if is_round { ("round", self.league.rounds()) } else { ("team", self.league.teams.len()) };
            let is_symbol = argument.kind == Kind::Symbol && !self.constants.contains(argument.text.as_str());
            if number(place).map_or(is_symbol, |number| !(1..=most as i64).contains(&number)) {
                let hint = if is_round { "" } else { "; find a team by `name(T,\"Its name\")`" };
                return Some(format!(
                    "argument {} of `{name}` is a {what}, which is a number from 1 to {most}{hint}",
                    place + 1
                ));
            }
        }
        match (name, number(0)?, number(1.min(numbered - 1))?) {
            ("meet", first, second) if first >= second => {
                Some("`meet` takes the team of the lower number first".to_owned())
            }
            ("game", home, away) if home == away => Some("no team plays itself".to_owned()),
            _ => None,
        }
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
