//! Cells, and rectangles of them.

use std::fmt;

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

/// A rectangle of cells. It includes `first`, and ends before the row and the column of `end`.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub first: Cell,
    pub end: Cell,
}

impl Area {
    pub fn new(first: Cell, width: u32, height: u32) -> Self {
        Self { first, end: Cell::new(first.x + width, first.y + height) }
    }

    pub fn width(self) -> u32 {
        self.end.x - self.first.x
    }

    pub fn height(self) -> u32 {
        self.end.y - self.first.y
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..self.end.x).contains(&cell.x) && (self.first.y..self.end.y).contains(&cell.y)
    }

    /// Its cells, row after row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.y..self.end.y).flat_map(move |y| (self.first.x..self.end.x).map(move |x| Cell::new(x, y)))
    }

    /// The area with `before` more cells to the north and west, and `after` more to the south and east, as far as they
    /// lie within `bounds`.
    pub fn grown(self, before: u32, after: u32, bounds: Self) -> Self {
        Self {
            first: Cell::new(self.first.x.saturating_sub(before), self.first.y.saturating_sub(before)),
            end: Cell::new((self.end.x + after).min(bounds.end.x), (self.end.y + after).min(bounds.end.y)),
        }
    }
}
