//! Paths at any angle: the Euclidean shortest path, line of sight, and the smoothing of a route.
//!
//! A [`Solver`] finds the shortest path for a point. The path may run along a wall, but not between two walls that
//! share an edge or only a corner.
//!
//! ```
//! use maze::{Limits, Map, Maze, Moves, Point, any_angle};
//!
//! let maze: Maze = "S.#.E\n.....".parse()?;
//! let mut map = Map::new(maze.grid().clone(), Moves::Eight);
//! map.prepare_any_angle(); // worth it for many queries
//! let (start, exit) = (Point::centre(maze.start()), Point::centre(maze.exits()[0]));
//! assert!(!any_angle::line_of_sight(&map, start, exit));
//!
//! let solution = any_angle::Solver::new().solve(&map, start, &[exit], &Limits::none())?;
//! let path = solution.outcome.solved().unwrap();
//! assert_eq!(format!("{} {}", path.points()[1], path.points()[2]), "(2, 1) (3, 1)");
//! assert!(path.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A unit with a body, or on a map with terrain costs, takes a route on the grid and [`smooth`]s it.

mod smoothing;
mod solver;

pub use smoothing::smooth;
pub use solver::{Solution, Solver, line_of_sight};
