//! TOML as text with its lines. Numbers keep their spelling, since `11.630` is not `11.63` here.

use std::ops::RangeInclusive;

use common::tables::Cell;
use common::words::{list, quote, setting_key, suggestion, tidy};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::numbers;
use crate::InputError;

const VERSION: &str = "1";

/// Keys and their values: a table of a TOML file, or a row of a sheet.
#[derive(Default)]
pub struct Section {
    pub line: usize,
    pub fields: Vec<(String, Cell)>,
}

/// The keys at the top of `text`, and the tables of its list `items`.
pub fn read(
    text: &str,
    items: &str,
    top_keys: &[&str],
    item_keys: &[&str],
) -> Result<(Section, Vec<Section>), InputError> {
    common::check_table_count(text)?;
    let ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |offset: usize| 1 + ends.partition_point(|&end| end < offset);
    let document = DeTable::parse(text).map_err(|error| {
        let line = line_of(error.span().map_or(0, |span| span.start));
        let has_comma = text
            .lines()
            .nth(line - 1)
            .is_some_and(|line| line.as_bytes().windows(2).any(|pair| pair[0] == b',' && pair[1].is_ascii_digit()));
        let hint = if has_comma { "; a number with a comma in it needs quotes" } else { "" };
        InputError::new(format!("this is not TOML: {}{hint}", error.message())).on_line(line)
    })?;
    let add = |section: &mut Section, key: &str, value: &Spanned<DeValue<'_>>, known: &[&str]| {
        let (key, line) = (setting_key(key), line_of(value.span().start));
        if !known.contains(&key.as_str()) {
            let hint = suggestion(&key, known.iter().copied().chain([items]));
            return Err(InputError::new(format!(
                "there is no key {}{hint} Here they are {}",
                quote(&key),
                list(known, "and")
            ))
            .on_line(line));
        }
        if section.fields.iter().any(|(earlier, _)| *earlier == key) {
            return Err(InputError::new(format!("`{key}` is given twice")).on_line(line));
        }
        let values = value
            .get_ref()
            .as_array()
            .filter(|_| key == "alias")
            .map_or(std::slice::from_ref(value), |array| &array[..]);
        for value in values {
            let given = match value.get_ref() {
                DeValue::String(string) => string,
                DeValue::Array(_) | DeValue::Table(_) => {
                    return Err(InputError::new(format!("`{key}` takes one value")).on_line(line));
                }
                _ => &text[value.span()],
            };
            section.fields.push((key.clone(), Cell { text: tidy(given), line }));
        }
        Ok(())
    };
    let (mut top, mut sections) = (Section { line: 1, fields: Vec::new() }, Vec::new());
    if let Some(version) =
        document.get_ref().get("version").filter(|version| text[version.span()].trim_matches('"') != VERSION)
    {
        return Err(InputError::new(format!("this release reads version {VERSION} of this format"))
            .on_line(line_of(version.span().start)));
    }
    for (key, value) in document.get_ref() {
        if setting_key(key.get_ref()) != items {
            add(&mut top, key.get_ref(), value, top_keys)?;
            continue;
        }
        for item in value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..]) {
            let mut section = Section { line: line_of(item.span().start), fields: Vec::new() };
            let table = item.get_ref().as_table();
            let table = table.ok_or_else(|| {
                InputError::new(format!("write each {items} as a table under [[{items}]]")).on_line(section.line)
            })?;
            table.iter().try_for_each(|(key, value)| add(&mut section, key.get_ref(), value, item_keys))?;
            sections.push(section);
        }
    }
    Ok((top, sections))
}

impl Section {
    /// The values of `key` that are not empty.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &Cell> {
        self.fields.iter().filter(move |(name, cell)| name == key && !cell.text.is_empty()).map(|(_, cell)| cell)
    }

    /// Empty if there is no such key.
    pub fn text(&self, key: &str) -> &str {
        self.all(key).next().map_or("", |cell| &cell.text)
    }

    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.all(key).next().map(|cell| parse(&cell.text).map_err(|error| error.on_line(cell.line))).transpose()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, InputError> {
        self.parsed(key, |text| {
            // No percentage or cap has thousands, so there a dot can only be a decimal point.
            if text.contains(['.', ',']) && *range.end() < u32::MAX {
                return Err(InputError::new(format!("`{key}` is a whole number, without a fraction or separators")));
            }
            let number =
                u32::try_from(numbers::whole(text, &format!("`{key}`"))?).ok().filter(|number| range.contains(number));
            number.ok_or_else(|| InputError::new(format!("`{key}` runs from {} to {}", range.start(), range.end())))
        })
    }
}
