//! Shortest paths in mazes and grid maps.
//!
//! For one maze, parse it and call [`solve`]:
//!
//! ```
//! use maze::{Maze, Moves, Options};
//!
//! let maze: Maze = "S..#E\n.#.#.\n.#...".parse()?;
//! let route = maze::solve(&maze, Moves::Four, &Options::default())?.outcome.solved().unwrap();
//! assert_eq!((route.steps(), route.is_optimal()), (8, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For many queries, prepare a [`Map`] once, and give each thread its own [`Solver`]:
//!
//! ```
//! use maze::{Cell, Grid, Map, Moves, Options, Solver, Terrain};
//!
//! let mut map = Map::prepared(Grid::filled(100, 100, Terrain::FREE)?, Moves::Eight);
//! let mut solver = Solver::new();
//! let options = Options::default();
//! let start = Cell::new(0, 0);
//! let exits = [Cell::new(9, 9)];
//!
//! let route = solver.solve(&map, start, &exits, &options)?.outcome.solved().unwrap();
//! assert_eq!(route.steps(), 9);
//!
//! map.set(Cell::new(5, 5), Terrain::WALL)?; // a door closes
//! let route = solver.solve(&map, start, &exits, &options)?.outcome.solved().unwrap();
//! assert_eq!(route.steps(), 11);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`alternatives`] counts the shortest routes, and finds the next best.
//!
//! The modules [`record`], [`compare`] and [`benchmark`] do the work of the commands `maze solve`, `maze compare` and
//! `maze scen`. Their results print as text and serialize as the commands' JSON.

pub mod alternatives;
pub mod benchmark;
pub mod check;
pub mod compare;
mod components;
mod direction;
mod error;
mod exits;
pub mod format;
pub mod generate;
mod grid_graph;
mod jump;
mod landmarks;
mod legal;
mod map;
mod metric;
mod options;
pub mod record;
pub mod render;
pub mod report;
mod rules;
mod scenario;
mod solution;
mod solver;
mod space;

pub use common::{ErrorKind, InputError, Progress};
pub use error::SolveError;
pub use map::Map;
pub use options::{Algorithm, Options};
pub use rules::{Cell, Grid, Maze, Moves, RulesError, Terrain};
pub use scenario::{Scenario, ScenarioQuery, ScenarioReport};
pub use search_core::{CancelToken, Limits, Outcome, Stats, Stop};
pub use solution::{Expansion, Route, Solution};
pub use solver::{Solver, solve};

/// The built-in example, in the text format: three exits, one of them walled off.
pub const EXAMPLE: &str = include_str!("../data/example.txt");
