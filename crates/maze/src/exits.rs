//! The exits of a query, which give the goal test and the heuristic.

use crate::Cell;
use crate::metric::{Metric, Price};

/// The most exits that are searched linearly. Jump point search and landmarks also take time for each exit at every
/// expansion, so [`Algorithm::Auto`](crate::Algorithm::Auto) uses them only up to this number.
pub const MAX_LINEAR_EXITS: usize = 8;

/// A set of exits. A large set is sorted and split into about √n buckets, each with a bounding box, so that a
/// nearest-neighbour query can skip most of them.
#[derive(Debug, Default)]
pub struct Exits {
    cells: Vec<Cell>,
    bucket_size: usize,
    /// One box for each bucket, or none if the set is small.
    boxes: Vec<BoundingBox>,
}

#[derive(Debug)]
struct BoundingBox {
    min: Cell,
    max: Cell,
}

impl BoundingBox {
    /// The box around `bucket`, which is sorted by column and not empty.
    fn around(bucket: &[Cell]) -> Self {
        let mut min = bucket[0];
        let mut max = bucket[bucket.len() - 1];
        for cell in bucket {
            min.y = min.y.min(cell.y);
            max.y = max.y.max(cell.y);
        }
        Self { min, max }
    }

    fn nearest_to(&self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.min.x, self.max.x), cell.y.clamp(self.min.y, self.max.y))
    }
}

impl Exits {
    /// Replaces the exits, and reuses the memory.
    pub fn refill(&mut self, cells: impl Iterator<Item = Cell>) {
        self.cells.clear();
        self.cells.extend(cells);
        self.boxes.clear();
        if !self.are_few() {
            self.cells.sort_unstable();
            self.bucket_size = self.cells.len().isqrt();
            self.boxes.extend(self.cells.chunks(self.bucket_size).map(BoundingBox::around));
        }
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline(always)]
    pub fn are_few(&self) -> bool {
        self.cells.len() <= MAX_LINEAR_EXITS
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        match self.cells[..] {
            [only] => only == cell,
            _ if self.are_few() => self.cells.contains(&cell),
            _ => self.cells.binary_search(&cell).is_ok(),
        }
    }

    /// The Manhattan or octile distance to the nearest exit over the `cheapest` ground, or `None` if there is no exit.
    #[inline(always)]
    pub fn heuristic<M: Metric>(&self, from: Cell, cheapest: Price) -> Option<M::Cost> {
        match self.cells[..] {
            [only] => Some(M::between(from, only, || cheapest)),
            _ => self.distance_to_nearest::<M>(from, cheapest),
        }
    }

    /// Searches the nearest bucket first, and then only the buckets whose boxes are nearer than the best exit so far.
    fn distance_to_nearest<M: Metric>(&self, from: Cell, cheapest: Price) -> Option<M::Cost> {
        let distance_to = |bucket: &[Cell]| bucket.iter().map(|&exit| M::between(from, exit, || cheapest)).min();
        let lower_bound = |bounds: &BoundingBox| M::between(from, bounds.nearest_to(from), || cheapest);
        let buckets = || self.boxes.iter().map(lower_bound).zip(self.cells.chunks(self.bucket_size.max(1)));
        let Some((_, nearest_bucket)) = buckets().min_by_key(|&(bound, _)| bound) else {
            return distance_to(&self.cells);
        };
        let mut best = distance_to(nearest_bucket);
        for (bound, bucket) in buckets() {
            if Some(bound) < best {
                best = best.min(distance_to(bucket));
            }
        }
        best
    }
}
