//! The cells at which the cost of the ground changes, where jumps must stop.

use crate::bitmap::Bitmap;
use crate::direction::Direction;
use crate::rules::Area;
use crate::{Cell, Grid};

/// The free cells that have ground of another cost among their eight neighbours.
#[derive(Clone)]
pub struct Borders {
    pub cells: Bitmap,
    count: usize,
}

impl Borders {
    pub fn none(grid: &Grid) -> Self {
        Self { cells: Bitmap::empty(grid), count: 0 }
    }

    pub fn new(grid: &Grid) -> Self {
        let mut borders = Self::none(grid);
        // One side of every border does not cost 1, so only such cells are looked around.
        for (y, row) in (0..).zip(grid.rows()) {
            for cell in (0..).zip(row).filter(|(_, code)| code.is_weighted()).map(|(x, _)| Cell::new(x, y)) {
                for neighbour in unlike_neighbours(grid, cell) {
                    borders.put(cell, true);
                    borders.put(neighbour, true);
                }
            }
        }
        borders
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn update(&mut self, grid: &Grid, area: Area) {
        for cell in area.cells() {
            self.put(cell, grid.is_free(cell) && unlike_neighbours(grid, cell).next().is_some());
        }
    }

    fn put(&mut self, cell: Cell, is_border: bool) {
        if self.cells.contains(cell) != is_border {
            self.cells.toggle(cell);
            self.count = if is_border { self.count + 1 } else { self.count - 1 };
        }
    }
}

fn unlike_neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let own = grid.get(cell);
    let neighbours = Direction::ALL.into_iter().map(move |direction| direction.advance(cell, 1));
    neighbours.filter(move |&neighbour| grid.is_free(neighbour) && grid.get(neighbour) != own)
}
