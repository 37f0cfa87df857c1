//! The entries of a word list, in the forms in which lists are published.

mod entry;
mod json;
mod table;

use common::InputError;
use common::words::{key, numbered_lines, quote};

pub use entry::{Columns, Entries, Entry};
pub use table::NO_COUNTS;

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
        return Ok(Entries { is_dictionary: true, ..table::without_columns(lines.map(stem).collect(), columns) });
    }
    if let Some(rows) = table::split(text)? {
        return table::read(rows, columns);
    }
    // A spreadsheet's one column may have a title, quotes, or empty columns beside it.
    let cells = lines
        .map(|(number, line)| entry(number, line.trim_matches(|it: char| ",;\"".contains(it) || it.is_whitespace())));
    Ok(one_column(cells.collect(), columns))
}

/// A list of one word a line, without its heading if it has one.
fn one_column(mut entries: Vec<Entry>, columns: &Columns) -> Entries {
    let [Entry { text: first, .. }, Entry { text: second, .. }, ..] = &entries[..] else {
        return table::without_columns(entries, columns);
    };
    if columns.words.as_ref().is_some_and(|name| key(name) == key(first)) {
        return table::without_columns(entries.split_off(1), &Columns { words: None, ..columns.clone() });
    }
    // A title such as `words` may be a word of the list too. It is one if it is in the order and the case of the rest.
    let could_be_word = first.len() == second.chars().count();
    let is_capitalised = |text: &str| text.starts_with(char::is_uppercase);
    let fits_in = could_be_word && key(first) <= key(second) && is_capitalised(first) == is_capitalised(second);
    if !table::is_word_title(first) || fits_in {
        return table::without_columns(entries, columns);
    }
    let notice =
        could_be_word.then(|| format!("left out the heading {}; if it is a word, move it down the list", quote(first)));
    let mut list = table::without_columns(entries.split_off(1), columns);
    list.notices.extend(notice);
    list
}
