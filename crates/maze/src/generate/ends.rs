//! Where the start and the exits go.

use std::collections::BTreeSet;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::InputError;
use crate::direction::Direction;
use crate::map::regions::Regions;
use crate::{Cell, Grid, Maze, Terrain};

/// An end point is the best of this many random cells.
const TRIES: usize = 16;

pub fn place(mut grid: Grid, random: &mut ChaCha8Rng, reachable: usize, sealed: usize) -> Result<Maze, InputError> {
    let sealed = seal(&mut grid, random, sealed)?;
    let regions = Regions::new(&grid);
    let open_cells = || {
        (0..grid.cells().len())
            .filter(|&index| grid.cells()[index] != Terrain::WALL && !sealed.contains(&grid.cell(index)))
    };
    let largest = regions.of(open_cells().max_by_key(|&index| regions.size(index)).ok_or_else(no_room)?);
    let mut region: Vec<u32> =
        open_cells().filter(|&index| regions.of(index) == largest).map(|index| index as u32).collect();
    if region.len() <= reachable {
        return Err(no_room());
    }

    // The start leans to the top left, and the exits away from it, so that routes are long.
    let mut take_best = |score: &dyn Fn(Cell) -> i64| {
        let tries = (0..TRIES).map(|_| random.random_range(0..region.len()));
        let best = tries.max_by_key(|&at| score(grid.cell(region[at] as usize))).unwrap_or(0);
        grid.cell(region.swap_remove(best) as usize)
    };
    let start = take_best(&|cell| -i64::from(cell.x + cell.y));
    let from_start = |cell: Cell| i64::from(cell.x.abs_diff(start.x) + cell.y.abs_diff(start.y));
    let exits: Vec<Cell> = (0..reachable).map(|_| take_best(&from_start)).chain(sealed.iter().copied()).collect();
    for &end in exits.iter().chain([&start]) {
        grid.set(end, Terrain::FREE)?;
    }
    Ok(Maze::new(grid, start, exits)?)
}

/// Walls in `count` cells. It prefers dead ends, whose loss cuts nothing else off.
fn seal(grid: &mut Grid, random: &mut ChaCha8Rng, count: usize) -> Result<BTreeSet<Cell>, InputError> {
    let around = |cell: Cell| Direction::STRAIGHT.map(|direction| direction.from(cell, 1));
    let mut sealed = BTreeSet::new();
    for _ in 0..count {
        let mut anywhere =
            || Cell::new(random.random_range(1..grid.width() - 1), random.random_range(1..grid.height() - 1));
        let cell = (0..TRIES * TRIES)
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
    InputError::new("there is no room for the start and the exits; ask for a larger maze, fewer exits or fewer walls")
}
