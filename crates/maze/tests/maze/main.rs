//! The maze crate, through its public interface.

mod agreement;
mod alternatives;
mod any_angle;
mod checker;
mod dynamic;
mod formats;
mod games;
mod generators;
mod own_files;
mod pictures;
mod reference;
mod reports;
mod support;
mod traps;
