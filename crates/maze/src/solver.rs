//! Answers queries on a map, through search-core.

use search_core::{Outcome, Stats};

use crate::exits::Exits;
use crate::metric::{Manhattan, Octile, Weighted};
use crate::task::{Searchers, Task, Watcher};
use crate::{Algorithm, Cell, Expansion, Map, Maze, Moves, Options, RulesError, Solution, SolveError};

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
        let solution = self.slice(map, start, exits, options, Some(&mut watcher))?;
        map.checker().solution(start, exits, &solution)?;
        Ok(solution)
    }

    /// As [`advance`](Self::advance) without the watcher and the check, for a game's frame. The check heeds no limit,
    /// and flood-fills the start's component if there is no route.
    ///
    /// # Errors
    /// As [`solve_unchecked`](Self::solve_unchecked).
    pub fn advance_unchecked(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
    ) -> Result<Solution, RulesError> {
        self.slice(map, start, exits, options, None)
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

    /// Resumes the paused search if this is its query, and otherwise begins one.
    fn slice(
        &mut self,
        map: &Map,
        start: Cell,
        exits: &[Cell],
        options: &Options,
        watcher: Watcher<'_>,
    ) -> Result<Solution, RulesError> {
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
        let solution = self.search(map, start, exits, options, watcher, paused_in)?;
        if matches!(solution.outcome, Outcome::Stopped(stop) if stop.is_pause()) {
            self.paused = Some(Paused { identity, round: solution.stats.iterations });
        }
        Ok(solution)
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
            let flooded = self.find_route(map, start, exits, &plain, None, None);
            // A search that was cut short has not seen every cell, and nothing resumes it once the outcome is known.
            solution.closest = flooded.closest.filter(|_| matches!(flooded.outcome, Outcome::Unsolvable));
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
            // Jumps pass over cells without looking between them.
            Algorithm::Auto | Algorithm::Jps if map.grid().has_thin_walls() => Algorithm::AStar,
            Algorithm::Auto if (map.jump_graph().is_some() || map.graph().suits_jps()) && self.exits.are_few() => {
                Algorithm::Jps
            }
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
