//! The league file. `toml` parses it, and this keeps each value with its line.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::section::{Field, Section};
use crate::value::Value;
use crate::words::{self, quote};
use crate::{Draft, InputError};

/// Finds the line of a byte.
struct Lines(Vec<usize>);

impl Lines {
    fn of(&self, offset: usize) -> Option<usize> {
        Some(1 + self.0.partition_point(|&end| end < offset))
    }

    fn error<T>(&self, at: &Spanned<T>, message: String) -> InputError {
        InputError::at(self.of(at.span().start), message)
    }

    fn field(&self, key: &str, value: &Spanned<DeValue<'_>>) -> Result<Field, InputError> {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..]);
        let read = |item: &Spanned<DeValue<'_>>| {
            let text = match item.get_ref() {
                DeValue::String(text) => text.to_string(),
                DeValue::Integer(number) => number.to_string(),
                DeValue::Float(number) => number.to_string(),
                DeValue::Boolean(flag) => flag.to_string(),
                DeValue::Datetime(moment) => moment.to_string(),
                DeValue::Array(_) | DeValue::Table(_) => {
                    return Err(self.error(item, format!("{} takes a value or a plain list", quote(key))));
                }
            };
            Ok(Value::new(&text, self.of(item.span().start)))
        };
        Ok(Field {
            key: words::setting_key(key),
            line: self.of(value.span().start),
            values: items.iter().map(read).collect::<Result<_, _>>()?,
        })
    }

    fn section(&self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<Section, InputError> {
        let header =
            if ["format", "dates", "points"].contains(&name) { format!("[{name}]") } else { format!("[[{name}]]") };
        let table = value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.error(value, format!("write `{name}` as a table under {header}")))?;
        let fields = table.iter().map(|(key, value)| self.field(key.get_ref(), value)).collect::<Result<_, _>>()?;
        Ok(Section { line: self.of(value.span().start), fields })
    }

    fn sections(&self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<Vec<Section>, InputError> {
        let tables = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..]);
        tables.iter().map(|table| self.section(name, table)).collect()
    }
}

impl Draft {
    /// Reads a league file.
    ///
    /// # Errors
    /// If it is not TOML, is of a later version, or has a table that a league file does not.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        common::check_table_count(text)?;
        let lines = Lines(text.match_indices('\n').map(|(end, _)| end).collect());
        let document = DeTable::parse(text).map_err(|error| {
            let line = error.span().and_then(|span| lines.of(span.start));
            let source = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default().trim();
            InputError::at(line, format!("{} is not valid TOML: {}", quote(source), error.message()))
        })?;
        let mut draft = Self::default();
        let entries = || document.get_ref().iter().map(|(key, value)| (words::setting_key(key.get_ref()), value));
        // A later version may have tables that this one would call misspelt.
        for (key, value) in entries().filter(|(key, _)| key == "version") {
            draft.top.fields.push(lines.field(&key, value)?);
            draft.check_version()?;
        }
        for (key, value) in entries().filter(|(key, _)| key != "version") {
            match key.as_str() {
                "format" | "dates" | "points" => {
                    let section = match key.as_str() {
                        "format" => &mut draft.format,
                        "dates" => &mut draft.dates,
                        _ => &mut draft.points,
                    };
                    let read = lines.section(&key, value)?;
                    section.line = read.line;
                    section.fields.extend(read.fields);
                }
                "team" => draft.teams.extend(lines.sections(&key, value)?),
                "ground" => draft.grounds.extend(lines.sections(&key, value)?),
                "division" => draft.divisions.extend(lines.sections(&key, value)?),
                "event" => draft.events.extend(lines.sections(&key, value)?),
                "rule" => draft.rules.extend(lines.sections(&key, value)?),
                "name" | "season" | "asp" => draft.top.fields.push(lines.field(&key, value)?),
                _ => draft.top.fields.push(Field { key, line: lines.of(value.span().start), values: Vec::new() }),
            }
        }
        Ok(draft)
    }
}
