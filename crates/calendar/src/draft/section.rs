//! Settings as text with their lines, whether they came from TOML, a table or the command line.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::words::{self, quote};

/// One value, and where it was given.
#[derive(Clone, Debug)]
pub struct Value {
    pub text: String,
    pub line: Option<usize>,
}

impl Value {
    pub fn new(text: &str, line: Option<usize>) -> Self {
        Self { text: words::tidy(text), line }
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::at(self.line, message)
    }

    /// An error that says what this should have been.
    pub fn is_not(&self, expected: &str) -> InputError {
        self.error(format!("{} is not {expected}", quote(&self.text)))
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    pub line: Option<usize>,
    pub values: Vec<Value>,
}

/// A table of the league file, or a row of a team list.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub line: Option<usize>,
    pub fields: Vec<Field>,
}

impl Section {
    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::at(self.line, message)
    }

    pub fn set(&mut self, key: &str, value: Value) {
        self.fields.retain(|field| field.key != key);
        self.fields.push(Field { key: key.to_owned(), line: value.line, values: vec![value] });
    }

    /// Refuses any key but `keys`, since a misspelt one would be a rule silently lost.
    pub fn allow(&self, what: &str, keys: &[&str]) -> Result<(), InputError> {
        match self.fields.iter().find(|field| !keys.contains(&field.key.as_str())) {
            None => Ok(()),
            Some(field) => {
                let (key, hint) = (quote(&field.key), words::suggestion(&field.key, keys.iter().copied()));
                Err(InputError::at(
                    field.line,
                    format!("{key} is not a key of {what}{hint} The keys are: {}", keys.join(", ")),
                ))
            }
        }
    }

    pub fn has(&self, keys: &[&str]) -> bool {
        self.fields.iter().any(|field| keys.contains(&field.key.as_str()))
    }

    /// The values under any of `keys`, which are a setting's singular and plural.
    pub fn list(&self, keys: &[&str]) -> Vec<&Value> {
        self.fields.iter().filter(|field| keys.contains(&field.key.as_str())).flat_map(|field| &field.values).collect()
    }

    /// An empty text counts as absent.
    pub fn one(&self, key: &str) -> Result<Option<&Value>, InputError> {
        match self.list(&[key])[..] {
            [] => Ok(None),
            [value] => Ok(Some(value).filter(|value| !value.text.is_empty())),
            [_, second, ..] => Err(second.error(format!("`{key}` takes one value, not a list"))),
        }
    }

    pub fn required(&self, key: &str, what: &str) -> Result<&Value, InputError> {
        self.one(key)?.ok_or_else(|| self.error(format!("{what} needs `{key}`")))
    }

    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl Fn(&Value) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.one(key)?.map(parse).transpose()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, InputError> {
        self.parsed(key, |value| {
            let number = value.text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                value.is_not(&format!("a whole number from {} to {}, as `{key}` must be", range.start(), range.end()))
            })
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, InputError> {
        self.parsed(key, |value| match value.text.to_lowercase().as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => Err(value.is_not(&format!("true or false, as `{key}` must be"))),
        })
    }

    pub fn weight(&self) -> Result<Option<u32>, InputError> {
        Ok(self.number("weight", 1..=10_000)?.map(|weight| weight as u32))
    }
}
