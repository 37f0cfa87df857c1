//! Rows and sheets as every reader gives them, and the limits on their size.

use std::fmt::Display;

use crate::InputError;

/// Far more than the games of the largest league, or the cards of a collection.
pub const MAX_ROWS: usize = 60_000;
pub const MAX_COLUMNS: usize = 200;
/// A small file can unpack to any size, and its cells can repeat one long text, so both are held to this.
pub const MAX_MIB: usize = 64;
/// Begins a cell that has no value, and is followed by the reason. That matters only if its column is read.
pub const BROKEN: char = '\0';

#[derive(Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Its cells, up to the last that holds anything.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }
}

/// `A1` for column 0 of line 1, as a spreadsheet names it.
pub fn cell_name(column: usize, line: usize) -> String {
    let letter = |number: usize| char::from(b'A' + (number % 26) as u8);
    let first = (column / 26).checked_sub(1).map(letter);
    format!("{}{}{line}", String::from_iter(first), letter(column))
}

pub fn too_long() -> InputError {
    InputError::new(format!("the table has more than {MAX_ROWS} rows"))
}

pub struct Sheet {
    pub name: String,
    /// A hidden one is not read, and so has no rows.
    pub is_hidden: bool,
    /// Known only of an xlsx file.
    pub has_formulas: bool,
    pub rows: Vec<Row>,
}

pub fn put(row: &mut Row, column: usize, text: String, room: &mut usize) -> Result<(), InputError> {
    let added = (column + 1).saturating_sub(row.cells.len());
    *room = room.checked_sub(text.len() + added * size_of::<String>()).ok_or_else(too_large)?;
    row.cells.resize(row.cells.len() + added, String::new());
    row.cells[column] = text;
    Ok(())
}

pub fn unreadable(error: impl Display) -> InputError {
    InputError::new(format!("it cannot be read as a workbook: {error}"))
}

pub fn too_large() -> InputError {
    InputError::new(format!("the workbook holds more than {MAX_MIB} MiB; save the one sheet by itself, or as CSV"))
}
