//! Line of sight.

use super::corner::is_pinched;
use crate::Point;
use crate::bitmap::{Bitmap, Line, Lines};

const SIDE: i64 = Point::PARTS;

/// Whether the straight line between two points in `free` cells is clear.
pub fn sees(free: &Bitmap, from: Point, to: Point) -> bool {
    let opens_towards = |end: Point, other: Point| !is_pinched(free, end) || other.x >= end.x && other.y >= end.y;
    // The line is followed across the rows or across the columns, whichever are fewer.
    let transposed = |point: Point| Point { x: point.y, y: point.x };
    opens_towards(from, to)
        && opens_towards(to, from)
        && if from.y.abs_diff(to.y) <= from.x.abs_diff(to.x) {
            is_clear(&free.rows, from, to)
        } else {
            is_clear(&free.columns, transposed(from), transposed(to))
        }
}

fn is_clear(rows: &Lines, a: Point, b: Point) -> bool {
    let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
    let (dx, dy) = (bottom.x - top.x, bottom.y - top.y);
    let is_open = |row: i64, first: i64, end: i64| rows.line(row).find(false, first, end) == end;
    let cells_around = |x: i64| (x / SIDE, (x + SIDE - 1) / SIDE);
    if dy == 0 {
        let row = top.y / SIDE;
        let (first, end) = (cells_around(a.x.min(b.x)).0, cells_around(a.x.max(b.x)).1);
        let is_on_an_edge = top.y % SIDE == 0;
        return if is_on_an_edge {
            is_edge_clear([rows.line(row - 1), rows.line(row)], first, end)
        } else {
            is_open(row, first, end)
        };
    }
    // The line's x at the top of each row, rounded down and up to whole cells.
    let mut upper = cells_around(top.x);
    for row in top.y / SIDE..(bottom.y + SIDE - 1) / SIDE {
        let edge = (row + 1) * SIDE;
        let is_last = edge >= bottom.y;
        let lower = if is_last {
            cells_around(bottom.x)
        } else {
            let scaled = top.x * dy + dx * (edge - top.y);
            let column = scaled / (dy * SIDE);
            (column, column + i64::from(column * dy * SIDE != scaled))
        };
        if !is_open(row, upper.0.min(lower.0), upper.1.max(lower.1)) {
            return false;
        }
        // Through a point where four cells meet, one of the two that the line does not enter must be free.
        let (ahead, behind) = if dx > 0 { (lower.0, lower.0 - 1) } else { (lower.0 - 1, lower.0) };
        if !is_last && lower.0 == lower.1 && !rows.line(row).get(ahead) && !rows.line(row + 1).get(behind) {
            return false;
        }
        upper = lower;
    }
    true
}

/// Whether one can go between two rows. To change sides, there must be a place where both are free.
fn is_edge_clear(sides: [Line<'_>; 2], first: i64, end: i64) -> bool {
    let reach = |from| sides[0].find(false, from, end).max(sides[1].find(false, from, end));
    let mut reached = reach(first);
    while first < reached && reached < end {
        let farther = reach(reached - 1);
        if farther == reached {
            break;
        }
        reached = farther;
    }
    reached == end
}
