//! A path of straight lines.

use crate::{Cell, Point};

/// A path of straight lines at any angle.
#[derive(Clone, Debug, PartialEq)]
pub struct Polyline {
    pub(crate) points: Vec<Point>,
    pub(crate) cost: f64,
    /// Whether it is a smoothed route, along which a whole unit moves, and not the shortest path for a point.
    pub(crate) has_body: bool,
}

impl Polyline {
    /// The start, each turn, and the end.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Where it ends.
    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// Its length, with each line's multiplied by the cost of its ground.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Whether it is proved that no path at any angle is shorter, to within 10⁻⁹ for each line. That is never so for a
    /// smoothed route.
    pub fn is_optimal(&self) -> bool {
        !self.has_body
    }

    /// A cell for about each cell's length of it, for a picture.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.points.windows(2).flat_map(|line| {
            let (dx, dy) = (line[1].x - line[0].x, line[1].y - line[0].y);
            let count = dx.abs().max(dy.abs()) / Point::PARTS + 1;
            (0..count).map(move |at| {
                let part = |length: i64| (length as f64 * (at as f64 + 0.5) / count as f64) as i64;
                Point { x: line[0].x + part(dx), y: line[0].y + part(dy) }.cell()
            })
        })
    }
}
