//! Workloads shared by the Criterion benchmarks and the side-by-side runs.
//!
//! In each, `search-core` and its peer get the same states, successors and heuristic, in the form
//! that suits the peer best: packed states, and no allocation per expansion.

pub mod alternatives;
pub mod four;
pub mod grid;
pub mod hex;
pub mod tiles;
pub mod tilts;

use std::time::Duration;

/// Criterion with short runs, so that the whole suite takes minutes. Its flags override them.
pub fn criterion() -> criterion::Criterion {
    let quick = criterion::Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300));
    quick.measurement_time(Duration::from_millis(1200)).nresamples(10_000).configure_from_args()
}
