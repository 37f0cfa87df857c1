//! The bindings of the league planner.
//!
//! The page holds what an organiser would hold on disk: the tables of a league file, and a schedule's JSON. It edits
//! those, and each call here reads them afresh, just as the command would.

mod files;
mod league;
mod link;
mod review;
mod schedule;
mod search;

fn main() {}
