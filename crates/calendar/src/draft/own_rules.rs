//! The user's own ASP. clingo parses it; this only refuses what clingo would accept and misread.

use crate::rules::OwnRules;
use crate::solve::asp::program;
use crate::words::{self, quote};
use crate::{InputError, League};

/// The predicates that the user's rules may read, with their numbers of arguments.
const VOCABULARY: [(&str, usize); 9] = [
    ("team", 1),
    ("round", 1),
    ("name", 2),
    ("game", 3),
    ("home", 2),
    ("away", 2),
    ("rest", 2),
    ("break", 2),
    ("meet", 3),
];

const REFUSED: [(&str, &str); 8] = [
    (":~", "wishes belong in the league file, where the checker can price them"),
    ("#minimi", "wishes belong in the league file, where the checker can price them"),
    ("#maximi", "wishes belong in the league file, where the checker can price them"),
    ("#include", "put all the rules in one file"),
    ("#script", "scripts are not run"),
    ("#program", "rules in another program part would be ignored"),
    ("#show", "what is shown is fixed"),
    ("\0", "it is not text"),
];

pub fn add(name: &str, program: &str, league: &mut League) -> Result<(), InputError> {
    let built_in: Vec<String> =
        program::PARTS.iter().flat_map(|part| scan(part)).flat_map(|line| predicates(&line.code)).collect();
    for (number, line) in (1..).zip(scan(program)) {
        let error = |message: String| InputError::new(format!("{name}, line {number}: {message}"));
        if let Some((sign, reason)) = REFUSED.iter().find(|(sign, _)| line.code.contains(sign)) {
            return Err(error(format!("`{sign}` cannot be used here: {reason}")));
        }
        let is_reserved = |word: &String| built_in.contains(word) && VOCABULARY.iter().all(|(known, _)| known != word);
        if let Some(word) = predicates(&line.code).into_iter().find(is_reserved) {
            return Err(error(format!("the built-in program uses `{word}` for itself; choose another name")));
        }
        if let Some(text) = line.strings.iter().find(|text| league.teams().all(|team| team != *text)) {
            return Err(error(format!(
                "{} is not a team of this league{}",
                quote(text),
                words::suggestion(text, league.teams())
            )));
        }
    }
    for (number, line) in (1..).zip(scan(program)) {
        if let Some(fault) = void_argument(&line.code, program, league) {
            return Err(InputError::new(format!("{name}, line {number}: {fault}")));
        }
    }
    if let Some(Atom { line, name: atom, arity, .. }) = undefined(&scan(program)) {
        let known: Vec<String> = VOCABULARY.iter().map(|(known, arity)| format!("{known}/{arity}")).collect();
        let hint = words::suggestion(&format!("{atom}/{arity}"), known.iter().map(String::as_str));
        return Err(InputError::new(format!("{name}, line {line}: no rule defines `{atom}/{arity}`{hint}")));
    }
    league.own_rules = Some(OwnRules { name: name.to_owned(), program: program.to_owned() });
    Ok(())
}

/// The first plain argument of a built-in atom that no team or round can match.
fn void_argument(code: &str, program: &str, league: &League) -> Option<String> {
    let is_letter = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    code.match_indices('(').find_map(|(at, _)| {
        let name = code[..at].rsplit(|sign| !is_letter(sign)).next()?;
        let arguments: Vec<_> = code[at + 1..].split_once(')')?.0.split(',').map(str::trim).collect();
        VOCABULARY.contains(&(name, arguments.len())).then_some(())?;
        let numbered = if name == "name" { &arguments[..1] } else { &arguments };
        numbered.iter().enumerate().find_map(|(place, argument)| {
            let is_round = place + 1 == arguments.len() && name != "team";
            let (what, most) = if is_round { ("round", league.rounds()) } else { ("team", league.teams.len()) };
            let is_symbol = argument.starts_with(char::is_lowercase)
                && argument.chars().all(is_letter)
                && !program.contains("#const");
            let is_void = *argument == "\""
                || is_symbol
                || argument.parse().is_ok_and(|number: usize| !(1..=most).contains(&number));
            let hint = if is_round { "" } else { "; find a team by `name(T,\"Its name\")`" };
            is_void.then(|| {
                format!("argument {} of `{name}` is a {what}, which is a number from 1 to {most}{hint}", place + 1)
            })
        })
    })
}

