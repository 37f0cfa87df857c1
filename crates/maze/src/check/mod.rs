//! An independent verifier of answers. It reads only the grid, and shares no logic with the solvers.
//!
//! It confirms that a route is legal and has the stated cost, and that a maze reported as unsolvable has no route.
//! It does not confirm that a route is the *shortest*; that guarantee comes from the algorithm. A flow field
//! carries its own proof of that, which is checked.
//!
//! ```
//! use maze::{Cell, Maze, Moves, check};
//!
//! let maze: Maze = "S3E".parse()?;
//! let cells = [0, 1, 2].map(|x| Cell::new(x, 0));
//! assert_eq!(check::route(maze.grid(), Moves::Four, maze.start(), maze.exits(), cells), Ok(4.0));
//! # Ok::<(), maze::InputError>(())
//! ```

mod field;
mod polyline;

use std::collections::{HashSet, VecDeque};
use std::f64::consts::SQRT_2;

use search_core::Outcome;

pub use crate::violation::Violation;
use crate::{Cell, Grid, Map, Moves, Route, Solution, Terrain};

/// The errors allowed in a stated cost: a share of it, since the solver and the checker round differently, and an amount
/// for each step, since the solver holds costs to nine decimal places.
const RELATIVE_TOLERANCE: f64 = 1e-12;
const STEP_TOLERANCE: f64 = 1e-9;

/// As [`Checker::route`], for a unit of one cell.
///
/// # Errors
/// The first thing that is wrong with the route.
pub fn route(
    grid: &Grid,
    moves: Moves,
    start: Cell,
    exits: &[Cell],
    cells: impl IntoIterator<Item = Cell>,
) -> Result<f64, Violation> {
    Checker::new(grid, moves).route(start, exits, cells)
}

/// As [`Checker::solution`], for a unit of one cell.
///
/// # Errors
/// The first claim that is false.
pub fn solution(grid: &Grid, moves: Moves, start: Cell, exits: &[Cell], solution: &Solution) -> Result<(), Violation> {
    Checker::new(grid, moves).solution(start, exits, solution)
}

/// The rules that answers are checked against. [`Map::checker`] gives those of a map.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Checker<'a> {
    grid: &'a Grid,
    moves: Moves,
    size: u32,
}

impl Map {
    /// A checker of answers on this map, which reads nothing but its terrain.
    pub fn checker(&self) -> Checker<'_> {
        Checker::new(self.grid(), self.moves()).unit_size(self.unit_size())
    }
}

impl<'a> Checker<'a> {
    /// The rules for a unit of one cell.
    pub fn new(grid: &'a Grid, moves: Moves) -> Self {
        Self { grid, moves, size: 1 }
    }

    /// Sets the side of the unit, in cells. A size of 0 counts as 1.
    pub fn unit_size(self, size: u32) -> Self {
        Self { size: size.max(1), ..self }
    }

    /// Walks `cells` from `start` to one of `exits`, and returns the cost.
    ///
    /// # Errors
    /// The first thing that is wrong with the route.
    pub fn route(&self, start: Cell, exits: &[Cell], cells: impl IntoIterator<Item = Cell>) -> Result<f64, Violation> {
        let mut cells = cells.into_iter();
        let mut at = cells.next().filter(|&first| first == start).ok_or(Violation::WrongStart)?;
        self.cost_at(at).ok_or(Violation::NotFree(at))?;
        let mut cost = Sum::default();
        for next in cells {
            cost.add(self.step(at, next)?);
            at = next;
        }
        if exits.contains(&at) { Ok(cost.total) } else { Err(Violation::WrongEnd(at)) }
    }

    /// Confirms what `solution` claims: its route and cost, or that no exit can be reached.
    ///
    /// # Errors
    /// The first claim that is false.
    pub fn solution(&self, start: Cell, exits: &[Cell], solution: &Solution) -> Result<(), Violation> {
        if let Some(closest) = &solution.closest {
            self.claimed_route(start, &[closest.end()], closest)?;
        }
        match &solution.outcome {
            Outcome::Solved(found) => self.claimed_route(start, exits, found),
            Outcome::Unsolvable => self.unreachable(start, exits),
            Outcome::Stopped(_) => Ok(()),
        }
    }

    /// Confirms that `routes` are legal, have no loops, end at their first exit, differ, and rise in cost.
    ///
    /// # Errors
    /// The first thing that is wrong with them.
    pub fn routes(&self, start: Cell, exits: &[Cell], routes: &[Route]) -> Result<(), Violation> {
        let grid = self.grid;
        // By cell, the number of the last route that entered it. No route may pass an exit.
        let mut entered = vec![0; grid.codes().len()];
        exits.iter().filter(|&&exit| grid.is_free(exit)).for_each(|&exit| entered[grid.index(exit)] = usize::MAX);
        let mut seen = HashSet::new();
        for (number, claimed) in (1..).zip(routes) {
            self.claimed_route(start, exits, claimed)?;
            for cell in claimed.cells().take(claimed.steps()) {
                if std::mem::replace(&mut entered[grid.index(cell)], number) >= number {
                    return Err(Violation::Detour(cell));
                }
            }
            if !seen.insert(&claimed.waypoints) || number > 1 && claimed.cost() < routes[number - 2].cost() {
                return Err(Violation::OutOfOrder(number));
            }
        }
        Ok(())
    }

