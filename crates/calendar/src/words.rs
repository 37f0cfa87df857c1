//! Names and numbers in sentences.

pub use common::words::{is_slip, key, list, quote, setting_key, suggestion, tidy};
use jiff::civil::{Date, Time};

/// A longer list of names is cut short in a sentence.
const MAX_NAMES: usize = 24;
const ABBREVIATIONS: [(&str, &str); 5] =
    [("ave", "avenue"), ("ln", "lane"), ("pk", "park"), ("rd", "road"), ("st", "street")];

/// What two spellings of one place have in common: all but their case, spaces and punctuation, and whether a last word
/// such as "Road" is shortened.
pub fn place_key(name: &str) -> String {
    let lowered = key(name).replace('&', "and");
    let is_separator = |character: char| {
        character.is_whitespace()
            || (character.is_ascii_punctuation() && character != '+')
            || "–—‘“”".contains(character)
    };
    let mut parts: Vec<&str> = lowered.trim_end_matches(is_separator).split(is_separator).collect();
    if let [_, .., last] = &mut parts[..] {
        *last = ABBREVIATIONS.iter().find(|(short, _)| short == last).map_or(*last, |(_, full)| full);
    }
    let mut joined = String::new();
    for part in parts {
        // Pitch 1-2 is not pitch 12.
        let is_between_numbers = joined.ends_with(char::is_numeric) && part.starts_with(char::is_numeric);
        joined.extend([if is_between_numbers { " " } else { "" }, part]);
    }
    joined
}

pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "once", "twice", "3 times".
pub fn times(number: usize) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{number} times"),
    }
}

/// "A, B and C", or the first few and how many more there are.
pub fn names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names: Vec<&str> = names.into_iter().collect();
    let others = format!("{} others", names.len().saturating_sub(MAX_NAMES / 2));
    if names.len() > MAX_NAMES {
        names.truncate(MAX_NAMES / 2);
        names.push(&others);
    }
    list(names, "and")
}

/// "round 3", "rounds 1, 2 and 5 to 9", for `rounds` that rise from 0.
pub fn rounds(rounds: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
    let numbers: Vec<usize> = rounds.into_iter().map(|round| round + 1).collect();
    if numbers.is_empty() {
        return "no round".to_owned();
    }
    let spans = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|span| match span {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => span.iter().map(usize::to_string).collect(),
    });
    format!("round{} {}", if numbers.len() == 1 { "" } else { "s" }, list(spans, conjunction))
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// "15:00".
pub fn clock(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// "on 2027-09-04", or "from 2027-12-20 to 2028-01-02".
pub fn during(first: Date, last: Date) -> String {
    if first == last { format!("on {first}") } else { format!("from {first} to {last}") }
}

/// `sentences` without repeats, in their order.
pub fn distinct(mut sentences: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    sentences.retain(|sentence| seen.insert(sentence.clone()));
    sentences
}

/// FNV-1a. Stored files depend on it, so it must never change.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Whether `text` is what people write for a place, a date or a time that they do not know yet.
pub fn is_unknown(text: &str) -> bool {
    let words = "tba tbc tbd na none unknown notknown pending tobeadvised tobeannounced tobeconfirmed tobedecided";
    let given = place_key(text);
    given.is_empty() || words.split(' ').any(|word| word == given)
}

/// Whether `name` stands for a round without a game, and not for a team.
pub fn is_bye(name: &str) -> bool {
    ["bye", "nogame", "freeweek", "spielfrei"].contains(&place_key(name).trim_matches(char::is_numeric))
}
