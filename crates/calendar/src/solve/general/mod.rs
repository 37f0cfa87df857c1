//! The engines for any problem: annealing over games in slots, and an ASP program of the same terms.

mod annealing;
mod asp;
mod assignment;
mod compile;
mod counters;
mod deviations;
mod focus;
mod jagged;
mod moves;
mod patterns;
mod polish;
mod rebooking;
mod refutation;
mod repetition;
mod season;
mod stages;
mod start;
mod tables;
mod templates;
#[cfg(test)]
mod tests;
mod timetable;
mod worker;

pub use asp::{core, standalone};
pub use polish::polish;
pub use refutation::is_refuted;
pub use stages::{solve, solve_by_clingo};
