//! The entries of a word list, in the forms in which lists are published.

mod json;
mod table;

use common::InputError;
use common::words::numbered_lines;

/// One word of a list as it is written, which may turn out to be no word.
pub struct Entry {
    pub line: Option<usize>,
    pub text: String,
    /// How often it is used, or its weight. Either every entry has one, or none has.
    pub count: Option<f64>,
}

#[derive(Default)]
pub struct Entries {
    pub entries: Vec<Entry>,
    /// Whether the form itself shows that it is a dictionary, with words of any length.
    pub is_dictionary: bool,
    pub notices: Vec<String>,
}

/// Where a table or JSON has its words and its counts.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub words: Option<String>,
    pub counts: Option<String>,
    /// Whether the guesses are wanted, of a file that has the answers too.
    pub prefers_guesses: bool,
}

pub fn read(text: &str, columns: &Columns) -> Result<Entries, InputError> {
    let text = text.trim_end();
    // A game's source has its list as `const words = [...];`.
    let assigned = text.lines().next().and_then(|first| first.find('=')).map(|at| text[at + 1..].trim_start());
    let text = assigned.filter(|value| value.starts_with('[')).map_or(text, |value| value.trim_end_matches(';'));
    // A JSON text has a quote in it. A plain list may begin with a heading such as `[words]`.
    if text.trim_start().starts_with(['[', '{']) && text.contains('"') {
        return json::read(text, columns);
    }
    let mut lines = numbered_lines(text).peekable();
    let entry = |line, text: &str| Entry { line: Some(line), text: text.trim().to_owned(), count: None };
    // A Hunspell dictionary begins with its number of entries. Flags follow a word's slash, and other fields a tab.
    if lines.next_if(|(_, line)| line.trim().bytes().all(|byte| byte.is_ascii_digit())).is_some() {
        let stem = |(number, line): (usize, &str)| entry(number, line.split(['/', '\t']).next().unwrap_or_default());
        return Ok(Entries { entries: lines.map(stem).collect(), is_dictionary: true, notices: Vec::new() });
    }
    if let Some(rows) = table::split(text)? {
        return table::read(rows, columns);
    }
    // A spreadsheet's one column may have a title, quotes, or empty columns beside it.
    let cells = lines
        .map(|(number, line)| entry(number, line.trim_matches(|it: char| ",;\"".contains(it) || it.is_whitespace())));
    let mut entries: Vec<Entry> = cells.collect();
    if let [first, second, ..] = &entries[..]
        && table::is_word_title(&first.text)
        && first.text.len() != second.text.chars().count()
    {
        entries.remove(0);
    }
    Ok(Entries { entries, ..Entries::default() })
}