    /// Confirms by flood fill that none of `exits` can be reached. Four moves are enough, because two straight steps can
    /// replace a legal diagonal one, and can follow any clear line.
    fn unreachable(&self, start: Cell, exits: &[Cell]) -> Result<(), Violation> {
        let grid = self.standing_grid();
        let mut visited = vec![false; grid.codes().len()];
        let mut frontier = VecDeque::from([start]);
        while let Some(cell @ Cell { x, y }) = frontier.pop_front() {
            if grid.is_free(cell) && !std::mem::replace(&mut visited[grid.index(cell)], true) {
                let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
                let around = around.map(|(x, y)| Cell::new(x, y));
                frontier.extend(around.into_iter().filter(|&next| !grid.has_thin_wall(cell, next)));
            }
        }
        let reached = exits.iter().find(|&&exit| grid.is_free(exit) && visited[grid.index(exit)]);
        reached.map_or(Ok(()), |&exit| Err(Violation::Reachable(exit)))
    }

    /// [`cost_at`](Self::cost_at) for every cell: the dearest of each stretch of a row, and then of a column of those.
    fn standing_grid(&self) -> Grid {
        let dearest = |grid: &Grid, dx: u32, dy: u32| {
            let at = |cell: Cell, step: u32| {
                grid.get(Cell::new(cell.x + step * dx, cell.y + step * dy)).unwrap_or(Terrain::WALL)
            };
            grid.mapped(|cell| (1..self.size).map(|step| at(cell, step)).fold(at(cell, 0), Terrain::dearer))
        };
        if self.size == 1 { self.grid.clone() } else { dearest(&dearest(self.grid, 1, 0), 0, 1) }
    }

    fn claimed_route(&self, start: Cell, ends: &[Cell], claimed: &Route) -> Result<(), Violation> {
        agree(claimed.cost(), self.route(start, ends, claimed.cells())?, claimed.steps())
    }

    /// The cost of the step, if it is legal.
    #[inline(always)]
    pub(crate) fn step(&self, from: Cell, to: Cell) -> Result<f64, Violation> {
        let cost = self.cost_at(to).ok_or(Violation::NotFree(to))?;
        let fits = |x, y| {
            let beside = Cell::new(x, y);
            let is_parted = || self.grid.has_thin_wall(from, beside) || self.grid.has_thin_wall(beside, to);
            self.grid.is_free(beside) && (self.size == 1 || self.cost_at(beside).is_some()) && !is_parted()
        };
        match (from.x.abs_diff(to.x), from.y.abs_diff(to.y), self.moves) {
            (0, 1, _) | (1, 0, _) if self.grid.has_thin_wall(from, to) => Err(Violation::ThinWall(from, to)),
            (0, 1, _) | (1, 0, _) => Ok(cost),
            (1, 1, Moves::Eight) if fits(from.x, to.y) && fits(to.x, from.y) => Ok(cost * SQRT_2),
            (1, 1, Moves::Eight) => Err(Violation::CutsCorner(from, to)),
            _ => Err(Violation::NotAMove(from, to)),
        }
    }

    /// The greatest cost under the unit at `cell`; `None` if it does not fit.
    #[inline(always)]
    fn cost_at(&self, cell: Cell) -> Option<f64> {
        let own = self.grid.get(cell)?.cost()?;
        if self.size == 1 { Some(own) } else { self.cost_under_large_unit(cell) }
    }

    fn cost_under_large_unit(&self, cell: Cell) -> Option<f64> {
        let mut covered =
            (0..self.size).flat_map(|dy| (0..self.size).map(move |dx| Cell::new(cell.x + dx, cell.y + dy)));
        covered.try_fold(0.0, |dearest, cell| Some(self.grid.get(cell)?.cost()?.max(dearest)))
    }
}

fn tolerance(cost: f64, steps: usize) -> f64 {
    cost * RELATIVE_TOLERANCE + steps as f64 * STEP_TOLERANCE
}

fn agree(claimed: f64, actual: f64, steps: usize) -> Result<(), Violation> {
    let is_right = (actual - claimed).abs() <= tolerance(actual.min(claimed), steps);
    if is_right { Ok(()) } else { Err(Violation::WrongCost(claimed, actual)) }
}

/// Kahan's compensated sum, so that the rounding of millions of steps does not build up.
#[derive(Default)]
struct Sum {
    total: f64,
    excess: f64,
}

impl Sum {
    fn add(&mut self, value: f64) {
        let corrected = value - self.excess;
        let total = self.total + corrected;
        self.excess = (total - self.total) - corrected;
        self.total = total;
    }
}
