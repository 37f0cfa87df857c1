//! The maze crate, through its public interface.

mod agreement;
mod alternatives;
mod checker;
mod formats;
mod generators;
mod pictures;
mod reference;
mod reports;
mod support;
mod traps;
