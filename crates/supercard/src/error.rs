//! What can go wrong.

/// Input that cannot be used, or an answer that failed its check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct Error {
    line: Option<usize>,
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn failed_check(what: &str) -> Self {
        Self::new(format!("{what} failed its check, which is a fault in the solver"))
    }

    pub(crate) fn from_table(fault: tables::Fault) -> Self {
        Self { line: fault.line, message: fault.message }
    }

    /// Places an error that has no line yet.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// The line at fault, or the row of a spreadsheet, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}
