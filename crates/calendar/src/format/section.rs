//! Settings as text with their lines, whether they came from TOML, a table or the command line.

use crate::builder::Origin;
use crate::value::Value;
use crate::words::{self, quote};
use crate::{ErrorKind, InputError};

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

    pub fn origin(&self) -> Origin {
        Origin { line: self.line, keys: self.fields.iter().map(|field| (field.key.clone(), field.line)).collect() }
    }

    pub fn set(&mut self, key: &str, value: Value) {
        self.fields.retain(|field| field.key != key);
        self.fields.push(Field { key: key.to_owned(), line: value.line, values: vec![value] });
    }

    /// Refuses any key but `keys`, since a misspelt one would be a rule silently lost.
    pub fn allow(&self, what: &str, keys: &[&str]) -> Result<(), InputError> {
        let Some(field) = self.fields.iter().find(|field| !keys.contains(&field.key.as_str())) else { return Ok(()) };
        let hint = words::suggestion(&field.key, keys.iter().copied());
        let message = format!("{} is not a key of {what}{hint} The keys are: {}", quote(&field.key), keys.join(", "));
        Err(crate::value::fault(ErrorKind::UnknownName, field.line, message))
    }

    pub fn has(&self, keys: &[&str]) -> bool {
        self.fields.iter().any(|field| keys.contains(&field.key.as_str()))
    }

    /// The values under any of `keys`, which are a setting's singular and plural.
    pub fn values(&self, keys: &[&str]) -> Vec<&Value> {
        self.fields.iter().filter(|field| keys.contains(&field.key.as_str())).flat_map(|field| &field.values).collect()
    }

    /// The same, parsed; `None` if it has none of the keys.
    pub fn list<T>(
        &self,
        keys: &[&str],
        parse: impl Fn(&Value) -> Result<T, InputError>,
    ) -> Result<Option<Vec<T>>, InputError> {
        self.has(keys).then(|| self.values(keys).into_iter().map(parse).collect()).transpose()
    }

    /// An empty text counts as absent.
    pub fn one(&self, key: &str) -> Result<Option<&Value>, InputError> {
        match self.values(&[key])[..] {
            [] => Ok(None),
            [value] => Ok(Some(value).filter(|value| !value.text.is_empty())),
            [_, second, ..] => Err(second.error(format!("`{key}` takes one value, not a list"))),
        }
    }

    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl Fn(&Value) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.one(key)?.map(parse).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, InputError> {
        self.parsed(key, |value| Ok(value.text.clone()))
    }

    pub fn number(&self, key: &str) -> Result<Option<usize>, InputError> {
        self.parsed(key, |value| {
            value.text.parse().map_err(|_| value.is_not(&format!("a whole number, as `{key}` must be")))
        })
    }

    /// The meaning of whichever of `words` is given. `expected` lists them for an error.
    pub fn choice<T: Copy>(&self, key: &str, words: &[(&str, T)], expected: &str) -> Result<Option<T>, InputError> {
        self.parsed(key, |value| {
            let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(&value.text));
            found.map(|&(_, meaning)| meaning).ok_or_else(|| value.is_not(&format!("{expected}, as `{key}` must be")))
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, InputError> {
        self.choice(key, &[("true", true), ("yes", true), ("false", false), ("no", false)], "true or false")
    }
}

/// Sets `key` to what all of `values` say, leaving aside the empty ones.
pub fn agree(settings: &mut Section, key: &str, values: impl IntoIterator<Item = Value>) -> Result<(), InputError> {
    let mut given = values.into_iter().filter(|value| !value.text.is_empty());
    let Some(first) = given.next() else { return Ok(()) };
    if let Some(other) = given.find(|other| words::key(&other.text) != words::key(&first.text)) {
        return Err(
            other.is_not(&format!("{}, as in the other games; a schedule has one `{key}`", words::quote(&first.text)))
        );
    }
    settings.set(key, first);
    Ok(())
}
