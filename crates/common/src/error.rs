//! The one error for input that cannot be used.

use std::fmt;

/// What is wrong with some input, and where. Every solver uses this one type.
///
/// The cause is only in the message, whose wording may improve from release to release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl InputError {
    /// The line at fault, or the row of a spreadsheet, from 1; `None` if the fault is in no one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character at fault within that line, from 1, where it is known.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

/// For the solvers' own use.
#[doc(hidden)]
impl InputError {
    pub fn new(message: impl Into<String>) -> Self {
        Self::at(None, message)
    }

    pub fn at(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, column: None, message: message.into() }
    }

    /// Places an error that has no line yet.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// Places an error of a text that was cut out of this line.
    pub fn moved_to(self, line: usize) -> Self {
        Self { line: Some(line), column: None, ..self }
    }

    pub fn placed(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// Says in which part, such as a game or a move, it happened.
    pub fn within(self, part: impl fmt::Display) -> Self {
        Self { message: format!("{part}: {}", self.message), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.message),
            (Some(line), None) => write!(f, "line {line}: {}", self.message),
            (None, _) => self.message.fmt(f),
        }
    }
}

impl std::error::Error for InputError {}
