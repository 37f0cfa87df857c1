//! What a search of a maze hands back.

use search_core::{Outcome, Stats};

use crate::check::Violation;
use crate::{Algorithm, Cell, Moves, RulesError};

/// The result of one query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// A route to an exit, a proof that there is none, or the limit that came first.
    pub outcome: Outcome<Route>,
    /// If there is no route: the way to the cell in reach that is nearest to an exit or, if the search was stopped,
    /// to the nearest that it saw. Of the algorithms that are asked for by name, only those with a heuristic give
    /// one, and jump point search looks only at jump points.
    pub closest: Option<Route>,
    /// The algorithm that ran; never [`Algorithm::Auto`].
    pub algorithm: Algorithm,
    /// The work done.
    pub stats: Stats,
}

/// A walk from the start. It holds only the cells that the search stopped at, and fills in the
/// rest on request.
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
            // Between waypoints a route sweeps first and scans second, as jump point search does.
            let to = *waypoints.peek()?;
            let toward = |from: u32, to: u32| from + u32::from(from < to) - u32::from(from > to);
            let sideways = self.moves == Moves::Eight || y == to.y;
            let next = Cell::new(if sideways { toward(x, to.x) } else { x }, toward(y, to.y));
            waypoints.next_if_eq(&next);
            Some(next)
        })
    }

    /// The cell where the route ends.
    pub fn end(&self) -> Cell {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        let leg = |pair: &[Cell]| {
            let (dx, dy) = (pair[0].x.abs_diff(pair[1].x), pair[0].y.abs_diff(pair[1].y));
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
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expansion {
    /// The cell expanded.
    pub cell: Cell,
    /// The cost from the start or, in the backward half of a bidirectional search, to an exit.
    pub g: f64,
    /// The estimate of the cost still to go; zero if the algorithm uses none.
    pub h: f64,
    /// `g + h`; with `h` weighted in weighted A*, and `h` alone in greedy search.
    pub f: f64,
    /// The round of iterative deepening, from 1.
    pub round: u64,
}

/// Why a query has no [`Solution`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The start or the exits are not valid on this map.
    #[error(transparent)]
    Input(#[from] RulesError),
    /// The independent check rejected the answer, which is a bug in this crate.
    #[error("the answer failed its check, which is a bug: {0}")]
    Check(#[from] Violation),
}
