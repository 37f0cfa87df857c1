//! Pictures of a maze, the cells that a search explored, and its route.
//!
//! ```
//! use maze::render::{Picture, Style};
//! use maze::{Algorithm, Map, Maze, Moves, Options, Solver};
//!
//! let maze: Maze = "..S..E".parse()?;
//! let mut picture = Picture::new(&maze);
//! let map = Map::new(maze.grid().clone(), Moves::Four);
//! let options = Options::default().algorithm(Algorithm::Bfs);
//! let solution = Solver::new().solve_watched(&map, maze.start(), maze.exits(), &options, |expansion| {
//!     picture.explore(expansion.cell);
//! })?;
//! picture.show(&solution);
//! assert_eq!(picture.text(Style::Plain, 80, 24).lines().next(), Some(".+S**E"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod picture;
mod svg;
mod terminal;

pub use common::Style;
pub use picture::Picture;
