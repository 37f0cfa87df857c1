//! Checks paths at any angle, by testing each line against every cell near it.

use search_core::Outcome;

use super::{Checker, Sum, Violation, agree};
use crate::{Cell, Point, Polyline, Terrain};

const SIDE: i64 = Point::PARTS;

impl Checker<'_> {
    /// Confirms the `outcome` of an any-angle query: its path, or that no exit can be reached.
    ///
    /// # Errors
    /// The first claim that is false.
    pub fn any_angle(&self, start: Point, exits: &[Point], outcome: &Outcome<Polyline>) -> Result<(), Violation> {
        match outcome {
            Outcome::Solved(path) => self.polyline(start, exits, path),
            Outcome::Unsolvable => {
                self.unreachable(start.cell(), &exits.iter().map(|exit| exit.cell()).collect::<Vec<_>>())
            }
            Outcome::Stopped(_) => Ok(()),
        }
    }

    /// Confirms that `path` leads from `start` to one of `exits`, keeps clear of the walls, and has its stated cost.
    /// A [smoothed](crate::any_angle::smooth) path must have room for the whole unit.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn polyline(&self, start: Point, exits: &[Point], path: &Polyline) -> Result<(), Violation> {
        let points = path.points();
        points.first().filter(|&&first| first == start).ok_or(Violation::WrongStart)?;
        self.cost_at(start.cell()).ok_or(Violation::NotFree(start.cell()))?;
        exits.contains(&path.end()).then_some(()).ok_or(Violation::WrongEnd(path.end().cell()))?;
        let mut cost = Sum::default();
        for (&from, &to) in points.iter().zip(&points[1..]) {
            let turns_in_a_pinch = from != start && self.is_pinch(from.x, from.y);
            let price = if path.has_body {
                // A single step is priced by the cell that it enters. A longer line must keep to ground of one cost.
                let price = self.cost_at(to.cell());
                let is_one_step = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) <= SIDE as u64;
                let is_in_the_way = |cell| self.cost_at(cell).is_none_or(|cost| !is_one_step && Some(cost) != price);
                price.filter(|_| misses(from, to, 1, is_in_the_way))
            } else {
                let is_in_the_way = |cell| self.grid.get(cell) != Some(Terrain::FREE);
                Some(1.0).filter(|_| {
                    misses(from, to, 0, is_in_the_way) && self.keeps_out_of_seams(from, to) && !turns_in_a_pinch
                })
            };
            cost.add(price.ok_or(Violation::Obstructed(from, to))? * from.distance(to));
        }
        agree(path.cost(), cost.total, points.len())
    }

    /// Whether the line passes between no two walls that share an edge or a corner.
    fn keeps_out_of_seams(&self, from: Point, to: Point) -> bool {
        let leaves_into_own_cell =
            |end: Point, other: Point| !self.is_pinch(end.x, end.y) || other.x >= end.x && other.y >= end.y;
        let (dx, dy) = (i128::from(to.x - from.x), i128::from(to.y - from.y));
        let is_between = |x: i64, y: i64| {
            let is_in_line = i128::from(x - from.x) * dy == i128::from(y - from.y) * dx;
            is_in_line
                && (from.x.min(to.x)..=from.x.max(to.x)).contains(&x)
                && (from.y.min(to.y)..=from.y.max(to.y)).contains(&y)
        };
        let is_end = |x, y| [from, to].contains(&Point { x, y });
        // Whether the line runs along some of the top edge, or of the left edge, of the cell whose corner is given.
        let overlaps = |a: i64, b: i64, first: i64| a.min(b) < first + SIDE && first < a.max(b);
        let along_top = |x, y| dy == 0 && from.y == y && overlaps(from.x, to.x, x);
        let along_left = |x, y| dx == 0 && from.x == x && overlaps(from.y, to.y, y);
        let is_passable = |(column, row): (i64, i64)| {
            let (x, y) = (column * SIDE, row * SIDE);
            let in_a_seam =
                along_top(x, y) && self.is_wall(column, row - 1) || along_left(x, y) && self.is_wall(column - 1, row);
            !(in_a_seam && self.is_wall(column, row) || is_between(x, y) && !is_end(x, y) && self.is_pinch(x, y))
        };
        cells_near(from, to, 0).all(is_passable) && leaves_into_own_cell(from, to) && leaves_into_own_cell(to, from)
    }

    /// Whether two walls meet at this point by their corners.
    fn is_pinch(&self, x: i64, y: i64) -> bool {
        let (column, row) = (x / SIDE, y / SIDE);
        let [own, west, north, north_west] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| self.is_wall(column - dx, row - dy));
        x % SIDE == 0 && y % SIDE == 0 && (own && north_west || west && north)
    }

    fn is_wall(&self, column: i64, row: i64) -> bool {
        !self.grid.is_free(Cell::new(column as u32, row as u32))
    }
}

/// Whether a square stays out of the inside of every cell that `is_in_the_way`, as its middle moves along the line. Its
/// `size` is one cell, or 0 for a point.
fn misses(from: Point, to: Point, size: i64, is_in_the_way: impl Fn(Cell) -> bool) -> bool {
    let [from, to] = [from, to].map(|point| Point { x: point.x - size * SIDE / 2, y: point.y - size * SIDE / 2 });
    let (dx, dy) = (i128::from(to.x - from.x), i128::from(to.y - from.y));
    // The top left must stay out of an open box. A line misses that if an axis or the line itself separates them.
    let enters = |(column, row): (i64, i64)| {
        let xs = [(column - size) * SIDE, (column + 1) * SIDE];
        let ys = [(row - size) * SIDE, (row + 1) * SIDE];
        let overlaps = |a: i64, b: i64, [first, last]: [i64; 2]| a.min(b) < last && first < a.max(b);
        let sides = xs.map(|x| ys.map(|y| i128::from(x - from.x) * dy - i128::from(y - from.y) * dx));
        let sides = sides.as_flattened();
        let straddles = sides.iter().any(|&side| side < 0) && sides.iter().any(|&side| side > 0);
        overlaps(from.x, to.x, xs) && overlaps(from.y, to.y, ys) && straddles
    };
    !cells_near(from, to, size)
        .any(|(column, row)| enters((column, row)) && is_in_the_way(Cell::new(column as u32, row as u32)))
}

/// The column and the row of every cell that a square of `size` may touch as its top left moves along the line, and some
/// more.
fn cells_near(from: Point, to: Point, size: i64) -> impl Iterator<Item = (i64, i64)> {
    let (left, right) = (from.min(to), from.max(to));
    // The share of the line that lies left of `x`. It is not a number where an upright line lies on `x`.
    let share = move |x: i64| ((x as f64 - left.x()) / (right.x() - left.x())).clamp(0.0, 1.0);
    let height = move |share: f64| left.y() + share * (right.y() - left.y());
    (left.x() as i64 - 1..=right.x() as i64 + size + 1).flat_map(move |column| {
        let near = height(share(column - size).max(0.0));
        let far = height(share(column + 1).min(1.0));
        (near.min(far) as i64 - 1..=near.max(far) as i64 + size + 1).map(move |row| (column, row))
    })
}
