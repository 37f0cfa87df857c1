//! The reports on a whole map, of `maze field` and `maze regions`.

use std::cmp::Reverse;
use std::fmt;

use common::display;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{Cell, FlowField, Map};

/// The printed report lists this many regions, and counts the rest.
const MAX_REGIONS_SHOWN: usize = 10;

/// Serializes what an iterator gives, without holding it.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}

/// A value for each cell of `map`, as a list of rows.
fn rows<T: Serialize>(map: &Map, value: impl Fn(Cell) -> T + Copy) -> impl Serialize {
    let (width, height) = (map.grid().width(), map.grid().height());
    Streamed(move || (0..height).map(move |y| Streamed(move || (0..width).map(move |x| value(Cell::new(x, y))))))
}

/// A checked flow field. It serializes as `reachable`, `farthest`, and the rows of `distances` and of `moves`.
#[derive(Clone, Copy, Debug)]
pub struct FieldReport<'a> {
    map: &'a Map,
    field: &'a FlowField,
}

impl<'a> FieldReport<'a> {
    /// Describes the `field` of `map`.
    pub fn new(map: &'a Map, field: &'a FlowField) -> Self {
        Self { map, field }
    }

    fn reachable(&self) -> usize {
        self.field.distances().count()
    }
}

impl Serialize for FieldReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Cost(#[serde(serialize_with = "super::parts::integer_if_whole")] Option<f64>);

        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("reachable", &self.reachable())?;
        fields.serialize_entry("farthest", &Cost(Some(self.field.farthest())))?;
        fields.serialize_entry("distances", &rows(self.map, |cell| Cost(self.field.distance(cell))))?;
        fields.serialize_entry("moves", &rows(self.map, |cell| self.field.direction(cell)))?;
        fields.end()
    }
}

impl fmt::Display for FieldReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reachable = display::count(self.reachable());
        let all = display::counted(self.map.graph().free_cells(), "cell");
        let farthest = display::cost(self.field.farthest());
        write!(
            f,
            "An exit can be reached from {reachable} of {all}, at a cost of up to {farthest}: checked, and proved shortest."
        )
    }
}

/// The regions of a map, from the largest. It serializes as `regions`, each with its `number`, its `cells` and its
/// `first` cell in reading order, and as the rows of `labels`.
#[derive(Clone, Debug)]
pub struct RegionsReport<'a> {
    map: &'a Map,
    regions: Vec<Region>,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Region {
    number: usize,
    cells: usize,
    first: Cell,
}

impl<'a> RegionsReport<'a> {
    /// Describes the regions of `map`.
    pub fn new(map: &'a Map) -> Self {
        let count = map.regions().sizes().last().map_or(0, |(number, _)| number + 1);
        let mut firsts = vec![None; count];
        for (cell, number) in map.grid().bounds().cells().filter_map(|cell| Some((cell, map.regions().of(cell)?))) {
            firsts[number].get_or_insert(cell);
        }
        let region = |(number, cells): (usize, usize)| Some(Region { number, cells, first: firsts[number]? });
        let mut regions: Vec<_> = map.regions().sizes().filter_map(region).collect();
        regions.sort_by_key(|region| Reverse(region.cells));
        Self { map, regions }
    }
}

impl Serialize for RegionsReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("regions", &self.regions)?;
        fields.serialize_entry("labels", &rows(self.map, |cell| self.map.regions().of(cell)))?;
        fields.end()
    }
}

impl fmt::Display for RegionsReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = &self.regions[..self.regions.len().min(MAX_REGIONS_SHOWN)];
        if !shown.is_empty() {
            let row =
                |region: &Region| [region.number.to_string(), display::count(region.cells), region.first.to_string()];
            writeln!(f, "{}", display::table(&[">Region", ">Cells", "First cell"], shown.iter().map(row)))?;
        }
        write!(f, "{} in all.", display::counted(self.regions.len(), "region"))
    }
}
