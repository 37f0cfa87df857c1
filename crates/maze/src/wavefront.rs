//! The distance of every cell from the nearest of some sources.
//!
//! This is Dijkstra's algorithm, with two savings that a grid allows. A bucket of the queue is narrower than any step,
//! so its cells are settled in any order (Dinitz, 1978). And the canonical ordering of jump point search leaves most
//! cells one neighbour to try (Sturtevant and Rabin, 2016).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::direction::Direction;
use crate::grid_graph::GridGraph;
use crate::metric::{self, Metric, Octile, Price, Weighted};
use crate::pruning::canonical_successors;
use crate::{Cell, RulesError};

const UNREACHED: u64 = u64::MAX;
/// No step costs as much as the gap between this and [`UNREACHED`].
const MAX_DISTANCE: u64 = u64::MAX - (1 << 53);
/// In place of a direction of arrival.
const SOURCE: u8 = 8;
/// Added to the arrival of a cell whose distance is final.
const SETTLED: u8 = 16;
/// The buckets of the ring. A cell that is due beyond them waits in a heap.
const BUCKETS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Wavefront {
    /// By cell, on the scale of [`metric::STRAIGHT`].
    distances: Vec<u64>,
    /// By cell, the direction in which the front was moving when it arrived.
    arrivals: Vec<u8>,
}

impl Wavefront {
    /// Replaces the distances. `price` is given the prices of the cell that the front leaves and of the one that it
    /// enters, and returns the price of that step.
    pub fn spread(
        &mut self,
        graph: &GridGraph,
        sources: &[Cell],
        price: impl Fn(Price, Price) -> Price,
    ) -> Result<(), RulesError> {
        let cells = graph.grid().codes().len();
        self.distances.clear();
        self.distances.resize(cells, UNREACHED);
        self.arrivals.clear();
        self.arrivals.resize(cells, SOURCE);
        if graph.is_uniform() {
            self.settle::<Octile>(graph, sources, price)
        } else {
            self.settle::<Weighted<true>>(graph, sources, price)
        }
    }

    #[inline]
    pub fn distance(&self, index: usize) -> Option<u64> {
        Some(self.distances[index]).filter(|&distance| distance != UNREACHED)
    }

    /// The first step from the cell at `index` towards the sources.
    #[inline]
    pub fn way_back(&self, index: usize) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.arrivals[index] & !SETTLED)).map(|arrival| arrival.turned(2))
    }

    /// `M` prices the steps. The graph says which of them are allowed.
    fn settle<M: Metric<Cost = u64>>(
        &mut self,
        graph: &GridGraph,
        sources: &[Cell],
        price: impl Fn(Price, Price) -> Price,
    ) -> Result<(), RulesError> {
        let grid = graph.grid();
        let has_thin_walls = grid.has_thin_walls();
        let distances = &mut self.distances[..];
        let arrivals = &mut self.arrivals[..distances.len()];
        let offsets =
            Direction::ALL.map(Direction::offset).map(|(dx, dy)| dy as isize * grid.width() as isize + dx as isize);
        let shift = M::step(Direction::NORTH, || graph.cheapest()).ilog2();
        let mut ring = [const { Vec::<u32>::new() }; BUCKETS];
        let mut later = BinaryHeap::new();
        for &source in sources {
            distances[grid.index(source)] = 0;
            ring[0].push(grid.index(source) as u32);
        }
        let mut bucket = 0;
        loop {
            let mut due = std::mem::take(&mut ring[bucket as usize % BUCKETS]);
            while let Some(&Reverse((_, index))) = later.peek().filter(|&&Reverse((number, _))| number == bucket) {
                due.push(index);
                later.pop();
            }
            for index in due.drain(..).map(|index| index as usize) {
                let arrival = arrivals[index];
                if arrival >= SETTLED {
                    continue;
                }
                arrivals[index] |= SETTLED;
                let here = distances[index];
                if M::IS_WEIGHTED && here > MAX_DISTANCE {
                    return Err(RulesError::TooCostly);
                }
                let legal = graph.legal().at(index);
                // The canonical ordering holds only on even ground between walls that are whole cells.
                let is_uneven = has_thin_walls || M::IS_WEIGHTED && graph.is_border(grid.cell(index));
                let directions = if arrival == SOURCE || is_uneven {
                    legal & metric::directions(graph.moves())
                } else {
                    canonical_successors(graph.moves(), Direction::ALL[usize::from(arrival % 8)], legal)
                };
                for direction in Direction::in_set(directions) {
                    let next = index.wrapping_add_signed(offsets[direction.index()]);
                    let distance = here + M::step(direction, || price(Price::at(grid, index), Price::at(grid, next)));
                    if distance < distances[next] {
                        distances[next] = distance;
                        arrivals[next] = direction.index() as u8;
                        if !M::IS_WEIGHTED || (distance >> shift) - bucket < BUCKETS as u64 {
                            ring[(distance >> shift) as usize % BUCKETS].push(next as u32);
                        } else {
                            later.push(Reverse((distance >> shift, next as u32)));
                        }
                    }
                }
            }
            ring[bucket as usize % BUCKETS] = due;
            let in_ring =
                (bucket + 1..bucket + BUCKETS as u64).find(|&number| !ring[number as usize % BUCKETS].is_empty());
            let Some(next) = in_ring.into_iter().chain(later.peek().map(|entry| entry.0.0)).min() else {
                return Ok(());
            };
            bucket = next;
        }
    }
}
