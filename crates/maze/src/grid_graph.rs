//! A grid seen as a graph: the free cells are its vertices, and the legal moves are its edges.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::bitmap::Bitmap;
use crate::borders::Borders;
use crate::legal::LegalMoves;
use crate::metric::Price;
use crate::rules::Area;
use crate::{Cell, Grid, Moves, Terrain};

/// What every search and every kind of preprocessing needs to know about a map.
#[derive(Clone)]
pub struct GridGraph {
    grid: Grid,
    moves: Moves,
    legal: LegalMoves,
    free: Bitmap,
    /// `None` until some ground does not cost 1.
    borders: Option<Borders>,
    free_cells: usize,
    weighted_cells: usize,
    /// No ground costs less.
    cheapest: Price,
    revision: u64,
}

/// A cell that has changed.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    pub old: Terrain,
    pub new: Terrain,
}

impl Change {
    /// Whether the cell was blocked or freed.
    pub fn is_of_wall(&self) -> bool {
        self.old.is_free() != self.new.is_free()
    }
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn cheapest(grid: &Grid, is_weighted: bool) -> Price {
    Price::of(if is_weighted { grid.terrains().fold(Terrain::WALL, Terrain::cheaper) } else { Terrain::FREE })
}

impl GridGraph {
    pub fn new(grid: Grid, moves: Moves) -> Self {
        let weighted_cells = grid.codes().iter().filter(|code| code.is_weighted()).count();
        let is_weighted = weighted_cells > 0;
        Self {
            moves,
            legal: LegalMoves::new(&grid),
            free: Bitmap::of_free_cells(&grid),
            borders: is_weighted.then(|| Borders::new(&grid)),
            free_cells: grid.codes().iter().filter(|code| code.is_free()).count(),
            weighted_cells,
            cheapest: cheapest(&grid, is_weighted),
            revision: new_revision(),
            grid,
        }
    }

    /// A number that no other graph has, nor this one after a change, except an unchanged clone.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Finds the cheapest price again, which a change can only lower. That keeps a paused search from going on.
    pub fn refresh(&mut self) {
        self.cheapest = cheapest(&self.grid, !self.is_uniform());
        self.revision = new_revision();
    }

    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline(always)]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Gives the cells of `area` the new `terrain`, row after row, and lists those that it changes.
    pub fn lay(&mut self, area: Area, terrain: impl Iterator<Item = Terrain>) -> Vec<Change> {
        let replace = |(cell, new)| Change { cell, old: self.grid.replace(cell, new), new };
        let changes: Vec<_> =
            area.cells().zip(terrain).map(replace).filter(|change| change.old != change.new).collect();
        if changes.is_empty() {
            return changes;
        }
        self.revision = new_revision();
        for change @ &Change { cell, old, new } in &changes {
            self.free_cells = self.free_cells + usize::from(new.is_free()) - usize::from(old.is_free());
            self.weighted_cells = self.weighted_cells + usize::from(new.is_weighted()) - usize::from(old.is_weighted());
            self.cheapest =
                if self.weighted_cells == 0 { Price::of(Terrain::FREE) } else { self.cheapest.min(Price::of(new)) };
            if change.is_of_wall() {
                self.free.toggle(cell);
            }
        }
        let around = area.grown(1, 1, self.grid.bounds());
        self.legal.update(&self.grid, around);
        if self.weighted_cells > 0 || self.borders.is_some() {
            self.borders.get_or_insert_with(|| Borders::none(&self.grid)).update(&self.grid, around);
        }
        changes
    }

    /// As [`Grid::is_free`], from a bitmap that is more likely to be in the cache.
    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.free.contains(cell)
    }

    #[inline(always)]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.grid.terrain(self.grid.index(cell))
    }

    #[inline(always)]
    pub fn price(&self, cell: Cell) -> Price {
        Price::at(&self.grid, self.grid.index(cell))
    }

    pub fn free_cells(&self) -> usize {
        self.free_cells
    }

    /// A price that is no more than any on the map.
    #[inline(always)]
    pub fn cheapest(&self) -> Price {
        self.cheapest
    }

    #[inline(always)]
    pub fn free(&self) -> &Bitmap {
        &self.free
    }

    /// The cells at which the cost of the ground changes, unless it is uniform.
    #[inline(always)]
    pub fn borders(&self) -> Option<&Bitmap> {
        self.borders.as_ref().filter(|_| !self.is_uniform()).map(|borders| &borders.cells)
    }

    #[inline(always)]
    pub fn is_border(&self, cell: Cell) -> bool {
        self.borders().is_some_and(|borders| borders.contains(cell))
    }

    #[inline(always)]
    pub fn legal(&self) -> &LegalMoves {
        &self.legal
    }

    /// The set of directions in which one may leave `cell`. It includes diagonals, even with four moves.
    #[inline(always)]
    pub fn legal_moves(&self, cell: Cell) -> u8 {
        self.legal.at(self.grid.index(cell))
    }

    /// Whether every free cell costs 1.
    #[inline(always)]
    pub fn is_uniform(&self) -> bool {
        self.weighted_cells == 0
    }

    /// Whether the cost changes at few enough cells for jumps to pay.
    pub fn has_even_ground(&self) -> bool {
        /// The density from which A* overtakes jump point search. `docs/performance.md` has the measurements.
        const FREE_CELLS_PER_BORDER_CELL: usize = 4;
        self.borders.as_ref().map_or(0, Borders::count) * FREE_CELLS_PER_BORDER_CELL <= self.free_cells
    }

    /// Whether jump point search is likely to beat plain A* without preprocessing. With four moves it also loses among
    /// scattered obstacles, where sweeps are long and each of them finds jump points.
    pub fn suits_jps(&self) -> bool {
        /// The density from which it does.
        const FREE_CELLS_PER_OBSTACLE: i64 = 100;
        let is_scattered = self.legal.obstacles_less_components() * FREE_CELLS_PER_OBSTACLE >= self.free_cells as i64;
        self.has_even_ground() && (self.moves == Moves::Eight || !is_scattered)
    }
}
