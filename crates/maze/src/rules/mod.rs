//! The validated model: cells, terrain, grids and mazes.

mod bounds;
mod cell;
mod error;
mod grid;
mod point;
mod terrain;

pub use cell::{Area, Cell};
pub use error::RulesError;
pub use grid::Grid;
pub use point::Point;
pub use terrain::{Code, Terrain};

/// Which steps are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// North, east, south and west: a 4-connected grid.
    #[default]
    Four,
    /// The diagonals too: an 8-connected grid without corner cutting. A diagonal step costs √2 times as much, and is
    /// allowed only when both cells beside it are free.
    Eight,
}

/// A grid with a start and one or more exits, all on free cells. Exits need not be reachable.
///
/// It parses from any format that [`format::read`](crate::format::read) knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    exits: Vec<Cell>,
    size: u32,
}

impl Maze {
    /// Validates a maze. The exits are put in reading order, and repeats are dropped.
    ///
    /// # Errors
    /// If there is no exit, or the start or an exit is a wall or outside the grid.
    pub fn new(grid: Grid, start: Cell, mut exits: Vec<Cell>) -> Result<Self, RulesError> {
        grid.check_ends(1, start, &exits)?;
        exits.sort_unstable_by_key(|exit| (exit.y, exit.x));
        exits.dedup();
        Ok(Self { grid, start, exits, size: 1 })
    }

    /// The same maze for a unit of `size` by `size` cells, which is placed by its top left cell. The exits at which it
    /// does not fit are dropped.
    ///
    /// # Errors
    /// If the unit does not fit at the start, or at any exit.
    pub fn for_unit(mut self, size: u32) -> Result<Self, RulesError> {
        self.grid.check_unit(size)?;
        let first = self.exits[0];
        self.exits.retain(|&exit| self.grid.check_end(size, "exit", exit).is_ok());
        self.grid.check_ends(size, self.start, &[self.exits.first().copied().unwrap_or(first)])?;
        Ok(Self { size, ..self })
    }

    /// The side of the unit that walks it, in cells.
    pub fn unit_size(&self) -> u32 {
        self.size
    }

    /// The terrain.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where every route begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where a route may end, in reading order.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }
}
