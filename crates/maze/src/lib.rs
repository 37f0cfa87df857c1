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
//! | For | See |
//! |---|---|
//! | Mud and roads | [`Terrain::new`] |
//! | A map that changes | [`Map::set`] and [`Map::lay`] |
//! | A unit larger than a cell | [`Map::for_unit`] |
//! | A click on a wall | [`Map::nearest_reachable`] and [`Map::regions`] |
//! | A crowd | [`FlowField`] |
//! | A search spread over frames | [`Solver::advance`] and [`Solver::advance_unchecked`] |
//! | Paths at any angle, and line of sight | [`any_angle`] |
//! | The number of shortest routes, and the next best | [`alternatives`] |
//!
//! The modules [`record`], [`compare`] and [`benchmark`] do the work of the commands `maze solve`, `maze compare` and
//! `maze scen`. Their results print as text and serialize as the commands' JSON.

pub mod alternatives;
pub mod any_angle;
pub mod benchmark;
mod bitmap;
mod borders;
pub mod check;
pub mod compare;
mod direction;
pub mod dynamic;
mod error;
mod exits;
mod flow_field;
pub mod format;
pub mod generate;
mod grid_graph;
mod jump;
mod legal;
mod map;
mod metric;
mod options;
mod polyline;
mod pruning;
pub mod record;
mod regions;
pub mod render;
pub mod report;
mod rules;
mod scenario;
mod solution;
mod solver;
mod space;
mod task;
mod unit;
mod violation;
mod visibility;
mod wavefront;

pub use common::{ErrorKind, InputError, Progress};
pub use direction::Direction;
pub use error::SolveError;
pub use flow_field::FlowField;
pub use map::Map;
pub use options::{Algorithm, Options};
pub use polyline::Polyline;
pub use regions::Regions;
pub use rules::{Cell, Grid, Maze, Moves, Point, RulesError, Terrain};
pub use scenario::{Scenario, ScenarioQuery, ScenarioReport};
pub use search_core::{CancelToken, Limits, Outcome, Stats, Stop, graph};
pub use solution::{Expansion, Route, Solution};
pub use solver::{Solver, solve};

/// The built-in example, in the text format: three exits, one of them walled off.
pub const EXAMPLE: &str = include_str!("../data/example.txt");
