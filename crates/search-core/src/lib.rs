//! Generic search that says what it proved.
//!
//! [`graph`] finds paths in any state space, [`game`] searches games of two players, [`guess`] plays
//! games with a hidden secret, and [`local`] anneals what is too large to search.
//! The types at this level are shared by every search:
//! [`Limits`] go in, and a [`Report`] comes out, with an [`Outcome`] that keeps "there is no
//! answer" apart from "I was stopped first".
//!
//! ```
//! use search_core::graph::{Algorithm, Query, space_fn};
//!
//! const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
//! let knight = space_fn(|&(x, y): &(i32, i32)| JUMPS.map(|(dx, dy)| ((x + dx, y + dy), 1_u32)));
//!
//! let report = Query::new(&knight, (1, 1), |&square| square == (4, 6))
//!     .heuristic(|&(x, y)| (x.abs_diff(4) + y.abs_diff(6)) / 3)
//!     .run(Algorithm::AStar);
//!
//! let path = report.outcome.solved().expect("a knight reaches every square");
//! assert_eq!(path.cost(), 4);
//! ```
//!
//! The feature `serde` makes results and settings serializable.
//!
//! A search is repeatable within one release. Which of several equally good paths it returns, and
//! its counters, may change between releases.

mod deadline;
pub mod game;
pub mod graph;
pub mod guess;
mod limits;
pub mod local;
#[doc(hidden)]
pub mod memory;
mod meter;
mod report;
mod shard;
#[doc(hidden)]
pub mod threads;

pub use deadline::Deadline;
pub use limits::{CancelToken, Limits};
pub use report::{NoAnswer, Outcome, Report, Stats, Stop};
pub use shard::{NotAShard, Shard};
