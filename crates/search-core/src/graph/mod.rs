//! Shortest paths in a state space: A*, Dijkstra, breadth-first search and their relatives.
//!
//! 1. Describe the **space**: wrap a closure in [`space_fn`], or implement [`StateSpace`] to name
//!    your actions.
//! 2. Ask a [`Query`]: starts, a goal, and optionally a heuristic, bounds, limits and an observer.
//! 3. Run it with an [`Algorithm`]: once with [`Query::run`], or on a [`Searcher`], which reuses
//!    its memory, resumes a paused search, and can use [`Dense`] storage.
//!
//! ```
//! use search_core::graph::{Algorithm, Guarantee, Query, StateSpace};
//!
//! /// Reach a number by adding one (cost 1) or doubling (cost 2).
//! struct Counter;
//!
//! impl StateSpace for Counter {
//!     type State = u64;
//!     type Action = &'static str;
//!     type Cost = u32;
//!
//!     fn successors(&self, &n: &u64, mut emit: impl FnMut(&'static str, u64, u32)) {
//!         emit("add", n + 1, 1);
//!         emit("double", n * 2, 2);
//!     }
//! }
//!
//! let report = Query::new(&Counter, 3, |&n| n == 13).run(Algorithm::Dijkstra);
//! let path = report.outcome.solved().unwrap();
//! assert_eq!(path.actions(), ["double", "double", "add"]);
//! assert_eq!(path.guarantee(), Guarantee::Cheapest);
//! ```
//!
//! No search recurses, so a path may be as long as memory allows. Costs are added with overflow
//! checks. Every path is replayed against the space before it is returned, which
//! [`Stats::replayed`](crate::Stats::replayed) counts.

mod algorithm;
mod bidirectional;
mod cost;
mod engine;
mod history;
mod observer;
mod path;
mod query;
mod queue;
mod reached;
mod run;
mod searcher;
mod space;
mod store;

pub use algorithm::{Algorithm, Duplicates};
pub use bidirectional::Bidirectional;
pub use cost::{Cost, FloatCost};
pub use observer::{Event, Observer};
pub use path::{Guarantee, Path, PathOf};
pub use query::{Goal, Heuristic, Query, Targets};
pub use reached::Reached;
pub use searcher::Searcher;
pub use space::{Indexed, Reversible, StateSpace, space_fn};
pub use store::{Dense, Hashed, Layout, Storage};
