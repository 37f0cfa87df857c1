//! Several algorithms on one maze, on equal terms.

use std::time::{Duration, Instant};

use search_core::Outcome;

use crate::{Algorithm, Map, Maze, Moves, Options, Solution, SolveError, Solver, check};

/// A quick search is repeated for this long, or this many times, and its best time counts.
const TIMING_BUDGET: Duration = Duration::from_millis(20);
const MOST_REPEATS: usize = 50;

/// One algorithm's result on one maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The algorithm asked for.
    pub algorithm: Algorithm,
    /// Its checked answer.
    pub solution: Solution,
    /// The time of the search alone, without reading the maze, building its map or checking.
    pub elapsed: Duration,
}

/// Runs each of `entrants` on `maze`, one at a time as the iterator is advanced.
///
/// An item is an error only if an answer fails its check.
pub fn compare(
    maze: &Maze,
    moves: Moves,
    entrants: impl IntoIterator<Item = Options>,
) -> impl Iterator<Item = Result<Trial, SolveError>> {
    let map = Map::new(maze.grid().clone(), moves);
    entrants.into_iter().map(move |options| {
        // A solver each, so that none finds its memory already paged in by another.
        let mut solver = Solver::new();
        let mut timed = || {
            let started = Instant::now();
            solver
                .solve_unchecked(&map, maze.start(), maze.exits(), &options)
                .map(|solution| (solution, started.elapsed()))
        };
        let began = Instant::now();
        let (solution, mut elapsed) = timed()?;
        for _ in 1..MOST_REPEATS {
            if began.elapsed() > TIMING_BUDGET || matches!(solution.outcome, Outcome::Stopped(stop) if stop.is_pause())
            {
                break;
            }
            let (again, time) = timed()?;
            // A repeat that was cancelled did less work.
            if again.stats == solution.stats {
                elapsed = elapsed.min(time);
            }
        }
        check::solution(maze.grid(), moves, maze.start(), maze.exits(), &solution)?;
        Ok(Trial { algorithm: options.algorithm, solution, elapsed })
    })
}
