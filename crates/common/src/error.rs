//! The one error for input that cannot be used.

use std::fmt;

/// What is wrong with some input, and where. Every solver uses this one type.
///
/// Match on its [`kind`](Self::kind), and not on its message, whose wording may change from release to release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    kind: ErrorKind,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

/// The kinds of [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not written in the expected format, or is damaged or cut short.
    Malformed,
    /// It names something that does not exist, such as a team, a card, a word or a setting.
    UnknownName,
    /// It can be read, but breaks the rules of the problem, as an illegal move or a start inside a wall does.
    Invalid,
    /// It is beyond a documented size limit.
    TooLarge,
    /// It is in a version of its format that this release does not read.
    UnsupportedVersion,
}

impl InputError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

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
    /// For [`ErrorKind::Malformed`], the commonest kind.
    pub fn new(message: impl Into<String>) -> Self {
        Self::at(None, message)
    }

    pub fn at(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Malformed, line, column: None, message: message.into() }
    }

    pub fn of_kind(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, ..Self::new(message) }
    }

    pub fn unknown_name(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::UnknownName, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Invalid, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::TooLarge, message)
    }

    pub fn unsupported_version(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::UnsupportedVersion, message)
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
