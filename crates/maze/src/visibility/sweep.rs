//! Finds the corners that can be seen from a point.
//!
//! A corner counts as seen if the line to it touches no wall before it, or runs along an axis and meets no corner before
//! it. A longer line that grazes corners is a chain of such lines.
//!
//! A direction is given by its slope: the columns that it crosses for each row. Slopes are quotients of numbers of few
//! bits, so `f64` compares them exactly.

use super::corner::{Bend, Corner, Vector, is_pinched};
use crate::bitmap::{Line, next_change};
use crate::grid_graph::GridGraph;
use crate::{Direction, Point};

/// The directions between two slopes, both excluded, that have reached the near edge of a row.
#[derive(Clone, Copy, Debug)]
struct Cone {
    row: i64,
    left: f64,
    right: f64,
}

/// The memory of a sweep, which the next one reuses.
#[derive(Debug, Default)]
pub struct Sweep(Vec<Cone>);

impl Sweep {
    /// Visits the corners in all directions from `point`.
    pub fn all_around(&mut self, graph: &GridGraph, point: Point, mut visit: impl FnMut(Corner)) {
        let is_pinched = is_pinched(graph.free(), point);
        for way in [1, -1].into_iter().filter(|&way| way > 0 || !is_pinched) {
            self.cone(graph, point, way, (f64::MIN, f64::MAX), &mut visit);
            if point.y % Point::PARTS == 0 {
                ray(graph, point, if way > 0 { Direction::EAST } else { Direction::WEST }).map(&mut visit);
            }
            if point.x % Point::PARTS == 0 {
                ray(graph, point, if way > 0 { Direction::SOUTH } else { Direction::NORTH }).map(&mut visit);
            }
        }
    }

    /// Visits the corners to which a path can go on tautly from `corner`, if it comes there in the direction `arrival`.
    pub fn taut(&mut self, graph: &GridGraph, corner: Corner, arrival: Vector, mut visit: impl FnMut(Corner)) {
        let Some(bend) = corner.bend(arrival) else { return };
        let steepness = (arrival.0.abs() as f64 / arrival.1.abs() as f64).min(f64::MAX);
        // The signs of the bend's quadrant, and the sizes of the slopes in it that are taut.
        let ((across, down), (least, most)) = match bend {
            Bend::Horizontal => ((corner.wall.0, -corner.wall.1), (steepness.next_down().max(0.0), f64::MAX)),
            Bend::Vertical => ((-corner.wall.0, corner.wall.1), (0.0, steepness.next_up().min(f64::MAX))),
        };
        if bend == Bend::Horizontal || arrival.1 == 0 {
            ray(graph, corner.point(), if across > 0 { Direction::EAST } else { Direction::WEST }).map(&mut visit);
        }
        if bend == Bend::Vertical || arrival.0 == 0 {
            ray(graph, corner.point(), if down > 0 { Direction::SOUTH } else { Direction::NORTH }).map(&mut visit);
        }
        let is_along_the_wall = if bend == Bend::Horizontal { arrival.1 == 0 } else { arrival.0 == 0 };
        if !is_along_the_wall {
            let slopes = if across > 0 { (least, most) } else { (-most, -least) };
            self.cone(graph, corner.point(), down.into(), slopes, &mut visit);
        }
    }

