//! Text from the input, with the line that an error about it should name.

use crate::words::{self, quote};
use crate::{ErrorKind, InputError};

/// One value, and where it was given.
#[derive(Clone, Debug, Default)]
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

    /// An error for a name that is none of `known`, which suggests the nearest.
    pub fn is_unknown<'a>(&self, expected: &str, known: impl IntoIterator<Item = &'a str>) -> InputError {
        let hint = words::suggestion(&self.text, known);
        fault(ErrorKind::UnknownName, self.line, format!("{} is not {expected}{hint}", quote(&self.text)))
    }
}

/// An error for settings that are well formed, but contradict each other.
pub fn invalid(line: Option<usize>, message: impl Into<String>) -> InputError {
    fault(ErrorKind::Invalid, line, message)
}

pub fn too_large(line: Option<usize>, message: impl Into<String>) -> InputError {
    fault(ErrorKind::TooLarge, line, message)
}

pub fn fault(kind: ErrorKind, line: Option<usize>, message: impl Into<String>) -> InputError {
    let error = InputError::of_kind(kind, message);
    match line {
        Some(line) => error.on_line(line),
        None => error,
    }
}
