//! Answers queries on a map, through search-core.

use std::ops::ControlFlow;

use search_core::graph::{self, Bidirectional, Dense, Duplicates, Event, Guarantee, Indexed, Path, Query, Searcher};
use search_core::{Outcome, Report, Stats};

use crate::exits::{self, Exits};
use crate::jump::JumpSpace;
use crate::metric::{Manhattan, Metric, Octile};
use crate::space::CellSpace;
use crate::{Algorithm, Cell, Expansion, Map, Maze, Moves, Options, Route, RulesError, Solution, SolveError, check};

/// Solves one maze, and checks the answer.
///
/// # Errors
/// Only [`SolveError::Check`], since a [`Maze`] is valid already.
pub fn solve(maze: &Maze, moves: Moves, options: &Options) -> Result<Solution, SolveError> {
    Solver::new().solve(&Map::new(maze.grid().clone(), moves), maze.start(), maze.exits(), options)
}

/// The memory of one thread's searches, reused from query to query and from map to map.
#[derive(Debug, Default)]
pub struct Solver {
    four: Searchers<u32>,
    eight: Searchers<u64>,
    exits: Exits,
}

#[derive(Debug, Default)]
struct Searchers<Price> {
    one_way: Searcher<Cell, Price, Dense>,
    both_ways: Bidirectional<Cell, Price, Dense>,
}

type Watcher<'a> = Option<&'a mut dyn FnMut(Expansion)>;

/// A query with its algorithm settled.
struct Task<'a, 'w> {
    map: &'a Map,
    start: Cell,
    exits: &'a Exits,
    algorithm: Algorithm,
    options: &'a Options,
    watcher: Watcher<'w>,
}

