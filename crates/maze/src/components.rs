//! The connected components of the free cells, as a union-find forest with union by size. Corners cannot be cut, so
//! four moves and eight give the same components.
//!
//! Freeing a cell merges components, but blocking one never splits them. Two cells in different components are
//! therefore certainly disconnected, while two cells in the same component still need a search.

use crate::direction::Direction;
use crate::{Cell, Grid};

/// Each entry is the index of the cell's parent or, for a root, the negated size of its component.
#[derive(Clone)]
pub struct Components(Vec<i32>);

impl Components {
    pub fn new(grid: &Grid) -> Self {
        let cells = grid.cells();
        let width = grid.width() as usize;
        let mut components = Self(vec![-1; cells.len()]);
        for (y, row) in grid.rows().enumerate() {
            for (x, _) in row.iter().enumerate().filter(|&(_, &terrain)| terrain.is_free()) {
                let index = y * width + x;
                if x > 0 && row[x - 1].is_free() {
                    components.union(index - 1, index);
                }
                if y > 0 && cells[index - width].is_free() {
                    components.union(index - width, index);
                }
            }
        }
        // Path compression, done once here so that queries need no mutable access.
        for index in 0..cells.len() {
            if components.0[index] >= 0 {
                components.0[index] = components.find(index) as i32;
            }
        }
        components
    }

    /// The root of the component of the cell at `index`.
    #[inline]
    pub fn find(&self, mut index: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[index]) {
            index = parent;
        }
        index
    }

    /// The number of cells in the component of the cell at `index`.
    pub fn size(&self, index: usize) -> usize {
        self.0[self.find(index)].unsigned_abs() as usize
    }

    /// If `cell` is free, merges its component with those of its free neighbours.
    pub fn join_neighbours(&mut self, grid: &Grid, cell: Cell) {
        for neighbour in Direction::STRAIGHT.map(|direction| direction.advance(cell, 1)) {
            if grid.is_free(cell) && grid.is_free(neighbour) {
                self.union(grid.index(neighbour), grid.index(cell));
            }
        }
    }

    fn union(&mut self, a: usize, b: usize) {
        let a = self.find(a);
        let b = self.find(b);
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
    }
}
