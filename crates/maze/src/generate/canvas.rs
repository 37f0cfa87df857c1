//! The grid that the generators carve.

use crate::Cell;
use crate::rules::Code;

/// A grid under construction, which begins as solid wall.
pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub cells: Vec<Code>,
}

impl Canvas {
    /// Whether `cell` is on the canvas and not on its border.
    pub fn is_interior(&self, cell: Cell) -> bool {
        (1..self.width - 1).contains(&cell.x) && (1..self.height - 1).contains(&cell.y)
    }

    pub fn interior(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (1..self.height - 1).flat_map(move |y| (1..width - 1).map(move |x| Cell::new(x, y)))
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.cells[cell.y as usize * self.width as usize + cell.x as usize] == Code::WALL
    }

    pub fn at(&mut self, cell: Cell) -> &mut Code {
        &mut self.cells[cell.y as usize * self.width as usize + cell.x as usize]
    }
}
