//! Where the start and the exits go.

use std::collections::BTreeSet;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::direction::Direction;
use crate::{Cell, Grid, InputError, Maze, Regions, Terrain};

/// An end point is the best of this many random cells, so that it is well placed but still varies with the seed.
const END_POINT_SAMPLES: usize = 16;
/// A sealed exit needs more samples, because dead ends are rare.
const SEALED_EXIT_SAMPLES: usize = 256;

/// Walls in the `sealed` exits, and puts the start and the `reachable` exits in the largest connected component.
pub fn place(mut grid: Grid, random: &mut ChaCha8Rng, reachable: usize, sealed: usize) -> Result<Maze, InputError> {
    let sealed = seal(&mut grid, random, sealed)?;
    let regions = Regions::new(&grid);
    let sizes: Vec<usize> = regions.sizes().map(|(_, size)| size).collect();
    let open_cells = || grid.bounds().cells().filter(|cell| grid.is_free(*cell) && !sealed.contains(cell));
    let size_around = |&cell: &Cell| regions.of(cell).map(|region| sizes[region]);
    let largest = regions.of(open_cells().max_by_key(size_around).ok_or_else(no_room)?);
    let mut candidates: Vec<u32> =
        open_cells().filter(|&cell| regions.of(cell) == largest).map(|cell| grid.index(cell) as u32).collect();
    if candidates.len() <= reachable {
        return Err(no_room());
    }

    // The start is biased towards the top left and the exits away from the start, so that routes are long.
    let mut take_best = |score: &dyn Fn(Cell) -> i64| {
        let samples = (0..END_POINT_SAMPLES).map(|_| random.random_range(0..candidates.len()));
        let best = samples.max_by_key(|&at| score(grid.cell(candidates[at] as usize))).unwrap_or(0);
        grid.cell(candidates.swap_remove(best) as usize)
    };
    let start = take_best(&|cell| -i64::from(cell.x + cell.y));
    let from_start = |cell: Cell| i64::from(cell.x.abs_diff(start.x) + cell.y.abs_diff(start.y));
    let exits: Vec<Cell> = (0..reachable).map(|_| take_best(&from_start)).chain(sealed.iter().copied()).collect();
    for &end in exits.iter().chain([&start]) {
        grid.set(end, Terrain::FREE)?;
    }
    Ok(Maze::new(grid, start, exits)?)
}

/// Surrounds `count` cells with walls. It prefers dead ends, because closing one disconnects no other cell.
fn seal(grid: &mut Grid, random: &mut ChaCha8Rng, count: usize) -> Result<BTreeSet<Cell>, InputError> {
    let around = |cell: Cell| Direction::STRAIGHT.map(|direction| direction.advance(cell, 1));
    let mut sealed = BTreeSet::new();
    for _ in 0..count {
        let mut anywhere =
            || Cell::new(random.random_range(1..grid.width() - 1), random.random_range(1..grid.height() - 1));
        let cell = (0..SEALED_EXIT_SAMPLES)
            .map(|_| anywhere())
            .filter(|&cell| !sealed.contains(&cell) && !around(cell).iter().any(|next| sealed.contains(next)))
            .min_by_key(|&cell| around(cell).iter().filter(|&&next| grid.is_free(next)).count())
            .ok_or_else(no_room)?;
        grid.set(cell, Terrain::FREE)?;
        for next in around(cell) {
            grid.set(next, Terrain::WALL)?;
        }
        sealed.insert(cell);
    }
    Ok(sealed)
}

fn no_room() -> InputError {
    InputError::invalid(
        "there is no room for the start and the exits; ask for a larger maze, fewer exits or fewer walls",
    )
}
