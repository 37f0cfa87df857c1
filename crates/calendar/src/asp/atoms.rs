//! The atoms of a parsed rule.

use super::syntax::{Kind, Node};

/// A predicate's name and its number of arguments.
pub type Signature<'a> = (&'a str, usize);

/// The predicates that describe a season.
pub const SEASON: [Signature<'_>; 6] = [("game", 3), ("home", 2), ("away", 2), ("rest", 2), ("break", 2), ("meet", 3)];
/// Those that describe the league.
pub const LEAGUE: [Signature<'_>; 3] = [("team", 1), ("round", 1), ("name", 2)];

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

pub fn is_plain_atom(head: &Node) -> bool {
    head.kind == Kind::Literal && head.children[0].kind == Kind::Atom && head.children[0].text == head.text
}

/// One alternative of an atom, which has several if it is a pool.
#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub line: usize,
    /// With its sign, if it is classically negated.
    pub name: &'a str,
    pub arguments: &'a [Node],
}

impl<'a> Atom<'a> {
    pub fn signature(self) -> Signature<'a> {
        (self.name, self.arguments.len())
    }
}

pub fn atoms(node: &Node) -> impl Iterator<Item = Atom<'_>> {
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
pub fn heads(statement: &Node) -> Vec<Atom<'_>> {
    let Some(head) = statement.children.first().filter(|_| matches!(statement.kind, Kind::Rule | Kind::External))
    else {
        return Vec::new();
    };
    // Of an element, only the first literal is concluded. The others are its condition.
    let elements = head.all().filter(|node| node.kind == Kind::Element).filter_map(|element| element.children.first());
    let concluded = elements.chain([head]).filter(|node| node.kind == Kind::Atom || is_plain_atom(node));
    concluded.flat_map(atoms).collect()
}
