//! The sentences and JSON fields that several reports share.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Route;

/// The verdict of a search that found no route, and was stopped for `reason` if there is one.
pub fn write_failure(f: &mut fmt::Formatter<'_>, reason: Option<&str>) -> fmt::Result {
    match reason {
        Some(reason) => writeln!(f, "Stopped without an answer, because {reason}. A route may still exist."),
        None => writeln!(f, "No exit can be reached: proved, and checked."),
    }
}

/// Some readers of JSON tell `3` from `3.0`, and expect an integer where there are no diagonal steps.
pub fn integer_if_whole<S: Serializer>(cost: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *cost {
        Some(cost) if cost.fract() == 0.0 => serializer.serialize_some(&(cost as u64)),
        _ => cost.serialize(serializer),
    }
}

/// Streams the cells, since a route can have millions.
pub fn route_cells<S: Serializer>(route: &Option<&Route>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(route.iter().flat_map(|route| route.cells()))
}

pub fn route_moves<S: Serializer>(route: &Option<&Route>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(route.iter().flat_map(|route| route.moves()))
}
