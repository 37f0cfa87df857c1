//! Places within cells, for paths at any angle.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Cell;

/// A place on the plane, on which cell `(x, y)` is the square from that point to `(x + 1, y + 1)`.
///
/// It is held to 1/256 of a cell, so that every test of what it can see is exact. It serializes as `[x, y]`.
///
/// ```
/// use maze::{Cell, Point};
///
/// let door = Cell::new(3, 7);
/// assert_eq!(Point::centre(door), Point::new(3.5, 7.5).unwrap());
/// assert_eq!(Point::new(3.99, 7.0).unwrap().cell(), door);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// In parts of a cell.
    pub(crate) x: i64,
    pub(crate) y: i64,
}

impl Point {
    /// The parts of a cell's side.
    pub(crate) const PARTS: i64 = 256;

    /// The point at `x` and `y`, each rounded down to 1/256. It is `None` if one is negative, not a number, or beyond
    /// every cell.
    pub fn new(x: f64, y: f64) -> Option<Self> {
        let parts =
            |value: f64| (0.0..f64::from(u32::MAX)).contains(&value).then_some((value * Self::PARTS as f64) as i64);
        Some(Self { x: parts(x)?, y: parts(y)? })
    }

    /// The top left corner of `cell`.
    pub const fn corner(cell: Cell) -> Self {
        Self { x: cell.x as i64 * Self::PARTS, y: cell.y as i64 * Self::PARTS }
    }

    /// The middle of `cell`.
    pub const fn centre(cell: Cell) -> Self {
        let corner = Self::corner(cell);
        Self { x: corner.x + Self::PARTS / 2, y: corner.y + Self::PARTS / 2 }
    }

    /// The distance from the left edge of the grid, in cells.
    pub fn x(self) -> f64 {
        self.x as f64 / Self::PARTS as f64
    }

    /// The distance from the top edge of the grid, in cells.
    pub fn y(self) -> f64 {
        self.y as f64 / Self::PARTS as f64
    }

    /// The cell that it belongs to. A cell owns its top and left edges.
    pub const fn cell(self) -> Cell {
        Cell::new((self.x / Self::PARTS) as u32, (self.y / Self::PARTS) as u32)
    }

    /// The Euclidean distance to `other`, in cells.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        let (dx, dy) = ((self.x - other.x) as f64, (self.y - other.y) as f64);
        (dx * dx + dy * dy).sqrt() / Self::PARTS as f64
    }

    /// Whether four cells meet here.
    pub(crate) fn is_on_lattice(self) -> bool {
        self == Self::corner(self.cell())
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x(), self.y()].serialize(serializer)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x(), self.y())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Point{self}")
    }
}
