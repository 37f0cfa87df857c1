//! A grid seen as a graph: the free cells are its vertices, and the legal moves are its edges.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::legal::LegalMoves;
use crate::{Cell, Grid, Moves, RulesError, Terrain};

/// What every search and every kind of preprocessing needs to know about a map.
#[derive(Clone)]
pub struct GridGraph {
    grid: Grid,
    moves: Moves,
    legal: LegalMoves,
    free_cells: usize,
    costly_cells: usize,
    revision: u64,
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl GridGraph {
    pub fn new(grid: Grid, moves: Moves) -> Self {
        let free_cells = grid.cells().iter().filter(|terrain| terrain.is_free()).count();
        let costly_cells = grid.cells().iter().filter(|terrain| terrain.is_costly()).count();
        let legal = LegalMoves::new(&grid);
        Self { grid, moves, legal, free_cells, costly_cells, revision: new_revision() }
    }

    /// A number that no other graph has, nor this one after a change, except an unchanged clone.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline(always)]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Changes the terrain at `cell`, and returns what it was.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        let old = self.grid.set(cell, terrain)?;
        if old != terrain {
            self.revision = new_revision();
        }
        self.free_cells = self.free_cells + usize::from(terrain.is_free()) - usize::from(old.is_free());
        self.costly_cells = self.costly_cells + usize::from(terrain.is_costly()) - usize::from(old.is_costly());
        if old.is_free() != terrain.is_free() {
            self.legal.update_around(&self.grid, cell);
        }
        Ok(old)
    }

    /// The set of directions in which one may leave `cell`. It includes diagonals, even with four moves.
    #[inline(always)]
    pub fn legal_moves(&self, cell: Cell) -> u8 {
        self.legal.at(self.grid.index(cell))
    }

    /// Whether every free cell costs the same.
    #[inline(always)]
    pub fn is_uniform(&self) -> bool {
        self.costly_cells == 0
    }

    /// Whether there are many separate obstacles for the amount of free ground.
    pub fn has_scattered_obstacles(&self) -> bool {
        /// The density from which A* overtakes four-way jump point search. `docs/performance.md` has the measurements.
        const FREE_CELLS_PER_OBSTACLE: i64 = 100;
        self.legal.obstacles_less_components() * FREE_CELLS_PER_OBSTACLE >= self.free_cells as i64
    }
}
