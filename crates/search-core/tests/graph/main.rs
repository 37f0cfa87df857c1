//! Graph search, through its public interface.

mod agreement;
mod alternatives;
mod claims;
mod closures;
mod control;
mod costs;
mod exploration;
mod korf;
mod proofs;
mod support;
mod traces;
mod traps;
