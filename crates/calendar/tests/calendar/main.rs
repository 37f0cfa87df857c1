//! The calendar crate, through its public interface.

mod annealing;
#[cfg(feature = "asp")]
mod brute_force;
mod budgets;
mod checker;
#[cfg(feature = "asp")]
mod conflicts;
mod dates;
mod files;
mod forms;
mod inputs;
mod leagues;
#[cfg(feature = "asp")]
mod misreadings;
#[cfg(feature = "asp")]
mod repairs;
mod results;
mod robinx;
mod schedules;
mod seasons;
mod support;
mod travel;
mod whole_seasons;