impl Solver {
    /// A solver that has taken no memory to speak of yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds a route from `start` to any of `exits`, and has [`check::solution`] confirm it.
    ///
    /// # Errors
    /// If there is no exit, an end point is blocked or outside the map, or the check fails.
    pub fn solve(&mut self, map: &Map, start: Cell, exits: &[Cell], options: &Options) -> Result<Solution, SolveError> {
        let solution = self.solve_unchecked(map, start, exits, options)?;
        check::solution(map.grid(), map.moves(), start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`solve`](Self::solve), telling `watcher` of each expansion.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_watched(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        mut watcher: impl FnMut(Expansion),
    ) -> Result<Solution, SolveError> {
        let solution = self.search(map, start, exits, options, Some(&mut watcher))?;
        check::solution(map.grid(), map.moves(), start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`solve`](Self::solve) without the check, which walks the whole route, or floods the
    /// start's region if there is none, and so can take longer than the search.
    ///
    /// # Errors
    /// If there is no exit, or an end point is blocked or outside the map.
    pub fn solve_unchecked(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
    ) -> Result<Solution, RulesError> {
        self.search(map, start, exits, options, None)
    }

    fn search(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        watcher: Watcher<'_>,
    ) -> Result<Solution, RulesError> {
        map.grid().check_ends(start, exits)?;
        let wants_closest = options.wants_closest && options.algorithm == Algorithm::Auto;
        let deadline = wants_closest.then(|| options.limits.deadline());
        let mut solution = self.find_route(map, start, exits, options, watcher);
        // Regions, landmarks and jumps all prove that there is no route without visiting the nearest cell.
        if let (Outcome::Unsolvable, Some(deadline)) = (&solution.outcome, deadline)
            && (solution.algorithm != Algorithm::AStar || map.is_prepared())
        {
            let plain = Options::default().algorithm(Algorithm::AStar).limits(options.limits.clone().until(&deadline));
            solution.closest = self.find_route(map, start, exits, &plain, None).closest;
        }
        Ok(solution)
    }

    fn find_route(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        watcher: Watcher<'_>,
    ) -> Solution {
        // An algorithm asked for by name is on show, and must find out for itself what is in reach.
        let by_name = options.algorithm != Algorithm::Auto;
        self.exits.refill(exits.iter().copied().filter(|&exit| by_name || map.may_connect(start, exit)));
        let algorithm = match options.algorithm {
            Algorithm::Auto if map.suits_jumps() && self.exits.cells().len() <= exits::FEW => Algorithm::Jps,
            Algorithm::Auto => Algorithm::AStar,
            Algorithm::Jps if !map.is_uniform() => Algorithm::AStar,
            named => named,
        };
        if self.exits.cells().is_empty() {
            return Solution { outcome: Outcome::Unsolvable, closest: None, algorithm, stats: Stats::default() };
        }
        let task = Task { map, start, exits: &self.exits, algorithm, options, watcher };
        match map.moves() {
            Moves::Four => task.run::<Manhattan>(&mut self.four),
            Moves::Eight => task.run::<Octile>(&mut self.eight),
        }
    }
}

impl Task<'_, '_> {
    fn run<M: Metric>(self, searchers: &mut Searchers<M::Price>) -> Solution {
        let (map, exits, searcher) = (self.map, self.exits.cells(), &mut searchers.one_way);
        let generic = match self.algorithm {
            Algorithm::Jps => {
                return match map.table() {
                    Some(table) => self.one_way::<M, _>(
                        searcher,
                        &JumpSpace::<M, _>::new(map, table, exits),
                        graph::Algorithm::AStar,
                    ),
                    None => self.one_way::<M, _>(
                        searcher,
                        &JumpSpace::<M, _>::new(map, map.lines(), exits),
                        graph::Algorithm::AStar,
                    ),
                };
            }
            Algorithm::Bidirectional => return self.both_ways::<M>(&mut searchers.both_ways),
            Algorithm::Bfs => graph::Algorithm::Bfs,
            Algorithm::Dfs => graph::Algorithm::Dfs,
            Algorithm::Iddfs => graph::Algorithm::Iddfs(Duplicates::Table),
            Algorithm::Dijkstra => graph::Algorithm::Dijkstra,
            Algorithm::Greedy => graph::Algorithm::Greedy,
            Algorithm::Beam => graph::Algorithm::Beam(self.options.beam_width),
            Algorithm::WeightedAStar => graph::Algorithm::WeightedAStar(self.options.weight),
            Algorithm::AStar | Algorithm::Auto => graph::Algorithm::AStar,
            Algorithm::IdaStar => graph::Algorithm::IdaStar(Duplicates::Table),
        };
        self.one_way::<M, _>(searcher, &CellSpace::<M>::new(map), generic)
    }

    fn one_way<M: Metric, S>(
        mut self,
        searcher: &mut Searcher<Cell, M::Price, Dense>,
        space: &S,
        algorithm: graph::Algorithm,
    ) -> Solution
    where
        S: Indexed<State = Cell, Action = (), Cost = M::Price>,
    {
        let exits = self.exits;
        let landmarks = self
            .map
            .landmarks()
            .filter(|_| self.options.algorithm == Algorithm::Auto && exits.cells().len() <= exits::FEW);
        let query =
            Query::new(space, self.start, |&cell| exits.contains(cell))
                .pruning_heuristic(
                    #[inline(always)]
                    |&cell| {
                        let open_ground = exits.estimate::<M>(cell)?;
                        Some(landmarks.map_or(open_ground, |landmarks| {
                            landmarks.bound::<M>(cell, exits.cells()).max(open_ground)
                        }))
                    },
                )
                .limits(self.options.limits.clone())
                .observer(relay::<M>(self.watcher.take()));
        let report = searcher.run(algorithm, query);
        let wants_closest = self.options.wants_closest && !matches!(report.outcome, Outcome::Solved(_));
        let closest = wants_closest.then(|| searcher.closest(space)).flatten();
        self.solution::<M>(report, closest)
    }

    fn both_ways<M: Metric>(mut self, searcher: &mut Bidirectional<Cell, M::Price, Dense>) -> Solution {
        let space = CellSpace::<M>::new(self.map);
        let query = Query::between(&space, self.start, self.exits.cells().iter().copied())
            .limits(self.options.limits.clone())
            .observer(relay::<M>(self.watcher.take()));
        self.solution::<M>(searcher.run(query), None)
    }

    fn solution<M: Metric>(&self, report: Report<CellPath<M>>, closest: Option<CellPath<M>>) -> Solution {
        let steps_cost_alike = M::MOVES == Moves::Four && self.map.is_uniform();
        let route = |path: CellPath<M>| {
            let is_optimal = match path.guarantee() {
                Guarantee::Cheapest => true,
                Guarantee::FewestSteps => steps_cost_alike,
                _ => false,
            };
            let (waypoints, _, price) = path.into_parts();
            Route { waypoints, moves: M::MOVES, cost: M::length(price), is_optimal }
        };
        Solution {
            outcome: report.outcome.map(route),
            closest: closest.map(route),
            algorithm: self.algorithm,
            stats: report.stats,
        }
    }
}

type CellPath<M> = Path<Cell, (), <M as Metric>::Price>;

/// An observer that passes expansions on to `watcher`, with prices turned into lengths.
fn relay<M: Metric>(mut watcher: Watcher<'_>) -> impl FnMut(Event<'_, Cell, M::Price>) -> ControlFlow<()> {
    let mut round = 1;
    move |event| {
        match (event, &mut watcher) {
            (Event::Iteration { number, .. }, _) => round = number,
            (Event::Expanded { state: &cell, cost, estimate, total, .. }, Some(watcher)) => {
                watcher(Expansion { cell, g: M::length(cost), h: M::length(estimate), f: M::length(total), round });
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
