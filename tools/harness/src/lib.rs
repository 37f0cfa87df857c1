//! Runs the real executables in tests.

// A failed expectation panics, as a test should.
#![allow(clippy::missing_panics_doc)]

pub mod compatibility;
mod desk;
pub mod docs;
#[cfg(unix)]
pub mod limits;
#[cfg(unix)]
pub mod terminal;

use std::path::{Path, PathBuf};

pub use desk::{Desk, Run};

/// A path within the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/search-core.md")]
#[doc = include_str!("../../../docs/search-core-games.md")]
#[doc = include_str!("../../../docs/from-pathfinding.md")]
#[doc = include_str!("../../../docs/maze-library.md")]
struct RustInTheDocs;
