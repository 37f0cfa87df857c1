//! Names and numbers in sentences, and names as keys.

use unicode_normalization::UnicodeNormalization;

use crate::rules::{League, Range, Set};

/// `text` with its accents composed, its spaces single, and nothing invisible in it.
pub fn tidy(text: &str) -> String {
    let is_invisible = |sign: char| {
        (sign.is_control() && !sign.is_whitespace())
            || matches!(sign, '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    text.nfc().filter(|&sign| !is_invisible(sign)).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two spellings of one name have in common.
pub fn key(name: &str) -> String {
    tidy(name).nfkc().collect::<String>().to_lowercase().replace('’', "'")
}

/// The same for the name of a setting or a column.
pub fn setting_key(name: &str) -> String {
    key(name).replace([' ', '-'], "_")
}

/// `text` between backticks, cut short if it is long.
pub fn quote(text: &str) -> String {
    format!("`{}{}`", text.chars().take(60).collect::<String>(), if text.chars().nth(60).is_some() { "…" } else { "" })
}

/// "; did you mean `x`?", for the one of `known` that is most like `given`.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = key(given).chars().take(200).collect();
    let likeness = |name: &'a str| (strsim::jaro_winkler(&given, &key(name)), name);
    let nearest = known.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(String::new(), |(_, name)| format!("; did you mean `{name}`?"))
}

/// "a", "a and b", "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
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