    /// Visits the corners between two slopes, but for those straight above or below. `way` is 1 for down, and -1 for up.
    fn cone(
        &mut self,
        graph: &GridGraph,
        apex: Point,
        way: i64,
        (left, right): (f64, f64),
        visit: &mut impl FnMut(Corner),
    ) {
        let free = graph.free();
        let width = i64::from(graph.grid().width());
        let height = i64::from(graph.grid().height());
        let (apex_x, apex_y) = (apex.x(), apex.y());
        let first_row = (apex.y + way.min(0)).div_euclid(Point::PARTS);
        self.0.push(Cone { row: first_row, left, right });
        while let Some(Cone { mut row, left, right }) = self.0.pop() {
            // Passes quickly over the rows that neither narrow the cone nor end in a corner.
            let (near, far, mut first, mut end) = loop {
                let far = ((row + way.max(0)) as f64 - apex_y).abs();
                let near = if far > 1.0 { far - 1.0 } else { 0.0 };
                // These may take in a cell too many, which the exact tests below pass over.
                let first = (apex_x + left * if left < 0.0 { far } else { near } - MARGIN).max(-1.0);
                let end = (apex_x + right * if right > 0.0 { far } else { near } + MARGIN).min(width as f64);
                let first = ((first + 1.0) as i64 - 1).min(width);
                let end = (end + 1.0).max(0.0) as i64;
                let is_open = |row: i64| free.rows.line(row).find(false, first, end) == end;
                if !(0..height).contains(&row) || !is_open(row) || !is_open(row + way) {
                    break (near, far, first, end);
                }
                row += way;
            };
            if !(0..height).contains(&row) {
                continue;
            }
            let (cells, beyond) = (free.rows.line(row), free.rows.line(row + way));
            if near == 0.0 {
                // In the apex's own row, only the run beside it can be entered.
                first = cells.find_back(false, apex_x.ceil() as i64 - 1, first - 1) + 1;
                end = cells.find(false, apex_x as i64, end);
            }
            let slope = |x: i64, depth: f64| (x as f64 - apex_x) / depth;
            for (from, to) in runs(cells, first, end) {
                // What enters the run. In the apex's own row, a wall right beside the apex leaves one side of it.
                let entering = |x: i64| if x as f64 == apex_x { 0.0 } else { slope(x, near) };
                let (left, right) = (left.max(entering(from)), right.min(entering(to)));
                if left >= right {
                    continue;
                }
                // A corner on the far edge is at an end of the run, or where the next row changes.
                let mut x = from;
                loop {
                    let direction = slope(x, far);
                    if left < direction && direction < right && direction != 0.0 {
                        Corner::at(free, x, row + way.max(0)).map(&mut *visit);
                    }
                    if x == to {
                        break;
                    }
                    x = beyond.find(!beyond.get(x), x, to);
                }
                let (left, right) = (left.max(slope(from, far)), right.min(slope(to, far)));
                if left < right {
                    self.0.push(Cone { row: row + way, left, right });
                }
            }
        }
    }
}

/// More than the rounding error of a cone's edge, in cells.
const MARGIN: f64 = 1e-6;

/// The first position and the end of each run of free cells from `first` to before `end`.
#[inline(always)]
fn runs(cells: Line<'_>, mut first: i64, end: i64) -> impl Iterator<Item = (i64, i64)> {
    std::iter::from_fn(move || {
        let from = cells.find(true, first, end);
        first = cells.find(false, from, end);
        (from < end).then_some((from, first))
    })
}

/// The first corner from `point` along the line between two rows or two columns, unless a wall comes before it.
fn ray(graph: &GridGraph, point: Point, direction: Direction) -> Option<Corner> {
    let free = graph.free();
    let (dx, dy) = direction.offset();
    let (lines, along, line) = if dx != 0 { (&free.rows, point.x, point.y) } else { (&free.columns, point.y, point.x) };
    let line = line / Point::PARTS;
    let sides = [lines.line(line - 1), lines.line(line)];
    let is_forwards = dx + dy > 0;
    let first = (along - i64::from(!is_forwards)).div_euclid(Point::PARTS);
    (sides[0].get(first) || sides[1].get(first)).then_some(())?;
    // A side that is free changes at the edge of the grid, at the latest.
    let stop = if is_forwards { next_change(sides, first, i64::MAX) } else { next_change(sides, first, -1) + 1 };
    if dx != 0 { Corner::at(free, stop, line) } else { Corner::at(free, line, stop) }
}
