//! Names as keys, and in messages.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

/// `text` with its accents composed, its spaces single, and nothing invisible in it.
pub fn tidy(text: &str) -> String {
    // Most text is tidy already, and normalising it would take half the time that reading a schedule does.
    if text.as_bytes().split(|&byte| byte == b' ').all(|word| !word.is_empty() && word.iter().all(u8::is_ascii_graphic))
        || text.is_empty()
    {
        return text.to_owned();
    }
    let is_invisible = |character: char| {
        (character.is_control() && !character.is_whitespace())
            || matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fffe}' | '\u{ffff}')
    };
    text.nfc()
        .filter(|&character| !is_invisible(character))
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// What two spellings of one name have in common.
pub fn key(name: &str) -> String {
    let mut name = tidy(name);
    if name.is_ascii() {
        name.make_ascii_lowercase();
        return name;
    }
    name.nfkc().collect::<String>().to_lowercase().replace('’', "'")
}

/// The same for the name of a setting or a column.
pub fn setting_key(name: &str) -> String {
    key(name).replace([' ', '-'], "_")
}

/// The beginning of `text`, short enough and safe enough for a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    let printable =
        text.chars().take(MAX_CHARACTERS).map(|character| if character.is_control() { ' ' } else { character });
    printable.chain(text.chars().nth(MAX_CHARACTERS).map(|_| '…')).collect()
}

/// The same between backticks.
pub fn quote(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

/// "; did you mean `x`?", for the one of `known` that is most like `given`.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = key(given).chars().take(200).collect();
    // A part of a name, such as a surname, or a single slip, is nearer than any other likeness.
    let is_part = |name: &str| given.chars().count() >= 3 && name.contains(&given);
    let likeness = |name: &'a str| {
        let key = key(name);
        let is_near = is_part(&key) || strsim::damerau_levenshtein(&given, &key) == 1;
        (strsim::jaro_winkler(&given, &key) + f64::from(u8::from(is_near)), name)
    };
    let nearest = known.into_iter().map(likeness).min_by(|a, b| b.0.total_cmp(&a.0));
    nearest.map_or(String::new(), |(_, name)| format!("; did you mean `{name}`?"))
}

/// Whether `given` is `word` with one slip of the keys, or two in a long word.
pub fn is_slip(given: &str, word: &str) -> bool {
    strsim::osa_distance(given, word) <= 1 + word.len() / 8
}

/// "a", "a and b", "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The lines of `text` that are not blank, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}

/// The place of the byte at `offset`, with both numbers counted from 1.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

/// Reads a number of seconds from 0.
pub fn seconds(text: &str) -> Option<Duration> {
    /// A longer time counts as this, so that sums of times and clocks cannot overflow.
    const MAX_SECONDS: f64 = 1e9;
    let seconds = text.trim().parse::<f64>().ok().filter(|&seconds| seconds >= 0.0)?;
    Some(Duration::from_secs_f64(seconds.min(MAX_SECONDS)))
}
