//! The validated model: cells, terrain, grids and mazes.

use std::fmt;
use std::sync::Arc;

use common::InputError;
use serde::{Serialize, Serializer};

/// A position. `x` is the column and `y` the row, both from 0 at the top left. It serializes as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// What a cell is made of: a wall, or ground with a cost to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terrain(u8);

impl Terrain {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Ground that costs 1 to enter.
    pub const FREE: Self = Self(1);

    /// Ground that costs `cost` to enter; `None` unless that is 1 to 9.
    pub const fn with_cost(cost: u8) -> Option<Self> {
        if matches!(cost, 1..=9) { Some(Self(cost)) } else { None }
    }

    /// The cost to enter by a straight step; `None` for a wall.
    pub const fn cost(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0) }
    }

    #[inline(always)]
    pub(crate) fn is_free(self) -> bool {
        self != Self::WALL
    }

    /// Whether it is ground that costs more than 1.
    #[inline(always)]
    pub(crate) fn is_costly(self) -> bool {
        self.0 > 1
    }
}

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

/// A rectangle of terrain. Clones share their cells until one is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    cells: Arc<Vec<Terrain>>,
}

impl Grid {
    /// The most cells that a grid may have: 16,384 by 16,384, or any other shape of that area.
    pub const MAX_CELLS: u64 = 1 << 28;

    /// A grid of one terrain.
    ///
    /// # Errors
    /// If it has no cells, or more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn filled(width: u32, height: u32, terrain: Terrain) -> Result<Self, RulesError> {
        let area = Self::area(width.into(), height.into())?;
        Ok(Self { width, height, cells: Arc::new(vec![terrain; area]) })
    }

    /// A grid whose terrain is given cell by cell, row after row.
    ///
    /// # Errors
    /// As [`filled`](Self::filled).
    pub fn from_fn(width: u32, height: u32, mut terrain: impl FnMut(Cell) -> Terrain) -> Result<Self, RulesError> {
        let mut cells = Vec::with_capacity(Self::area(width.into(), height.into())?);
        for y in 0..height {
            cells.extend((0..width).map(|x| terrain(Cell::new(x, y))));
        }
        Ok(Self { width, height, cells: Arc::new(cells) })
    }

    /// A grid of whole rows of `width` cells.
    pub(crate) fn from_rows(width: usize, cells: Vec<Terrain>) -> Result<Self, RulesError> {
        let height = cells.len().checked_div(width).unwrap_or(0);
        Self::area(width as u64, height as u64)?;
        Ok(Self { width: width as u32, height: height as u32, cells: Arc::new(cells) })
    }

    /// The number of cells of a grid this size, or an error if the size is not allowed.
    pub(crate) fn area(width: u64, height: u64) -> Result<usize, RulesError> {
        match width.saturating_mul(height) {
            area @ 1..=Self::MAX_CELLS => Ok(area as usize),
            _ => Err(RulesError::Size { width, height }),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The terrain at `cell`; `None` outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Terrain> {
        (cell.x < self.width && cell.y < self.height).then(|| self.cells[self.index(cell)])
    }

    /// Whether `cell` is inside the grid and not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(Terrain::is_free)
    }

    /// Changes the terrain at `cell`, and returns what it was.
    ///
    /// # Errors
    /// If `cell` is outside the grid.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        self.inside("cell", cell)?;
        let index = self.index(cell);
        Ok(std::mem::replace(&mut Arc::make_mut(&mut self.cells)[index], terrain))
    }

    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    #[inline(always)]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index as u32 % self.width, index as u32 / self.width)
    }

    /// All the terrain, row after row.
    #[inline(always)]
    pub(crate) fn cells(&self) -> &[Terrain] {
        &self.cells
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Terrain]> {
        self.cells.chunks(self.width as usize)
    }

    /// Requires a free start, and at least one exit, all of them free.
    pub(crate) fn check_ends(&self, start: Cell, exits: &[Cell]) -> Result<(), RulesError> {
        if exits.is_empty() {
            return Err(RulesError::NoExit);
        }
        self.check_end("start", start)?;
        exits.iter().try_for_each(|&exit| self.check_end("exit", exit))
    }

    pub(crate) fn check_end(&self, role: &'static str, cell: Cell) -> Result<(), RulesError> {
        match self.inside(role, cell)? {
            Terrain::WALL => Err(RulesError::Blocked { role, cell }),
            _ => Ok(()),
        }
    }

    fn inside(&self, role: &'static str, cell: Cell) -> Result<Terrain, RulesError> {
        self.get(cell).ok_or(RulesError::Outside { role, cell, width: self.width, height: self.height })
    }
}

/// A grid with a start and one or more exits, all on free cells. Exits need not be reachable.
///
/// It parses from any format that [`format::read`](crate::format::read) knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    exits: Vec<Cell>,
}

impl Maze {
    /// Validates a maze. The exits are put in reading order, and repeats are dropped.
    ///
    /// # Errors
    /// If there is no exit, or the start or an exit is a wall or outside the grid.
    pub fn new(grid: Grid, start: Cell, mut exits: Vec<Cell>) -> Result<Self, RulesError> {
        grid.check_ends(start, &exits)?;
        exits.sort_unstable_by_key(|exit| (exit.y, exit.x));
        exits.dedup();
        Ok(Self { grid, start, exits })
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

/// A grid or a query that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The grid is empty or too large.
    #[error("a maze has 1 to {} cells, so it cannot be {width} wide and {height} high", Grid::MAX_CELLS)]
    #[non_exhaustive]
    Size {
        /// The columns asked for.
        width: u64,
        /// The rows asked for.
        height: u64,
    },
    /// A cell is outside the grid.
    #[error("the {role} {cell} is outside the maze, whose x runs from 0 to {} and y from 0 to {}", width - 1, height - 1)]
    #[non_exhaustive]
    Outside {
        /// What the cell was meant to be, such as "start".
        role: &'static str,
        /// The cell.
        cell: Cell,
        /// The grid's columns.
        width: u32,
        /// The grid's rows.
        height: u32,
    },
    /// An end point is a wall.
    #[error("the {role} {cell} is blocked by a wall")]
    #[non_exhaustive]
    Blocked {
        /// What the cell was meant to be, such as "start".
        role: &'static str,
        /// The cell.
        cell: Cell,
    },
    /// No start was given.
    #[error("the maze has no start")]
    NoStart,
    /// No exit was given.
    #[error("the maze has no exit")]
    NoExit,
}

impl From<RulesError> for InputError {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Size { width, height } if width > 0 && height > 0 => Self::too_large(error.to_string()),
            _ => Self::invalid(error.to_string()),
        }
    }
}
