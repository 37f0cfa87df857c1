//! Graph search, through its public interface.

mod agreement;
mod claims;
mod control;
mod costs;
mod korf;
mod proofs;
mod support;
mod traps;
