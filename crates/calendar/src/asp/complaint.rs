//! clingo's messages about the user's own rules, in our form.

use crate::words;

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
