//! Answers queries on a map, through search-core.

use std::ops::ControlFlow;

use search_core::graph::{self, Bidirectional, Dense, Duplicates, Event, Guarantee, Indexed, Path, Query, Searcher};
use search_core::{Outcome, Report, Stats, Stop};

use crate::exits::Exits;
use crate::jump::JumpSpace;
use crate::metric::{Manhattan, Metric, Octile, Weighted};
use crate::space::CellSpace;
use crate::{Algorithm, Cell, Expansion, Map, Maze, Moves, Options, Route, RulesError, Solution, SolveError};

/// Solves one maze, and checks the answer.
///
/// ```
/// use maze::{Algorithm, Moves, Options};
///
/// let options = Options::default().algorithm(Algorithm::AStar);
/// let solution = maze::solve(&"S9E\n...".parse()?, Moves::Four, &options)?;
/// assert_eq!(solution.outcome.solved().unwrap().cost(), 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Only [`SolveError::Check`], since a [`Maze`] is valid already.
pub fn solve(maze: &Maze, moves: Moves, options: &Options) -> Result<Solution, SolveError> {
    Solver::new().solve(&Map::of_maze(maze, moves), maze.start(), maze.exits(), options)
}

/// Answers queries on any [`Map`], and reuses its memory between them. Each thread needs its own.
///
/// ```
/// use maze::{Cell, Grid, Map, Moves, Options, Solver, Terrain};
///
/// let map = Map::new(Grid::filled(10, 10, Terrain::FREE)?, Moves::Four);
/// let mut solver = Solver::new();
/// for x in 0..10 {
///     let solution = solver.solve(&map, Cell::new(0, 0), &[Cell::new(x, 0)], &Options::default())?;
///     assert_eq!(solution.outcome.solved().unwrap().steps(), x as usize);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    narrow: Searchers<u32>,
    wide: Searchers<u64>,
    exits: Exits,
    paused: Option<Paused>,
}

/// A search that a limit stopped, with what tells it from any other.
#[derive(Debug)]
struct Paused {
    identity: Identity,
    round: u64,
}

#[derive(Debug, PartialEq)]
struct Identity {
    revision: u64,
    knows_regions: bool,
    start: Cell,
    exits: Vec<Cell>,
    algorithm: Algorithm,
    weight_bits: u64,
    beam_width: usize,
}

#[derive(Debug, Default)]
struct Searchers<C> {
    unidirectional: Searcher<Cell, C, Dense>,
    bidirectional: Bidirectional<Cell, C, Dense>,
}

type Watcher<'a> = Option<&'a mut dyn FnMut(Expansion)>;

/// A query whose algorithm has been chosen, and so is not [`Algorithm::Auto`].
struct Task<'a, 'w> {
    map: &'a Map,
    start: Cell,
    exits: &'a Exits,
    algorithm: Algorithm,
    options: &'a Options,
    watcher: Watcher<'w>,
    /// If the search is to be resumed, the round that it is in.
    paused_in: Option<u64>,
}

