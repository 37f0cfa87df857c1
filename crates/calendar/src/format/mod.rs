//! Reading leagues and schedules: TOML, CSV, xlsx and JSON.

mod league;
mod schedule;
mod starter;
mod table;
mod team_list;

pub use schedule::Listing;
