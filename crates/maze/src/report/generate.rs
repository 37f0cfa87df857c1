//! The report of `maze generate`.

use std::fmt;

use serde::Serialize;

use crate::format::{self, Format};
use crate::{Cell, InputError, Maze};

/// A maze as plain data. It prints in the text format, without a final line end.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MazeReport {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The start.
    pub start: Cell,
    /// The exits, in reading order.
    pub exits: Vec<Cell>,
    /// The rows in the text format, from the top.
    pub rows: Vec<String>,
}

impl MazeReport {
    /// Describes `maze`.
    ///
    /// # Errors
    /// If the text format cannot hold it; see [`format::write`].
    pub fn new(maze: &Maze) -> Result<Self, InputError> {
        Ok(Self {
            width: maze.grid().width(),
            height: maze.grid().height(),
            start: maze.start(),
            exits: maze.exits().to_vec(),
            rows: format::write(maze, Format::Text)?.lines().map(str::to_owned).collect(),
        })
    }
}

impl fmt::Display for MazeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows.iter().enumerate() {
            write!(f, "{}{row}", if y == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}
