//! Shortest paths in a state space: A*, Dijkstra, breadth-first search and their relatives.
//!
//! 1. Describe the **space**: wrap a closure in [`space_fn`], or implement [`StateSpace`].
//! 2. Ask a [`Query`]: starts, a goal, and optionally a heuristic, bounds, limits and an observer.
//! 3. Run it with an [`Algorithm`]: once with [`Query::run`], or on a [`Searcher`], which reuses
//!    its memory, resumes a paused search, and can use [`Dense`] storage. A searcher also finds
//!    [all the shortest paths](Searcher::all_shortest), [the k shortest](Searcher::k_shortest), and
//!    [one goal after another](Searcher::explore_lazily).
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
mod alternatives;
mod bidirectional;
mod closures;
mod cost;
mod engine;
mod exploration;
mod float_cost;
mod history;
mod observer;
mod open_list;
mod path;
mod query;
mod queue;
mod reached;
mod run;
mod searcher;
mod space;
mod store;

pub use algorithm::{Algorithm, Duplicates};
pub use alternatives::{AllShortest, KShortest, PathCount};
pub use bidirectional::Bidirectional;
pub use closures::{Successor, TrySpace, space_fn, space_fn_mut, try_space_fn};
pub use cost::Cost;
pub use exploration::Exploration;
pub use float_cost::FloatCost;
pub use observer::{Event, Observer};
pub use path::{Guarantee, Path, PathOf};
pub use query::{Goal, Heuristic, Query, Targets};
pub use reached::Reached;
pub use searcher::Searcher;
pub use space::{Indexed, Reversible, StateSpace};
pub use store::{Dense, Hashed, Layout, Storage};
