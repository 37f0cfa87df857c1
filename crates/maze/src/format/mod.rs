//! Reading and writing mazes: text, MovingAI maps and scenarios, and the course's Prolog facts.
//!
//! Every reader takes any letter case, and skips blank lines and spaces around a line.

mod error;
mod movingai;
mod prolog;
mod rows;
mod scenario;
mod text;

use std::str::FromStr;

use crate::{Cell, Grid, InputError, Maze, RulesError};
use error::Fault;
pub use scenario::read_scenario;

/// A way to write a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `#` wall, `.` free, `1` to `9` free at that cost, `S` start, `E` exit.
    Text,
    /// A MovingAI map, which has no start, exits or terrain costs.
    MovingAi,
    /// The facts `num_righe`, `num_colonne`, `iniziale`, `finale` and `occupata`, without terrain costs.
    Prolog,
}

/// What a file holds. It may lack end points, which the caller can then supply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The format it was written in.
    pub format: Format,
    /// The terrain.
    pub grid: Grid,
    /// The start, if there is one.
    pub start: Option<Cell>,
    /// The exits, if there are any.
    pub exits: Vec<Cell>,
}

impl Document {
    /// Validates the end points.
    ///
    /// # Errors
    /// If the start or the exits are missing, blocked or outside the grid.
    pub fn into_maze(self) -> Result<Maze, RulesError> {
        Maze::new(self.grid, self.start.ok_or(RulesError::NoStart)?, self.exits)
    }
}

/// Reads any [`Format`], telling which it is from the first line.
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read(text: &str) -> Result<Document, InputError> {
    let first = lines(text).next().ok_or(Fault::Empty)?;
    let word = first.text.split(|sign: char| !sign.is_ascii_alphabetic()).next().unwrap_or_default();
    let starts_with = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if starts_with(&["version"]) {
        Err(first.error(Fault::IsAScenario))
    } else if starts_with(&["type", "height", "width"]) {
        movingai::read(text)
    } else if first.text.starts_with(['%', '/', ':']) || (!word.is_empty() && first.text.contains(['(', '_'])) {
        prolog::read(text)
    } else {
        text::read(text)
    }
}

/// Writes `maze` so that [`read`] gives it back, except that a MovingAI map has no end points.
///
/// # Errors
/// If the format cannot hold the maze: terrain costs anywhere but in text, or, in text, an end
/// point that costs more than 1 or is both start and exit.
pub fn write(maze: &Maze, format: Format) -> Result<String, InputError> {
    let has_costs = maze.grid().cells().iter().any(|terrain| terrain.cost() > Some(1));
    match format {
        Format::Text => text::write(maze),
        _ if has_costs => Err(Fault::Unwritable("only the text format has terrain costs").into()),
        Format::MovingAi => Ok(movingai::write(maze.grid())),
        Format::Prolog => Ok(prolog::write(maze)),
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(read(text)?.into_maze().map_err(Fault::Rules)?)
    }
}

/// A line that is not blank, without the spaces around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// The characters that were trimmed from its front.
    indent: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(&self, fault: Fault) -> InputError {
        InputError::from(fault).on_line(self.number)
    }

    /// An error at the character `position` of the trimmed text, from 0.
    fn error_at(&self, position: usize, fault: Fault) -> InputError {
        InputError::from(fault).placed(self.number, self.indent + position + 1)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).filter_map(|(number, raw)| {
        let text = raw.trim();
        (!text.is_empty()).then(|| Line {
            number,
            indent: raw.chars().take_while(|sign| sign.is_whitespace()).count(),
            text,
        })
    })
}
