//! The contents of a maze file, before its end points are validated.

use crate::{Cell, Grid, Maze, RulesError};

/// A file format for mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `#` wall, `.` free, `1` to `9` free at that cost, `S` start, `E` exit.
    Text,
    /// A MovingAI map, which has no start, exits or terrain costs.
    MovingAi,
    /// The facts `num_righe`, `num_colonne`, `iniziale`, `finale` and `occupata`, without terrain costs.
    Prolog,
    /// A drawing of thin walls between the cells, such as `+--+`, as puzzle books and micromouse contests have.
    ThinWalls,
    /// A PNG or PGM image, with a pixel for each cell. It cannot be written.
    Image,
}

impl Format {
    /// The format for a file name with this extension, in any case: MovingAI for `map`, Prolog for `pl`, and text for
    /// any other.
    pub fn from_extension(extension: &str) -> Self {
        match extension.to_ascii_lowercase().as_str() {
            "map" => Self::MovingAi,
            "pl" => Self::Prolog,
            _ => Self::Text,
        }
    }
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
    /// Of a MovingAI map that has water, the grid whose free cells are the water. A route stays on land, or on water.
    pub water: Option<Grid>,
    /// What was worked out from the file, rather than stated in it.
    pub notices: Vec<String>,
}

impl Document {
    pub(super) fn new(format: Format, grid: Grid, start: Option<Cell>, exits: Vec<Cell>) -> Self {
        Self { format, grid, start, exits, water: None, notices: Vec::new() }
    }

    /// Validates the end points.
    ///
    /// # Errors
    /// If the start or the exits are missing, blocked or outside the grid.
    pub fn into_maze(self) -> Result<Maze, RulesError> {
        Maze::new(self.grid, self.start.ok_or(RulesError::NoStart)?, self.exits)
    }
}
