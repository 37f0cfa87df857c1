//! Where a unit of several cells can stand. With that worked out, every search treats it as one cell.

use crate::bitmap::Bitmap;
use crate::rules::Area;
use crate::{Cell, Grid, Terrain};

/// The rows that are worked on at once, at eight bytes a cell.
const BAND_ROWS: u32 = 256;

/// A unit of more than one cell, and the terrain that it walks on.
#[derive(Clone)]
pub struct Unit {
    pub size: u32,
    pub terrain: Grid,
    /// The free cells of `terrain`, for line of sight.
    pub free: Bitmap,
}

impl Unit {
    pub fn set(&mut self, cell: Cell, terrain: Terrain) {
        if self.terrain.replace(cell, terrain).is_free() != terrain.is_free() {
            self.free.toggle(cell);
        }
    }

    /// The grid of [`footprints`](Self::footprints).
    pub fn standing_grid(&self) -> Grid {
        let mut footprints = self.footprints(self.terrain.bounds());
        self.terrain.mapped(|_| footprints.next().unwrap_or(Terrain::WALL))
    }

    /// For each cell of `area`, row after row, the dearest terrain under the unit when its top left is there. That is a
    /// wall where the clearance is less than the unit's size.
    pub fn footprints(&self, area: Area) -> impl Iterator<Item = Terrain> {
        (area.first.y..area.end.y).step_by(BAND_ROWS as usize).flat_map(move |y| {
            let band = Area::new(Cell::new(area.first.x, y), area.width(), BAND_ROWS.min(area.end.y - y));
            let covered = Area::new(band.first, band.width() + self.size - 1, band.height() + self.size - 1);
            let mut cells: Vec<_> =
                covered.cells().map(|cell| self.terrain.get(cell).unwrap_or(Terrain::WALL)).collect();
            let stride = covered.width() as usize;
            dilate(&mut cells, self.size as usize, 1);
            dilate(&mut cells, self.size as usize, stride);
            band.cells().map(move |cell| cells[(cell.y - y) as usize * stride + (cell.x - band.first.x) as usize])
        })
    }
}

/// Replaces each of `cells` by the dearest of `count` that begin with it and lie `stride` apart. Each pass doubles the
/// number that it stands for.
fn dilate(cells: &mut [Terrain], count: usize, stride: usize) {
    let mut covered = 1;
    while covered < count {
        let more = covered.min(count - covered);
        for at in 0..cells.len() - more * stride {
            cells[at] = cells[at].dearer(cells[at + more * stride]);
        }
        covered += more;
    }
}
