//! Tables and names as people write them, for the libraries that read spreadsheets.
//!
//! This crate is published only because they depend on it. It is not an interface for other
//! programs, and may change in any release.

mod table;
pub mod words;
mod workbook;

pub use table::{Column, Table};

/// The text of a cell.
#[derive(Clone, Debug)]
pub struct Cell {
    /// What it says, [tidied](words::tidy).
    pub text: String,
    /// Its line, or its row of a spreadsheet, from 1.
    pub line: usize,
}

/// What is wrong with a table.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The line or row at fault, from 1.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl Fault {
    fn new(message: impl Into<String>) -> Self {
        Self::at(None, message)
    }

    fn at(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}
