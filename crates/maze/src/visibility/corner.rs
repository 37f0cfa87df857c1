//! The convex corners of walls, at which shortest paths turn.

use crate::bitmap::Bitmap;
use crate::{Cell, Point};

/// The difference between two points, in parts of a cell.
pub type Vector = (i64, i64);

pub fn vector(from: Point, to: Point) -> Vector {
    (to.x - from.x, to.y - from.y)
}

/// A point where one wall and three free cells meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    pub x: u32,
    pub y: u32,
    /// The signs of the way to its wall, on each axis.
    pub wall: (i8, i8),
}

/// The way in which a taut path bends around a corner. Each has a quadrant of directions, in which the path both arrives
/// and leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bend {
    /// Towards the wall's horizontal edge.
    Horizontal,
    /// Towards its vertical edge.
    Vertical,
}

impl Corner {
    /// The corner at the top left of the cell in column `x` and row `y`, if there is one.
    #[inline(always)]
    pub fn at(free: &Bitmap, x: i64, y: i64) -> Option<Self> {
        let wall = match around(free, x, y) {
            [false, true, true, true] => (-1, -1),
            [true, false, true, true] => (1, -1),
            [true, true, false, true] => (-1, 1),
            [true, true, true, false] => (1, 1),
            _ => return None,
        };
        Some(Self { x: x as u32, y: y as u32, wall })
    }

    #[inline(always)]
    pub fn point(self) -> Point {
        Point::corner(Cell::new(self.x, self.y))
    }

    /// How a path that arrives or leaves in `direction` bends here; `None` if that line is no tangent to the wall.
    #[inline(always)]
    pub fn bend(self, direction: Vector) -> Option<Bend> {
        let across = direction.0.signum() as i8 * self.wall.0;
        let down = direction.1.signum() as i8 * self.wall.1;
        (across * down <= 0).then_some(if across > down { Bend::Horizontal } else { Bend::Vertical })
    }

    /// The arrival from which every direction of `bend` is taut.
    pub fn widest_arrival(self, bend: Bend) -> Vector {
        match bend {
            Bend::Horizontal => (0, -i64::from(self.wall.1)),
            Bend::Vertical => (-i64::from(self.wall.0), 0),
        }
    }
}

impl Bend {
    /// Whether `leaving` is no farther from the wall's edge than `arrival`. Both must lie in this bend's quadrant.
    #[inline(always)]
    pub fn is_taut(self, arrival: Vector, leaving: Vector) -> bool {
        let leaving_steepness = (leaving.1 * arrival.0).abs();
        let arrival_steepness = (arrival.1 * leaving.0).abs();
        if self == Self::Horizontal {
            leaving_steepness <= arrival_steepness
        } else {
            leaving_steepness >= arrival_steepness
        }
    }
}

/// Whether the cells to the north-west, north-east, south-west and south-east of a point are free.
#[inline(always)]
pub fn around(free: &Bitmap, x: i64, y: i64) -> [bool; 4] {
    let above = free.rows.line(y - 1);
    let below = free.rows.line(y);
    [above.get(x - 1), above.get(x), below.get(x - 1), below.get(x)]
}

/// Whether `point`, which is in a free cell, lies between two walls that touch. It can then be left only into its own cell.
pub fn is_pinched(free: &Bitmap, point: Point) -> bool {
    let cell = point.cell();
    point.is_on_lattice() && matches!(around(free, cell.x.into(), cell.y.into()), [_, false, false, true])
}
