//! An independent verifier of answers. It reads only the grid, and shares no logic with the solvers.
//!
//! It confirms that a route is legal and has the stated cost, and that a maze reported as unsolvable has no route.
//! It does not confirm that a route is the *shortest*; that guarantee comes from the algorithm.
//!
//! ```
//! use maze::{Cell, Maze, Moves, check};
//!
//! let maze: Maze = "S3E".parse()?;
//! let cells = [0, 1, 2].map(|x| Cell::new(x, 0));
//! assert_eq!(check::route(maze.grid(), Moves::Four, maze.start(), maze.exits(), cells), Ok(4.0));
//! # Ok::<(), maze::InputError>(())
//! ```

use std::collections::{HashSet, VecDeque};
use std::f64::consts::SQRT_2;

use search_core::Outcome;

use crate::{Cell, Grid, Moves, Route, Solution, Terrain};

/// The relative error allowed in a stated cost, since the solver and the checker round √2 differently.
const COST_TOLERANCE: f64 = 1e-12;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The route is empty, or begins elsewhere than at the start.
    #[error("the route does not begin at the start")]
    WrongStart,
    /// The route ends at this cell, which is not an exit.
    #[error("the route ends at {0}, which is not an exit")]
    WrongEnd(Cell),
    /// The route passes this cell, which is a wall or outside the grid.
    #[error("the route passes {0}, which is not a free cell")]
    NotFree(Cell),
    /// These two cells are not one allowed move apart.
    #[error("no move leads from {0} to {1}")]
    NotAMove(Cell, Cell),
    /// The diagonal step between these two cells passes a wall.
    #[error("the step from {0} to {1} cuts a corner")]
    CutsCorner(Cell, Cell),
    /// The cost claimed, and the true one.
    #[error("the route is said to cost {0}, but costs {1}")]
    WrongCost(f64, f64),
    /// The maze was called unsolvable, but this exit can be reached.
    #[error("the exit {0} can be reached after all")]
    Reachable(Cell),
    /// One of several routes enters this cell twice, or goes on from this exit.
    #[error("a route comes back to {0}, or does not end there")]
    Detour(Cell),
    /// The route with this number, from 1, is the same as an earlier one, or cheaper.
    #[error("route {0} is the same as an earlier one, or cheaper")]
    OutOfOrder(usize),
}

/// Walks `cells` from `start` to one of `exits`, and returns the cost.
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
    let mut cells = cells.into_iter();
    let mut at = cells.next().filter(|&first| first == start).ok_or(Violation::WrongStart)?;
    if !grid.is_free(at) {
        return Err(Violation::NotFree(at));
    }
    let mut straight = 0_u64;
    let mut diagonal = 0_u64;
    for next in cells {
        let cost = u64::from(grid.get(next).and_then(Terrain::cost).ok_or(Violation::NotFree(next))?);
        match (at.x.abs_diff(next.x), at.y.abs_diff(next.y), moves) {
            (0, 1, _) | (1, 0, _) => straight += cost,
            (1, 1, Moves::Eight) if grid.is_free(Cell::new(at.x, next.y)) && grid.is_free(Cell::new(next.x, at.y)) => {
                diagonal += cost;
            }
            (1, 1, Moves::Eight) => return Err(Violation::CutsCorner(at, next)),
            _ => return Err(Violation::NotAMove(at, next)),
        }
        at = next;
    }
    if exits.contains(&at) { Ok(straight as f64 + diagonal as f64 * SQRT_2) } else { Err(Violation::WrongEnd(at)) }
}

/// Confirms what `solution` claims: its route and cost, or that no exit can be reached.
///
/// # Errors
/// The first claim that is false.
pub fn solution(grid: &Grid, moves: Moves, start: Cell, exits: &[Cell], solution: &Solution) -> Result<(), Violation> {
    let check_route = |claimed: &Route, ends: &[Cell]| claimed_route(grid, moves, start, ends, claimed);
    if let Outcome::Solved(found) = &solution.outcome {
        check_route(found, exits)?;
    }
    if let Some(closest) = &solution.closest {
        check_route(closest, &[closest.end()])?;
    }
    if solution.outcome == Outcome::Unsolvable {
        return reachable_exit(grid, start, exits).map_or(Ok(()), |exit| Err(Violation::Reachable(exit)));
    }
    Ok(())
}

/// Confirms that `routes` are legal, have no loops, end at their first exit, differ, and rise in cost.
///
/// # Errors
/// The first thing that is wrong with them.
pub fn routes(grid: &Grid, moves: Moves, start: Cell, exits: &[Cell], routes: &[Route]) -> Result<(), Violation> {
    // By cell, the number of the last route that entered it. No route may pass an exit.
    let mut entered = vec![0; grid.cells().len()];
    exits.iter().filter(|&&exit| grid.is_free(exit)).for_each(|&exit| entered[grid.index(exit)] = usize::MAX);
    let mut seen = HashSet::new();
    for (number, claimed) in (1..).zip(routes) {
        claimed_route(grid, moves, start, exits, claimed)?;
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

fn claimed_route(grid: &Grid, moves: Moves, start: Cell, ends: &[Cell], claimed: &Route) -> Result<(), Violation> {
    let cost = route(grid, moves, start, ends, claimed.cells())?;
    let is_right = (cost - claimed.cost()).abs() <= cost * COST_TOLERANCE;
    if is_right { Ok(()) } else { Err(Violation::WrongCost(claimed.cost(), cost)) }
}

/// Finds an exit by flood fill. Four moves are enough, because a legal diagonal step can be replaced by two straight
/// steps.
fn reachable_exit(grid: &Grid, start: Cell, exits: &[Cell]) -> Option<Cell> {
    let mut visited = vec![false; grid.cells().len()];
    let mut frontier = VecDeque::from([start]);
    while let Some(cell @ Cell { x, y }) = frontier.pop_front() {
        if grid.is_free(cell) && !std::mem::replace(&mut visited[grid.index(cell)], true) {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            frontier.extend(around.map(|(x, y)| Cell::new(x, y)));
        }
    }
    exits.iter().copied().find(|&exit| grid.is_free(exit) && visited[grid.index(exit)])
}
