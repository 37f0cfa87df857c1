//! What can be wrong with an input.

use std::fmt;

/// A fault in a word, a list or a file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    message: String,
}

impl InputError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        self.message.fmt(f)
    }
}

impl std::error::Error for InputError {}

/// `text` between backticks, cut short if it is long.
pub fn quote(text: &str) -> String {
    format!("`{}{}`", text.chars().take(40).collect::<String>(), if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// "; did you mean `x`?", for the one of `known` that is most like `given`.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = given.chars().take(40).collect();
    let nearest = known.into_iter().min_by_key(|name| strsim::osa_distance(&given, name));
    nearest.map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}

/// The lines of `text` with their numbers, whatever ends them.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}
