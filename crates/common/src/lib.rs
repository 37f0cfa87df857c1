//! What the Searchlight solvers share.
//!
//! This crate is published only because they depend on it. They re-export [`InputError`] and
//! [`Style`]; the rest is not an interface for other programs, and may change in any release.

mod error;
#[cfg(feature = "tables")]
pub mod tables;
pub mod words;

pub use error::InputError;

/// Refuses TOML or JSON with far more tables than any real file has, since parsing takes a kilobyte for each.
///
/// # Errors
/// If it has more than 100,000.
pub fn check_table_count(text: &str) -> Result<(), InputError> {
    if text.matches("[[").count() + text.matches('{').count() > 100_000 {
        return Err(InputError::new("it has more than 100,000 entries, which is more than can be read"));
    }
    Ok(())
}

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
