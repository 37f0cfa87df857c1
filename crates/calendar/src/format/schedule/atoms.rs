//! A schedule as clingo prints it: atoms such as `game(1,2,3)`, for a host, a guest and a round.
//!
//! Students name their own predicates and order their arguments as they like. The host is taken to come before the guest,
//! and the round is the argument that does not range over the teams.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::named::Named;
use super::row::{Field, Row};
use crate::order::OrderByKey;
use crate::value::Value;
use crate::{InputError, League, words};

/// The predicate of our own programs, whose round comes last.
const OURS: &str = "game";

struct Atom<'a> {
    line: usize,
    arguments: [&'a str; 3],
}

/// Whether `text` is clingo's output, or facts for it.
pub fn is_atoms(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('%')).unwrap_or_default();
    let name = first.split('(').next().unwrap_or_default();
    let is_atom = first.contains('(') && is_identifier(name) && first.trim_end_matches('.').ends_with(')');
    is_atom
        || ["clingo version", "pyclingo version", "Answer:", "Solving..."].iter().any(|start| first.starts_with(start))
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

pub fn read(text: &str) -> Result<Named, InputError> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    // Of several answers, the last is the best.
    let answer = lines.iter().rposition(|(_, line)| line.trim_start().starts_with("Answer:")).map_or(0, |at| at + 1);
    let mut predicates: BTreeMap<&str, Vec<Atom<'_>>> = BTreeMap::new();
    for &(line, text) in lines[answer..].iter().filter(|(_, text)| !text.trim_start().starts_with('%')) {
        for (name, arguments) in atoms_in(text).map_err(|message| InputError::at(Some(line), message))? {
            if let Ok(arguments) = arguments.try_into() {
                predicates.entry(name).or_default().push(Atom { line, arguments });
            }
        }
    }
    let names: Vec<&str> = predicates.keys().copied().collect();
    let name = match names[..] {
        _ if names.contains(&OURS) => OURS,
        [only] => only,
        [] => return Err(InputError::new("it has no atoms of three arguments, such as `game(Host,Guest,Round)`")),
        _ => {
            let names = words::list(names.iter().map(|name| words::quote(name)), "and");
            return Err(InputError::invalid(format!(
                "{names} could each be the games; #show only that one, or call it `game`"
            )));
        }
    };
    let atoms = &predicates[name];
    let round = round_place(name, atoms)?;
    let row = |(number, atom): (usize, &Atom<'_>)| {
        let mut row = Row::numbered(number);
        let teams = (0..3).filter(|&place| place != round);
        for (field, place) in [Field::Home, Field::Away].into_iter().zip(teams).chain([(Field::Round, round)]) {
            row[field] = Value::new(atom.arguments[place].trim_matches('"'), Some(atom.line));
        }
        row
    };
    let mut rows: Vec<Row> = (1..).zip(atoms).map(row).collect();
    rows.order_by_key(Row::round_number);
    let mut named = Named::default();
    if name != OURS || round != 2 {
        let mut order = vec!["Host", "Guest"];
        order.insert(round, "Round");
        named.notices.push(format!("the games are read as `{name}({})`", order.join(",")));
    }
    named.with_rows(rows)
}

/// Each atom of a line that has arguments, with its name.
fn atoms_in(line: &str) -> Result<Vec<(&str, Vec<&str>)>, &'static str> {
    let mut atoms = Vec::new();
    let mut arguments = Vec::new();
    let mut name = "";
    let mut start = 0;
    let mut depth = 0_usize;
    let mut is_quoted = false;
    for (at, character) in line.char_indices() {
        match (character, depth) {
            ('"', _) => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ('%', 0) => break,
            ('(', 0) => {
                name = line[start..at].rsplit(|it: char| it.is_whitespace() || it == '.').next().unwrap_or_default();
                start = at + 1;
                depth = 1;
            }
            ('(', _) => depth += 1,
            (',' | ')', 1) => {
                arguments.push(line[start..at].trim());
                start = at + 1;
                if character == ')' {
                    depth = 0;
                    atoms.extend(Some((name, std::mem::take(&mut arguments))).filter(|_| is_identifier(name)));
                }
            }
            (')', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    if depth > 0 { Err("an atom is cut short on this line") } else { Ok(atoms) }
}

/// The place of the round among the arguments.
fn round_place(name: &str, atoms: &[Atom<'_>]) -> Result<usize, InputError> {
    let values = |place: usize| atoms.iter().map(|atom| atom.arguments[place]).collect::<BTreeSet<_>>();
    let is_numeric = |place: usize| values(place).iter().all(|value| value.parse::<u32>().is_ok());
    // No team plays itself, whereas a team's number is often that of its round.
    let could_be = |&round: &usize| {
        let [host, guest] = [(round + 1) % 3, (round + 2) % 3];
        is_numeric(round)
            && is_numeric(host) == is_numeric(guest)
            && (!is_numeric(host) || atoms.iter().all(|atom| atom.arguments[host] != atom.arguments[guest]))
    };
    match (0..3).filter(could_be).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        _ if name == OURS => Ok(2),
        _ => Err(InputError::invalid(format!(
            "it is not clear which argument of {} is the round; write the games as `game(Host,Guest,Round)`",
            words::quote(name)
        ))),
    }
}

/// The same games with the teams named as `league` names them. An atom has a team's number from 1, or its name without
/// capitals and spaces.
pub fn with_teams_of(league: &League, named: &Named) -> Named {
    let bare =
        |name: &str| words::key(name).chars().filter(|character| character.is_alphanumeric()).collect::<String>();
    let mut teams: HashMap<String, &str> =
        (1..).zip(league.teams()).map(|(number, team)| (number.to_string(), team)).collect();
    teams.extend(league.teams().map(|team| (bare(team), team)));
    let mut named = named.clone();
    for row in &mut named.rows {
        for side in [Field::Home, Field::Away] {
            if let Some(&team) = teams.get(&bare(&row[side].text)).filter(|_| league.find_team(&row[side]).is_err()) {
                team.clone_into(&mut row[side].text);
            }
        }
    }
    named
}
