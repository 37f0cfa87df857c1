//! What a search of a maze returns.

use search_core::{Outcome, Stats};
use serde::Serialize;

use crate::{Algorithm, Cell, Direction, Moves};

/// The result of one query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// A route to an exit, a proof that there is none, or the limit that came first.
    pub outcome: Outcome<Route>,
    /// When no route was found, the partial route to the explored cell that is nearest to an exit. An algorithm
    /// without a heuristic gives none, and [`Algorithm::Jps`] considers only jump points.
    ///
    /// Once [`Algorithm::Auto`] has proved that there is no route, it gives the nearest of all the reachable cells, or
    /// none if the limits of that call do not let it visit them all.
    pub closest: Option<Route>,
    /// The algorithm that ran; never [`Algorithm::Auto`].
    pub algorithm: Algorithm,
    /// The work done.
    pub stats: Stats,
}

/// A path from the start. It stores only the nodes of the search, such as jump points, and fills in the cells between
/// them on request.
#[doc(alias = "Path")]
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(crate) waypoints: Vec<Cell>,
    pub(crate) moves: Moves,
    pub(crate) cost: f64,
    pub(crate) is_optimal: bool,
}

impl Route {
    /// Every cell in order, from the start to the end.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut waypoints = self.waypoints.iter().copied().peekable();
        std::iter::successors(waypoints.next(), move |&Cell { x, y }| {
            // Between waypoints the route follows the canonical ordering of jump point search: diagonal steps come
            // first or, with four moves, vertical steps.
            let to = *waypoints.peek()?;
            let toward = |from: u32, to: u32| from + u32::from(from < to) - u32::from(from > to);
            let sideways = self.moves == Moves::Eight || y == to.y;
            let next = Cell::new(if sideways { toward(x, to.x) } else { x }, toward(y, to.y));
            waypoints.next_if_eq(&next);
            Some(next)
        })
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.cells().zip(self.cells().skip(1)).filter_map(|(from, to)| Direction::between(from, to))
    }

    /// The cell where the route ends.
    pub fn end(&self) -> Cell {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        let leg = |pair: &[Cell]| {
            let dx = pair[0].x.abs_diff(pair[1].x);
            let dy = pair[0].y.abs_diff(pair[1].y);
            (if self.moves == Moves::Eight { dx.max(dy) } else { dx + dy }) as usize
        };
        self.waypoints.windows(2).map(leg).sum()
    }

    /// The sum of the costs of the cells entered, each times √2 if entered diagonally.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Whether it is proved that no route to any exit costs less.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal
    }
}

/// One expansion of a search, for traces and animations.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Expansion {
    /// The cell expanded.
    pub cell: Cell,
    /// The cost from the start or, in the backward half of a bidirectional search, to an exit.
    pub g: f64,
    /// The heuristic value, or zero if the algorithm has no heuristic.
    pub h: f64,
    /// The priority, `g + h`. Weighted A* multiplies `h` by its weight, and greedy search uses `h` alone.
    pub f: f64,
    /// The iteration of iterative deepening, from 1.
    pub round: u64,
}
