//! A stealth game in two phases. Hitman first explores a map that he cannot see, and then, knowing
//! it, fetches a wire, kills the target and returns. Every action costs, and being seen costs more.
//!
//! ```
//! use hitman::{Map, explore, plan};
//!
//! let map: Map = hitman::EXAMPLE.parse()?;
//! let exploration = explore::explore(&map, &explore::Options::default())?;
//! assert_eq!(exploration.cells_right, 42);
//!
//! let mission = plan::plan(&map, &plan::Options::default())?.outcome.solved().unwrap();
//! assert_eq!((mission.route.penalty(), mission.is_optimal), (46, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [`Referee`](referee::Referee) holds the rules. Both solvers' answers are played on it before
//! they are returned. For a front end, [`report`] gives each answer as text or JSON, [`compare`] runs every strategy
//! over a set of maps, and [`play`] is the game for a person.

pub mod check;
pub mod compare;
mod error;
pub mod explore;
pub mod format;
pub mod generate;
mod grid;
pub mod pddl;
pub mod plan;
pub mod play;
pub mod referee;
pub mod render;
pub mod report;
mod rules;

pub use common::{ErrorKind, InputError, Progress};
pub use error::SolveError;
pub use rules::{Action, Cell, Content, Facing, Map, Pose};
pub use search_core::{CancelToken, Limits, Outcome, Stop};

/// The built-in example, the course's own map.
pub const EXAMPLE: &str = include_str!("../data/example.map");
