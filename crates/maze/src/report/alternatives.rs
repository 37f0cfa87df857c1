//! The reports of `maze solve --count` and `--routes`.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::alternatives::{Cheapest, PathCount};
use crate::{Direction, Route};

/// The number of shortest routes. It serializes as `routes`, a decimal string, and as `count_reason` if it was stopped.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CountReport<'a> {
    /// The number, or why there is none.
    pub outcome: &'a Outcome<PathCount>,
}

impl Serialize for CountReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        match self.outcome {
            Outcome::Solved(count) => fields.serialize_entry("routes", &count.to_string())?,
            Outcome::Unsolvable => fields.serialize_entry("routes", "0")?,
            Outcome::Stopped(stop) => {
                fields.serialize_entry("routes", &())?;
                fields.serialize_entry("count_reason", &stop.to_string())?;
            }
        }
        fields.end()
    }
}

impl fmt::Display for CountReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.outcome {
            Outcome::Solved(count) if count.to_u128() == Some(1) => write!(f, "There is exactly 1 shortest route."),
            Outcome::Solved(count) => write!(f, "There are exactly {count} shortest routes."),
            Outcome::Unsolvable => write!(f, "There are no routes to count."),
            Outcome::Stopped(stop) => write!(f, "The routes were not counted, because {stop}."),
        }
    }
}

/// The cheapest routes. It prints a line for each, and serializes as `costs` and `paths`, with `routes_reason` if it was
/// stopped.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CheapestReport<'a> {
    /// The routes.
    pub found: &'a Cheapest,
}

impl Serialize for CheapestReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Cost(#[serde(serialize_with = "super::parts::integer_if_whole")] Option<f64>);
        #[derive(Serialize)]
        struct Cells<'a>(#[serde(serialize_with = "super::parts::route_cells")] Option<&'a Route>);

        let routes = self.found.routes.iter();
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("costs", &routes.clone().map(|route| Cost(Some(route.cost()))).collect::<Vec<_>>())?;
        fields.serialize_entry("paths", &routes.map(|route| Cells(Some(route))).collect::<Vec<_>>())?;
        if let Some(stop) = self.found.stopped {
            fields.serialize_entry("routes_reason", &stop.to_string())?;
        }
        fields.end()
    }
}

impl fmt::Display for CheapestReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cheapest { routes, stopped } = self.found;
        let counted = display::counted(routes.len(), "route");
        match stopped {
            None if routes.is_empty() => return write!(f, "There are no routes to list."),
            Some(stop) if routes.is_empty() => return write!(f, "No routes were listed, because {stop}."),
            None => write!(f, "{counted} without loops: checked, and proved that no other is cheaper.")?,
            Some(stop) => write!(f, "Only {counted}, because {stop}: checked, and proved that no other is cheaper.")?,
        }
        let width = routes.len().to_string().len();
        for (number, route) in (1..).zip(routes) {
            write!(f, "\n{number:>width$}. cost {} to {}: {}", display::cost(route.cost()), route.end(), runs(route))?;
        }
        Ok(())
    }
}

/// The steps of `route` as runs, such as `3E 2S`.
pub(super) fn runs(route: &Route) -> String {
    let headings: Vec<_> = route.moves().map(heading).collect();
    headings.chunk_by(PartialEq::eq).map(|run| format!("{}{}", run.len(), run[0])).collect::<Vec<_>>().join(" ")
}

/// The compass point of a step.
fn heading(direction: Direction) -> &'static str {
    ["N", "E", "S", "W", "NE", "SE", "SW", "NW"][direction.index()]
}
