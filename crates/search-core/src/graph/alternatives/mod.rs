//! More than one path: all the shortest, their number, and the k shortest.
//!
//! One A* search records the steps that it meets. The rest is done backwards on that explicit graph, where the costs
//! from the start are a perfect heuristic, and the space is asked again only to replay the paths.

mod all_shortest;
mod components;
mod count;
mod k_shortest;
mod subgraph;
mod yen;

pub use all_shortest::AllShortest;
pub use count::PathCount;
pub use k_shortest::KShortest;
