//! The travelling tournament problem (Easton, Nemhauser and Trick, 2001): a double round robin of touring teams, with
//! limits on runs and no rematch in the very next round, in which the teams travel least.

mod annealing;
mod beam;
mod construction;
mod grid;
mod heuristic;
mod moves;
mod stages;
#[cfg(test)]
mod tests;
mod tournament;

pub use stages::solve;
pub use tournament::Tournament;
