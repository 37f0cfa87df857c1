//! What the Searchlight solvers share.
//!
//! This crate is published only because they depend on it. They re-export [`InputError`] and
//! [`Style`]; the rest is not an interface for other programs, and may change in any release.

mod error;
#[cfg(feature = "tables")]
pub mod tables;
pub mod words;

pub use error::InputError;

/// How a picture is drawn as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Signs alone, for files, pipes and terminals without colour.
    #[default]
    Plain,
    /// With ANSI colours.
    Colour,
}
