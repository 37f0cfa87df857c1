//! Annealing, for leagues with more rules and wishes than clingo can weigh.
//!
//! The schedule need not be a round robin along the way. That lets a change be as small as two games of one
//! round, so that the search still moves where the rules forbid nearly all the classic changes.

mod bank;
mod grid;
mod landscape;
mod lanes;
mod meetings;
mod moves;
mod prices;
mod rematches;
mod rounds;
mod run;
mod tallies;
mod venues;
mod weights;

pub use run::{Aim, Found, Length, Run, Watcher};
