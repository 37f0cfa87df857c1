//! The entries of a word list, in the forms in which lists are published.

mod entry;
mod json;
mod table;

use common::InputError;
use common::words::numbered_lines;

pub use entry::{Columns, Entries, Entry};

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