/// A line without its comments. Each string is set apart, and leaves one quote in the code.
#[derive(Default)]
struct Line {
    code: String,
    strings: Vec<String>,
}

fn scan(program: &str) -> Vec<Line> {
    let mut in_block = false;
    let mut scan_line = |text: &str| {
        let (mut line, mut signs) = (Line::default(), text.chars().peekable());
        while let Some(sign) = signs.next() {
            match sign {
                _ if in_block => in_block = !(sign == '*' && signs.next_if_eq(&'%').is_some()),
                '%' if signs.next_if_eq(&'*').is_some() => in_block = true,
                '%' => break,
                '"' => {
                    let next = || {
                        signs
                            .next()
                            .filter(|&sign| sign != '"')
                            .and_then(|sign| if sign == '\\' { signs.next() } else { Some(sign) })
                    };
                    line.strings.push(std::iter::from_fn(next).collect());
                    line.code.push('"');
                }
                _ => line.code.push(sign),
            }
        }
        line
    };
    program.lines().map(&mut scan_line).collect()
}

/// The names in `code` that have arguments, and the built-in atoms that have none.
fn predicates(code: &str) -> Vec<String> {
    let is_letter = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    let words = code.split_inclusive(|sign| !is_letter(sign)).filter_map(|piece| {
        let word = piece.trim_end_matches(|sign| !is_letter(sign));
        ((piece.ends_with('(') && !word.is_empty()) || ["odd", "phased", "venues_given", "ordered"].contains(&word))
            .then(|| word.to_owned())
    });
    words.collect()
}

/// A name with arguments that is not itself an argument.
#[derive(Clone)]
struct Atom {
    line: usize,
    name: String,
    arity: usize,
    is_in_head: bool,
}

/// The first atom that nothing can make true, which would make its rule silently void.
fn undefined(lines: &[Line]) -> Option<Atom> {
    let (mut atoms, mut word) = (Vec::<Atom>::new(), String::new());
    let (mut depth, mut is_in_head, mut is_in_atom, mut is_term) = (0_usize, true, false, false);
    for (line, text) in (1..).zip(lines) {
        let code = text.code.replace("..", "+").replace(":-", "←");
        for sign in code.chars().chain(['\n']) {
            match (sign, depth) {
                ('(', 0) => {
                    is_in_atom = !is_term
                        && word != "not"
                        && word.trim_start_matches('_').starts_with(|first: char| first.is_ascii_lowercase());
                    atoms.extend(is_in_atom.then(|| Atom { line, name: word.clone(), arity: 1, is_in_head }));
                }
                // In a pool, `p(1,2;3,4)`, each part has all the arguments.
                (',' | ';', 1) if is_in_atom => atoms
                    .last_mut()
                    .into_iter()
                    .for_each(|atom| atom.arity = if sign == ',' { atom.arity + 1 } else { 1 }),
                ('←' | '.', 0) => (is_in_head, is_term) = (sign == '.', false),
                ('=' | ',' | ';' | ':' | '{', 0) => is_term = sign == '=',
                _ => {}
            }
            depth = (depth + usize::from(sign == '(')).saturating_sub(usize::from(sign == ')'));
            if sign.is_ascii_alphanumeric() || sign == '_' { word.push(sign) } else { word.clear() }
        }
    }
    let is_defined = |atom: &Atom| {
        VOCABULARY.contains(&(atom.name.as_str(), atom.arity))
            || atoms.iter().any(|head| head.is_in_head && (&head.name, head.arity) == (&atom.name, atom.arity))
    };
    atoms.iter().find(|atom| !is_defined(atom)).cloned()
}
