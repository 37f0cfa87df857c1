//! Graph search, through its public interface.

mod agreement;
mod control;
mod costs;
mod korf;
mod support;
mod traps;
