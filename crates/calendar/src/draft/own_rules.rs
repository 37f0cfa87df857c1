//! The user's own ASP. clingo parses it; this only refuses what clingo would accept and misread.

use crate::rules::OwnRules;
use crate::solve::asp::program;
use crate::words::{self, quote};
use crate::{InputError, League};

/// The predicates that the user's rules may read.
const VOCABULARY: [&str; 9] = ["team", "round", "name", "game", "home", "away", "rest", "break", "meet"];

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
    let built_in: Vec<String> = program::PARTS.iter().flat_map(|part| scan(part)).flat_map(|line| predicates(&line.code)).collect();
    for (number, line) in (1..).zip(scan(program)) {
        let error = |message: String| InputError::new(format!("{name}, line {number}: {message}"));
        if let Some((sign, reason)) = REFUSED.iter().find(|(sign, _)| line.code.contains(sign)) {
            return Err(error(format!("`{sign}` cannot be used here: {reason}")));
        }
        let is_reserved = |word: &String| built_in.contains(word) && !VOCABULARY.contains(&word.as_str());
        if let Some(word) = predicates(&line.code).into_iter().find(is_reserved) {
            return Err(error(format!("the built-in program uses `{word}` for itself; choose another name")));
        }
        if let Some(text) = line.strings.iter().find(|text| league.teams().all(|team| team != *text)) {
            return Err(error(format!("{} is not a team of this league{}", quote(text), words::suggestion(text, league.teams()))));
        }
    }
    league.own_rules = Some(OwnRules { name: name.to_owned(), program: program.to_owned() });
    Ok(())
}

/// A line without its comments, and with its strings set apart.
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
                    let next = || signs.next().filter(|&sign| sign != '"').and_then(|sign| if sign == '\\' { signs.next() } else { Some(sign) });
                    line.strings.push(std::iter::from_fn(next).collect());
                }
                _ => line.code.push(sign),
            }
        }
        line
    };
    program.lines().map(&mut scan_line).collect()
}

/// The names in `code` that have arguments, and the two built-in atoms that have none.
fn predicates(code: &str) -> Vec<String> {
    let is_letter = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    let words = code.split_inclusive(|sign| !is_letter(sign)).filter_map(|piece| {
        let word = piece.trim_end_matches(|sign| !is_letter(sign));
        ((piece.ends_with('(') && !word.is_empty()) || ["odd", "phased"].contains(&word)).then(|| word.to_owned())
    });
    words.collect()
}