impl Solver {
    /// A new solver. Its memory grows with the first searches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds a route from `start` to any of `exits`, and has the map's [checker](Map::checker) confirm it.
    ///
    /// # Errors
    /// If there is no exit, the unit cannot stand at an end point, or the check fails.
    pub fn solve(&mut self, map: &Map, start: Cell, exits: &[Cell], options: &Options) -> Result<Solution, SolveError> {
        let solution = self.solve_unchecked(map, start, exits, options)?;
        map.checker().solution(start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`solve`](Self::solve), calling `watcher` with each expansion.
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
        let solution = self.search(map, start, exits, options, Some(&mut watcher), None)?;
        map.checker().solution(start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`solve_watched`](Self::solve_watched), in slices: if a limit stopped the last call, and this is the same
    /// query on the same unchanged map, the search goes on from there. Otherwise it begins anew.
    ///
    /// ```
    /// use maze::{Algorithm, Cell, Grid, Limits, Map, Moves, Options, Solver, Terrain};
    ///
    /// let map = Map::new(Grid::filled(100, 1, Terrain::FREE)?, Moves::Four);
    /// let slice = Options::default().algorithm(Algorithm::AStar).limits(Limits::none().max_expansions(40));
    /// let mut solver = Solver::new();
    /// let mut is_solved = || solver.advance(&map, Cell::new(0, 0), &[Cell::new(99, 0)], &slice, |_| ()).unwrap().outcome.is_solved();
    /// assert_eq!([is_solved(), is_solved(), is_solved()], [false, false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    #[doc(alias = "resume")]
    pub fn advance(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        mut watcher: impl FnMut(Expansion),
    ) -> Result<Solution, SolveError> {
        let identity = Identity {
            revision: map.graph().revision(),
            knows_regions: map.knows_regions(),
            start,
            exits: exits.to_vec(),
            algorithm: options.algorithm,
            weight_bits: options.weight.to_bits(),
            beam_width: options.beam_width,
        };
        let paused_in = self.paused.take().filter(|paused| paused.identity == identity).map(|paused| paused.round);
        let solution = self.search(map, start, exits, options, Some(&mut watcher), paused_in)?;
        if matches!(solution.outcome, Outcome::Stopped(stop) if stop.is_pause()) {
            self.paused = Some(Paused { identity, round: solution.stats.iterations });
        }
        map.checker().solution(start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`solve`](Self::solve) without the check. The check walks the whole route or, if there is none, flood-fills
    /// the start's component, so it can take longer than the search.
    ///
    /// # Errors
    /// If there is no exit, or the unit cannot stand at an end point.
    pub fn solve_unchecked(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
    ) -> Result<Solution, RulesError> {
        self.search(map, start, exits, options, None, None)
    }

    fn search(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        watcher: Watcher<'_>,
        paused_in: Option<u64>,
    ) -> Result<Solution, RulesError> {
        self.paused = None;
        map.check_ends(start, exits)?;
        let wants_closest = options.wants_closest && options.algorithm == Algorithm::Auto;
        let deadline = wants_closest.then(|| options.limits.deadline());
        let mut solution = self.find_route(map, start, exits, options, watcher, paused_in);
        // Components, landmarks and jumps can prove that there is no route without visiting the cell that is closest
        // to an exit, so a plain A* search looks for that cell.
        if let Some(deadline) = deadline
            && matches!(solution.outcome, Outcome::Unsolvable)
            && (solution.algorithm != Algorithm::AStar || map.knows_regions())
        {
            let plain = Options::default().algorithm(Algorithm::AStar).limits(options.limits.clone().until(&deadline));
            solution.closest = self.find_route(map, start, exits, &plain, None, None).closest;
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
        paused_in: Option<u64>,
    ) -> Solution {
        // Only `Auto` uses the components to drop unreachable exits. An algorithm that was asked for by name runs
        // unaided, so that its counters describe that algorithm.
        let by_name = options.algorithm != Algorithm::Auto;
        self.exits.refill(exits.iter().copied().filter(|&exit| by_name || map.may_connect(start, exit)));
        let algorithm = match options.algorithm {
            Algorithm::Auto if map.graph().suits_jps() && self.exits.are_few() => Algorithm::Jps,
            Algorithm::Auto => Algorithm::AStar,
            named => named,
        };
        if self.exits.cells().is_empty() {
            return Solution { outcome: Outcome::Unsolvable, closest: None, algorithm, stats: Stats::default() };
        }
        let task = Task { map, start, exits: &self.exits, algorithm, options, watcher, paused_in };
        match (map.moves(), map.graph().is_uniform()) {
            (Moves::Four, true) => task.run::<Manhattan>(&mut self.narrow),
            (Moves::Eight, true) => task.run::<Octile>(&mut self.wide),
            (Moves::Four, false) => task.run::<Weighted<false>>(&mut self.wide),
            (Moves::Eight, false) => task.run::<Weighted<true>>(&mut self.wide),
        }
    }
}

impl Task<'_, '_> {
    fn run<M: Metric>(self, searchers: &mut Searchers<M::Cost>) -> Solution {
        let map = self.map;
        let exits = self.exits.cells();
        let searcher = &mut searchers.unidirectional;
        let generic = match self.algorithm {
            Algorithm::Jps => {
                let space = JumpSpace::<M>::new(map.graph(), map.jump_table(), exits);
                return self.unidirectional::<M, _>(searcher, &space, graph::Algorithm::AStar);
            }
            Algorithm::Bidirectional => return self.bidirectional::<M>(&mut searchers.bidirectional),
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
        self.unidirectional::<M, _>(searcher, &CellSpace::<M>::new(map.graph()), generic)
    }

    fn unidirectional<M: Metric, S>(
        mut self,
        searcher: &mut Searcher<Cell, M::Cost, Dense>,
        space: &S,
        algorithm: graph::Algorithm,
    ) -> Solution
    where
        S: Indexed<State = Cell, Action = (), Cost = M::Cost>,
    {
        let exits = self.exits;
        let landmarks = self.map.landmarks().filter(|_| self.options.algorithm == Algorithm::Auto && exits.are_few());
        let cheapest = self.map.graph().cheapest();
        let query = Query::new(space, self.start, |&cell| exits.contains(cell))
            .pruning_heuristic(
                #[inline(always)]
                |&cell| {
                    let distance = exits.heuristic::<M>(cell, cheapest)?;
                    Some(landmarks.map_or(distance, |landmarks| {
                        M::from_wide(landmarks.heuristic(cell, exits.cells())).max(distance)
                    }))
                },
            )
            .limits(self.options.limits.clone())
            .observer(relay::<M>(self.watcher.take(), self.paused_in.unwrap_or(1)));
        let report = if self.paused_in.is_some() { searcher.resume(query) } else { searcher.run(algorithm, query) };
        let wants_closest = self.options.wants_closest && !matches!(report.outcome, Outcome::Solved(_));
        let closest = wants_closest.then(|| searcher.closest(space)).flatten();
        self.solution::<M>(report, closest)
    }

    fn bidirectional<M: Metric>(mut self, searcher: &mut Bidirectional<Cell, M::Cost, Dense>) -> Solution {
        let space = CellSpace::<M>::new(self.map.graph());
        let query = Query::between(&space, self.start, self.exits.cells().iter().copied())
            .limits(self.options.limits.clone())
            .observer(relay::<M>(self.watcher.take(), self.paused_in.unwrap_or(1)));
        let report = if self.paused_in.is_some() { searcher.resume(query) } else { searcher.run(query) };
        self.solution::<M>(report, None)
    }

    fn solution<M: Metric>(&self, report: Report<CellPath<M>>, closest: Option<CellPath<M>>) -> Solution {
        let has_unit_costs = M::MOVES == Moves::Four && !M::IS_WEIGHTED;
        let route = |path: CellPath<M>| {
            let is_optimal = match path.guarantee() {
                Guarantee::Cheapest => true,
                Guarantee::FewestSteps => has_unit_costs,
                _ => false,
            };
            let (waypoints, _, cost) = path.into_parts();
            Route { waypoints, moves: M::MOVES, cost: M::length(cost), is_optimal }
        };
        let outcome = match report.outcome {
            // A long jump over dear ground saturates.
            Outcome::Solved(path) if path.cost().into() == u64::MAX => Outcome::Stopped(Stop::CostOverflow),
            other => other.map(route),
        };
        Solution { outcome, closest: closest.map(route), algorithm: self.algorithm, stats: report.stats }
    }
}

type CellPath<M> = Path<Cell, (), <M as Metric>::Cost>;

/// An observer that passes expansions on to `watcher`, with integer costs converted to lengths.
fn relay<M: Metric>(
    mut watcher: Watcher<'_>,
    mut round: u64,
) -> impl FnMut(Event<'_, Cell, M::Cost>) -> ControlFlow<()> {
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
