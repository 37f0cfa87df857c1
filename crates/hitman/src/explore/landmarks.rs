//! A coarse view of the work that is left: a few unknown cells that stand for the rest, the distances to them, and short
//! tours through them.
//!
//! A lookahead cannot see that a corner which is skipped now costs a long walk later. A tour can.

use super::cost_map::CostMap;
use crate::grid::Grid;
use crate::rules::GUARD_PENALTY;

/// The distances to all of them fill one vector register.
const MAX_LANDMARKS: usize = 16;
/// A tour is made from each of this many landmarks, those nearest to Hitman.
const TOURS: usize = 5;
/// Distances have this many units to a penalty point.
const UNIT: f32 = 4.0;
/// A cell that is not known costs this many more points, for the turns and detours that it may need.
const UNKNOWN_SURCHARGE: f32 = 0.5;
/// The Bellman-Ford sweeps, each way, stop after this many even if a winding route is still being shortened.
const MAX_SWEEPS: usize = 12;

type Distances = [i16; MAX_LANDMARKS];

pub struct Landmarks {
    /// For each landmark, the share of the unknown cells that are nearest to it.
    shares: Vec<f32>,
    /// From each cell to each landmark.
    distances: Vec<Distances>,
    /// The first landmark of each tour, and the tour's length from there.
    tours: Vec<(usize, i32)>,
}

/// What is left to do from one cell, in penalty points.
#[derive(Clone, Copy)]
pub struct Remoteness {
    /// The mean distance to the unknown cells.
    pub mean: f32,
    /// The distance to the furthest landmark.
    pub eccentricity: f32,
    /// The length of the shortest tour that was found.
    pub tour: f32,
}

impl Landmarks {
    pub fn new(grid: Grid, cost_map: &CostMap, here: usize) -> Self {
        let (cells, shares) = farthest_points(grid, &cost_map.wanted, here);
        let distances = distances(grid, cost_map, &cells);
        let between = |from: usize, to: usize| i32::from(distances[cells[from]][to].min(distances[cells[to]][from]));
        let matrix: Vec<Vec<i32>> =
            (0..cells.len()).map(|from| (0..cells.len()).map(|to| between(from, to)).collect()).collect();
        let mut firsts: Vec<usize> = (0..cells.len()).collect();
        firsts.sort_by_key(|&landmark| distances[here][landmark]);
        let tours = firsts.into_iter().take(TOURS).map(|first| (first, short_tour(&matrix, first))).collect();
        Self { shares, distances, tours }
    }

    pub fn mean_distance(&self, at: usize) -> f32 {
        let distances = self.shares.iter().zip(self.distances[at]);
        distances.map(|(share, distance)| share * f32::from(distance)).sum::<f32>() / UNIT
    }

    pub fn remoteness(&self, at: usize) -> Remoteness {
        let distances = &self.distances[at][..self.shares.len()];
        let tours = self.tours.iter().map(|&(first, length)| i32::from(distances[first]) + length);
        Remoteness {
            mean: self.mean_distance(at),
            eccentricity: f32::from(distances.iter().copied().max().unwrap_or(0)) / UNIT,
            tour: tours.min().unwrap_or(0) as f32 / UNIT,
        }
    }
}

/// Farthest-point sampling (Gonzalez, 1985), which picks out the isolated cells. Also returns each landmark's share.
fn farthest_points(grid: Grid, wanted: &[usize], here: usize) -> (Vec<usize>, Vec<f32>) {
    let place = |at: usize| [grid.cell(at).x as i16, grid.cell(at).y as i16];
    let manhattan = |[x, y]: [i16; 2], [other_x, other_y]: [i16; 2]| (x - other_x).abs() + (y - other_y).abs();
    let places: Vec<[i16; 2]> = wanted.iter().copied().map(place).collect();
    let mut gaps = vec![i16::MAX; places.len()];
    let mut owners = vec![0_u8; places.len()];
    let mut cells = Vec::new();
    let start = place(here);
    let mut next = (0..places.len()).max_by_key(|&index| manhattan(places[index], start));
    while let Some(chosen) = next.filter(|_| cells.len() < MAX_LANDMARKS) {
        for ((gap, owner), &other) in gaps.iter_mut().zip(&mut owners).zip(&places) {
            let distance = manhattan(places[chosen], other);
            *owner = if distance < *gap { cells.len() as u8 } else { *owner };
            *gap = distance.min(*gap);
        }
        cells.push(wanted[chosen]);
        let widest = gaps.iter().copied().fold(0, i16::max);
        next = gaps.iter().position(|&gap| gap == widest && gap > 0);
    }
    let mut shares = vec![0.0; cells.len()];
    owners.iter().for_each(|&owner| shares[usize::from(owner)] += 1.0 / wanted.len() as f32);
    (cells, shares)
}

/// The distances to all the `landmarks` at once. A landmark only has to be seen, so its own cell costs one point.
fn distances(grid: Grid, cost_map: &CostMap, landmarks: &[usize]) -> Vec<Distances> {
    let cost = |at: usize| {
        let cell = cost_map.cells[at];
        ((1.0 + GUARD_PENALTY as f32 * cell.watchers + UNKNOWN_SURCHARGE * cell.unseen) * UNIT) as i16
    };
    let costs: Vec<(usize, i16)> = cost_map.reachable.iter().map(|&at| (at, cost(at))).collect();
    let mut distances = vec![[i16::MAX; MAX_LANDMARKS]; grid.len()];
    // The same for one who still has to step into the cell.
    let mut entering = distances.clone();
    for (landmark, &at) in landmarks.iter().enumerate() {
        distances[at][landmark] = 0;
        entering[at][landmark] = UNIT as i16;
    }
    for _ in 0..MAX_SWEEPS {
        let mut has_changed = false;
        for &(at, cost) in costs.iter().chain(costs.iter().rev()) {
            let mut best = distances[at];
            for next in grid.beside(at) {
                best.iter_mut().zip(entering[next]).for_each(|(best, through)| *best = through.min(*best));
            }
            has_changed |= best != distances[at];
            distances[at] = best;
            entering[at].iter_mut().zip(best).for_each(|(old, best)| *old = best.saturating_add(cost).min(*old));
        }
        if !has_changed {
            break;
        }
    }
    distances
}

/// The length of an open tour from `first` through all the landmarks: nearest neighbour, and then 2-opt.
fn short_tour(matrix: &[Vec<i32>], first: usize) -> i32 {
    let mut order: Vec<usize> = (0..matrix.len()).collect();
    order.swap(0, first);
    for place in 1..order.len() {
        let from = &matrix[order[place - 1]];
        let nearest = (place..order.len()).min_by_key(|&other| from[order[other]]).unwrap_or(place);
        order.swap(place, nearest);
    }
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for start in 1..order.len() {
            for end in start + 1..order.len() {
                let before = &matrix[order[start - 1]];
                let onward = |from: usize| order.get(end + 1).map_or(0, |&after| matrix[after][order[from]]);
                if before[order[end]] + onward(start) < before[order[start]] + onward(end) {
                    order[start..=end].reverse();
                    has_improved = true;
                }
            }
        }
    }
    order.windows(2).map(|pair| matrix[pair[0]][pair[1]]).sum()
}
