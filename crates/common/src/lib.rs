//! What the Searchlight solvers share.
//!
//! This crate is published only because they depend on it. What they re-export is part of their
//! interfaces; the rest is not an interface for other programs, and may change in any release.

#[cfg(feature = "comparison")]
pub mod comparison;
pub mod compass;
#[cfg(feature = "reports")]
pub mod display;
mod error;
#[cfg(feature = "reports")]
pub mod serialize;
#[cfg(feature = "reports")]
mod shares;
#[cfg(feature = "tables")]
pub mod tables;
#[cfg(feature = "text")]
pub mod text;
pub mod words;

pub use error::{ErrorKind, InputError};
#[cfg(feature = "reports")]
pub use shares::TimeShares;

/// The version that a `comment` such as `maze format 2` announces for the format `name`, unless it is 1.
pub fn newer_version(name: &str, comment: &str) -> Option<u32> {
    match comment.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        [first, "format", version] if first == name => version.parse().ok().filter(|&number| number != 1),
        _ => None,
    }
}

/// Refuses TOML or JSON with far more tables than any real file has, since parsing takes a kilobyte for each.
///
/// # Errors
/// If it has more than 100,000.
pub fn check_table_count(text: &str) -> Result<(), InputError> {
    if text.matches("[[").count() + text.matches('{').count() > 100_000 {
        return Err(InputError::too_large("it has more than 100,000 entries, which is more than can be read"));
    }
    Ok(())
}

/// How a picture is drawn as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Characters alone, for files, pipes and terminals without colour.
    #[default]
    Plain,
    /// With ANSI colours.
    Colour,
}

/// How far a job of many equal steps has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps that are finished.
    pub done: usize,
    /// The steps of the whole job.
    pub total: usize,
}

impl Progress {
    #[doc(hidden)]
    pub fn new(done: usize, total: usize) -> Self {
        Self { done, total }
    }
}
