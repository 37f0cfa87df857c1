//! More than one route: how many are shortest, and the cheapest few.
//!
//! A route enters no cell twice, and ends at the first exit that it comes to. A search stops at 4 GiB of records, unless its limits give another size.
//!
//! ```
//! use maze::{Limits, Map, Maze, Moves, alternatives};
//!
//! let maze: Maze = "S..\n...\n..E".parse()?;
//! let map = Map::new(maze.grid().clone(), Moves::Four);
//!
//! let count = alternatives::count(&map, maze.start(), maze.exits(), &Limits::none())?;
//! assert_eq!(count.solved().unwrap().to_string(), "6");
//!
//! let cheapest = alternatives::cheapest(7, &map, maze.start(), maze.exits(), &Limits::none())?;
//! assert_eq!(cheapest.routes.iter().map(|route| route.steps()).collect::<Vec<_>>(), [4, 4, 4, 4, 4, 4, 6]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use search_core::graph::PathCount;
use search_core::graph::{Goal, Guarantee, Heuristic, Query, Searcher};
use search_core::{Limits, Outcome, Stop};

use crate::exits::Exits;
use crate::metric::{Metric, with_metric};
use crate::space::CellSpace;
use crate::{Cell, Map, Route, RulesError, SolveError};

/// The memory of one call, unless its limits give another: 4 GiB.
const USUAL_MEMORY: usize = u32::MAX as usize;

/// The result of [`cheapest`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cheapest {
    /// The routes, by rising cost. It is proved that no other costs less than the last.
    pub routes: Vec<Route>,
    /// The limit that left them fewer than were asked for; `None` if they are enough, or all that there are.
    pub stopped: Option<Stop>,
}

/// The exact number of shortest routes from `start` to any of `exits`.
///
/// # Errors
/// If there is no exit, or the unit cannot stand at an end point.
pub fn count(map: &Map, start: Cell, exits: &[Cell], limits: &Limits) -> Result<Outcome<PathCount>, RulesError> {
    let task = Task::new(map, start, exits, limits)?;
    Ok(with_metric!(map.graph(), M => task.count::<M>()))
}

/// The `k` cheapest routes from `start` to any of `exits`, by Yen's algorithm, and [checked](crate::check::Checker::routes).
///
/// # Errors
/// As [`count`], or if the routes fail their check.
pub fn cheapest(k: usize, map: &Map, start: Cell, exits: &[Cell], limits: &Limits) -> Result<Cheapest, SolveError> {
    let task = Task::new(map, start, exits, limits)?;
    let found = with_metric!(map.graph(), M => task.cheapest::<M>(k));
    map.checker().routes(start, exits, &found.routes)?;
    Ok(found)
}

struct Task<'a> {
    map: &'a Map,
    start: Cell,
    exits: Exits,
    limits: Limits,
}

impl<'a> Task<'a> {
    fn new(map: &'a Map, start: Cell, cells: &[Cell], limits: &Limits) -> Result<Self, RulesError> {
        map.check_ends(start, cells)?;
        let mut exits = Exits::default();
        exits.refill(cells.iter().copied());
        Ok(Self { map, start, exits, limits: limits.clone().or_max_memory(USUAL_MEMORY) })
    }

    fn query<'q, M: Metric>(
        &self,
        space: &'q CellSpace<'a, M>,
    ) -> Query<'q, CellSpace<'a, M>, impl Goal<Cell>, impl Heuristic<Cell, M::Cost>> {
        Query::new(space, self.start, |&cell| self.exits.contains(cell))
            .pruning_heuristic(|&cell| self.exits.heuristic::<M>(cell, self.map.graph().cheapest()))
            .limits(self.limits.clone())
    }

    fn count<M: Metric>(&self) -> Outcome<PathCount> {
        let deadline = self.limits.deadline();
        let space = CellSpace::<M>::new(self.map.graph());
        let all = Searcher::dense().all_shortest(self.query(&space)).outcome;
        match all.map(|all| all.count(&self.limits.clone().until(&deadline))) {
            Outcome::Solved(Ok(count)) => Outcome::Solved(count),
            Outcome::Solved(Err(stop)) | Outcome::Stopped(stop) => Outcome::Stopped(stop),
            Outcome::Unsolvable => Outcome::Unsolvable,
        }
    }

    fn cheapest<M: Metric>(&self, k: usize) -> Cheapest {
        let space = CellSpace::<M>::new(self.map.graph());
        let found = Searcher::dense().k_shortest(k, self.query(&space));
        let routes = found.paths.into_iter().map(|path| {
            let is_optimal = path.guarantee() == Guarantee::Cheapest;
            let (waypoints, _, cost) = path.into_parts();
            Route { waypoints, moves: M::MOVES, cost: M::length(cost), is_optimal }
        });
        Cheapest { routes: routes.collect(), stopped: found.stopped }
    }
}
