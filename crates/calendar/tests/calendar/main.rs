//! The calendar crate, through its public interface.

#[cfg(feature = "asp")]
mod brute_force;
mod checker;
#[cfg(feature = "asp")]
mod conflicts;
mod dates;
mod files;
mod inputs;
#[cfg(feature = "asp")]
mod misreadings;
mod repairs;
mod seasons;
mod support;
