//! The geometry of paths at any angle.
//!
//! A shortest path turns only at the convex corners of walls, and is taut around each. So it is found by A* on the
//! sparse visibility graph (Oh and Leong, 2017). What a corner sees is found by sweeping intervals from row to row, as
//! Anya does (Harabor and others, 2016). A prepared map stores that graph, and landmarks on it.

mod corner;
mod graph;
mod links;
mod sight;
mod spaces;
mod stored;
mod sweep;

pub use links::{Links, lower_cost};
pub use sight::sees;
pub use spaces::{Place, StoredSpace, SweptSpace};
pub use stored::Visibility;
pub use sweep::Sweep;
