//! Which cells are connected, as a union-find forest. Corners cannot be cut, so four moves and
//! eight give the same regions.
//!
//! Freeing a cell joins regions, but blocking one never splits them. "Different regions" is
//! therefore always a proof, and "the same region" is left for a search to confirm.

use crate::direction::Direction;
use crate::{Cell, Grid, Terrain};

/// For each cell, its parent; or, for a root, minus the size of its region.
#[derive(Clone)]
pub struct Regions(Vec<i32>);

impl Regions {
    pub fn new(grid: &Grid) -> Self {
        let (cells, width) = (grid.cells(), grid.width() as usize);
        let mut regions = Self(vec![-1; cells.len()]);
        for (y, row) in grid.rows().enumerate() {
            for (x, _) in row.iter().enumerate().filter(|&(_, &terrain)| terrain != Terrain::WALL) {
                let index = y * width + x;
                if x > 0 && row[x - 1] != Terrain::WALL {
                    regions.join(index - 1, index);
                }
                if y > 0 && cells[index - width] != Terrain::WALL {
                    regions.join(index - width, index);
                }
            }
        }
        for index in 0..cells.len() {
            if regions.0[index] >= 0 {
                regions.0[index] = regions.of(index) as i32;
            }
        }
        regions
    }

    /// The cell that stands for the region of the cell at `index`.
    #[inline]
    pub fn of(&self, mut index: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[index]) {
            index = parent;
        }
        index
    }

    /// The number of cells in the region of the cell at `index`.
    pub fn size(&self, index: usize) -> usize {
        self.0[self.of(index)].unsigned_abs() as usize
    }

    /// Catches up with a change at `cell`.
    pub fn join_neighbours(&mut self, grid: &Grid, cell: Cell) {
        for neighbour in Direction::STRAIGHT.map(|direction| direction.from(cell, 1)) {
            if grid.is_free(cell) && grid.is_free(neighbour) {
                self.join(grid.index(neighbour), grid.index(cell));
            }
        }
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.of(a), self.of(b));
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
    }
}
