//! Names as keys, and in messages.

use unicode_normalization::UnicodeNormalization;

/// `text` with its accents composed, its spaces single, and nothing invisible in it.
pub fn tidy(text: &str) -> String {
    let is_invisible = |sign: char| {
        (sign.is_control() && !sign.is_whitespace())
            || matches!(sign, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fffe}' | '\u{ffff}')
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

/// The beginning of `text`, short enough and safe enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let printable = text.chars().take(LONGEST).map(|sign| if sign.is_control() { ' ' } else { sign });
    printable.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

/// The same between backticks.
pub fn quote(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

/// "; did you mean `x`?", for the one of `known` that is most like `given`.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = key(given).chars().take(200).collect();
    // A part of a name, such as a surname, is nearer than any slip.
    let is_part = |name: &str| given.chars().count() >= 3 && name.contains(&given);
    let likeness =
        |name: &'a str| (strsim::jaro_winkler(&given, &key(name)) + f64::from(u8::from(is_part(&key(name)))), name);
    let nearest = known.into_iter().map(likeness).min_by(|a, b| b.0.total_cmp(&a.0));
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

/// The lines of `text` that are not blank, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
