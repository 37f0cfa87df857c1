//! Helpers for walking the `toml` crate's [`DeTable`], with line numbers for errors.
//!
//! The readers use the syntax tree instead of serde for two reasons. Keys may be written in any case, and a number
//! must keep its spelling: here `11.630` means 11,630, which a float could not tell from `11.63`.

use common::tables::Cell;
use common::words::{list, quote, setting_key, suggestion, tidy};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::InputError;

const VERSION: &str = "1";

/// A parsed file that has settings at the top and one array of tables.
pub struct Document<'a> {
    text: &'a str,
    /// The byte offset of each line feed.
    line_ends: Vec<usize>,
    root: DeTable<'a>,
    /// The key of the array of tables, such as `card`.
    array_key: &'static str,
}

/// A key, in its standard spelling, and its value.
pub struct Entry<'a> {
    pub key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

/// One table of the array.
pub struct Item<'a> {
    pub line: usize,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Document<'a> {
    /// Parses `text`, and refuses any version of the format but ours.
    pub fn parse(text: &'a str, array_key: &'static str) -> Result<Self, InputError> {
        common::check_table_count(text)?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut document = Self { text, line_ends, root: DeTable::new(), array_key };
        document.root = DeTable::parse(text).map_err(|error| document.syntax_error(&error))?.into_inner();
        if let Some(version) = document.root.get("version")
            && text[version.span()].trim_matches('"') != VERSION
        {
            let message = format!("this release reads version {VERSION} of this format");
            return Err(InputError::unsupported_version(message).on_line(document.line_of(version)));
        }
        Ok(document)
    }

    /// The entries at the top of the file, whose keys must be among `known`.
    pub fn settings(&self, known: &[&'static str]) -> Result<Vec<Entry<'_>>, InputError> {
        let mut entries = Vec::new();
        for (key, value) in self.root.iter().filter(|(key, _)| setting_key(key.get_ref()) != self.array_key) {
            entries.push(self.entry(key.get_ref(), value, known, &entries)?);
        }
        Ok(entries)
    }

    /// The tables of the array, whose keys must be among `known`.
    pub fn items(&self, known: &[&'static str]) -> Result<Vec<Item<'_>>, InputError> {
        let arrays = self.root.iter().filter(|(key, _)| setting_key(key.get_ref()) == self.array_key);
        let mut items = Vec::new();
        for item in arrays.flat_map(|(_, array)| elements(array)) {
            let line = self.line_of(item);
            let Some(table) = item.get_ref().as_table() else {
                let message = format!("write each {0} as a table under [[{0}]]", self.array_key);
                return Err(InputError::new(message).on_line(line));
            };
            let mut entries = Vec::new();
            for (key, value) in table {
                entries.push(self.entry(key.get_ref(), value, known, &entries)?);
            }
            items.push(Item { line, entries });
        }
        Ok(items)
    }

    /// The value of `entry` as it is spelt, or `None` for an empty string, which counts as leaving the key out.
    pub fn scalar(&self, entry: &Entry<'_>) -> Result<Option<Cell>, InputError> {
        let text = match entry.value.get_ref() {
            DeValue::String(string) => tidy(string),
            DeValue::Array(_) | DeValue::Table(_) => {
                return Err(
                    InputError::new(format!("`{}` takes one value", entry.key)).on_line(self.line_of(entry.value))
                );
            }
            _ => tidy(&self.text[entry.value.span()]),
        };
        Ok((!text.is_empty()).then(|| Cell { text, line: self.line_of(entry.value) }))
    }

    /// The values of an entry that takes either one value or an array of them.
    pub fn scalars(&self, entry: &Entry<'_>) -> Result<Vec<Cell>, InputError> {
        let mut cells = Vec::new();
        for value in elements(entry.value) {
            cells.extend(self.scalar(&Entry { key: entry.key, value })?);
        }
        Ok(cells)
    }

    /// Checks that `key` is known, and that no `earlier` entry is another spelling of it.
    fn entry<'v>(
        &self,
        key: &str,
        value: &'v Spanned<DeValue<'v>>,
        known: &[&'static str],
        earlier: &[Entry<'_>],
    ) -> Result<Entry<'v>, InputError> {
        let given = setting_key(key);
        let Some(&key) = known.iter().find(|&&key| key == given) else {
            let hint = suggestion(&given, known.iter().copied().chain([self.array_key]));
            let message = format!("there is no key {}{hint} Here they are {}", quote(&given), list(known, "and"));
            return Err(InputError::unknown_name(message).on_line(self.line_of(value)));
        };
        if earlier.iter().any(|entry| entry.key == key) {
            return Err(InputError::new(format!("`{key}` is given twice")).on_line(self.line_of(value)));
        }
        Ok(Entry { key, value })
    }

    fn syntax_error(&self, error: &toml::de::Error) -> InputError {
        let line = self.line_at(error.span().map_or(0, |span| span.start));
        let bytes = self.text.lines().nth(line - 1).unwrap_or_default().as_bytes();
        let has_comma_in_number = bytes.windows(2).any(|pair| pair[0] == b',' && pair[1].is_ascii_digit());
        let hint = if has_comma_in_number { "; a number with a comma in it needs quotes" } else { "" };
        InputError::new(format!("this is not TOML: {}{hint}", error.message())).on_line(line)
    }

    fn line_of(&self, value: &Spanned<DeValue<'_>>) -> usize {
        self.line_at(value.span().start)
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }
}

/// The elements of an array. Any other value counts as an array of one.
fn elements<'v, 'a>(value: &'v Spanned<DeValue<'a>>) -> &'v [Spanned<DeValue<'a>>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..])
}
