//! Joins the ends of a query to the corners that they see.

use hashbrown::HashMap;

use super::corner::{Corner, vector};
use super::sight::sees;
use super::sweep::Sweep;
use crate::Point;
use crate::grid_graph::GridGraph;

/// The most exits whose distances the heuristic takes one by one. For more, it takes that of the box around them.
const MAX_LINEAR_EXITS: usize = 8;
/// The cost of a length of 1. The longest path on the largest grid fits in 64 bits.
const UNIT: f64 = (1_u64 << 32) as f64;

/// The cost of a straight line. Rounding it up, and the heuristic down, keeps that consistent.
#[inline(always)]
pub fn cost(from: Point, to: Point) -> u64 {
    lower_cost(from.distance(to)) + 1
}

#[inline(always)]
pub fn lower_cost(length: f64) -> u64 {
    (length.max(0.0) * UNIT) as i64 as u64
}

pub fn length(cost: u64) -> f64 {
    cost as f64 / UNIT
}

#[derive(Debug)]
pub struct Links {
    pub start: Point,
    /// The corners that the start sees.
    pub first_corners: Vec<Corner>,
    /// For each corner from which a path can go on to an exit, the nearest such exit.
    pub last_corners: HashMap<Corner, Point>,
    /// The nearest exit that the start sees.
    pub in_sight: Option<Point>,
    /// The exits or, if they are many, two opposite corners of the box around them.
    targets: Vec<Point>,
    is_boxed: bool,
}

impl Default for Links {
    fn default() -> Self {
        Self {
            start: Point { x: 0, y: 0 },
            first_corners: Vec::new(),
            last_corners: HashMap::new(),
            in_sight: None,
            targets: Vec::new(),
            is_boxed: false,
        }
    }
}

impl Links {
    /// Replaces the links, unless `goes_on` turns false. The `exits` come by their distance from `start`. If the first is
    /// in sight, there is no need of corners.
    pub fn refill(
        &mut self,
        graph: &GridGraph,
        sweep: &mut Sweep,
        start: Point,
        exits: &[Point],
        mut goes_on: impl FnMut() -> bool,
    ) {
        self.start = start;
        self.first_corners.clear();
        self.last_corners.clear();
        self.targets.clear();
        self.targets.extend(exits);
        self.in_sight = self.targets.iter().copied().find(|&exit| sees(graph.free(), start, exit));
        if self.in_sight != self.targets.first().copied() {
            let is_tangent = |corner: Corner, end| corner.bend(vector(end, corner.point())).is_some();
            sweep.all_around(graph, start, |corner| {
                self.first_corners.extend(is_tangent(corner, start).then_some(corner))
            });
            // An exit that is farther off than one in sight is of no use.
            for &exit in self.targets.iter().take_while(|&&exit| Some(exit) != self.in_sight && goes_on()) {
                sweep.all_around(graph, exit, |corner| {
                    if is_tangent(corner, exit) {
                        let nearest = self.last_corners.entry(corner).or_insert(exit);
                        *nearest = std::cmp::min_by_key(*nearest, exit, |&exit| cost(corner.point(), exit));
                    }
                });
            }
        }
        self.is_boxed = exits.len() > MAX_LINEAR_EXITS;
        if self.is_boxed {
            let extreme = |pick: fn(i64, i64) -> i64| {
                exits.iter().fold(exits[0], |a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
            };
            self.targets = vec![extreme(i64::min), extreme(i64::max)];
        }
    }

    /// A lower bound on the length from `from` to an exit.
    #[inline(always)]
    pub fn heuristic(&self, from: Point) -> f64 {
        match self.targets[..] {
            [only] => from.distance(only),
            [min, max] if self.is_boxed => {
                from.distance(Point { x: from.x.clamp(min.x, max.x), y: from.y.clamp(min.y, max.y) })
            }
            _ => self.targets.iter().map(|&exit| from.distance(exit)).fold(f64::INFINITY, f64::min),
        }
    }
}
