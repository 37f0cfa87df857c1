//! Names and numbers in sentences.

pub use common::words::{key, list, quote, setting_key, suggestion, tidy};

use crate::rules::{League, Range, Set};

/// What two spellings of one place have in common: all but their case, spaces and punctuation.
pub fn place_key(name: &str) -> String {
    let lowered = key(name).replace('&', "and");
    let mut joined = String::new();
    for part in lowered.split(|sign: char| {
        sign.is_whitespace() || (sign.is_ascii_punctuation() && sign != '+') || "–—‘“”".contains(sign)
    }) {
        // Pitch 1-2 is not pitch 12.
        let is_between_numbers = joined.ends_with(char::is_numeric) && part.starts_with(char::is_numeric);
        joined.extend([if is_between_numbers { " " } else { "" }, part]);
    }
    joined
}

pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "at most 2 games", "no games", "2 to 3 games".
pub fn ranged(Range { least, most }: Range, noun: &str) -> String {
    match (least, most) {
        (_, 0) => format!("no {noun}s"),
        (0, _) => format!("at most {}", counted(most, noun)),
        (_, Range::UNBOUNDED) => format!("at least {}", counted(least, noun)),
        _ if least == most => format!("exactly {}", counted(most, noun)),
        _ => format!("{least} to {most} {noun}s"),
    }
}

pub fn teams(league: &League, teams: Set) -> String {
    list(teams.iter().map(|team| &league.teams[team].name), "and")
}

/// The subject of a sentence about each of `members`, in the singular.
pub fn each(league: &League, members: Set) -> String {
    match members.len() {
        0 => "No team".to_owned(),
        1 => teams(league, members),
        _ if members == league.everyone() => "Each team".to_owned(),
        _ => format!("Each of {}", teams(league, members)),
    }
}

/// "round 3", "rounds 1, 2 and 5 to 9", "the season".
pub fn rounds(league: &League, rounds: Set, conjunction: &str) -> String {
    if rounds == league.all_rounds() {
        return "the season".to_owned();
    }
    if rounds.is_empty() {
        return "no round".to_owned();
    }
    let numbers: Vec<usize> = rounds.iter().map(|round| round + 1).collect();
    let spans = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|span| match span {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => span.iter().map(usize::to_string).collect(),
    });
    format!("round{} {}", if numbers.len() == 1 { "" } else { "s" }, list(spans, conjunction))
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut signs = text.chars();
    signs.next().into_iter().flat_map(char::to_uppercase).chain(signs).collect()
}
