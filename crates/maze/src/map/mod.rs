//! A grid made ready for searching.

mod landmarks;
mod legal;
pub(crate) mod regions;

use std::fmt;

use crate::jump::{BitLines, JumpTable};
use crate::{Cell, Grid, Moves, RulesError, Terrain};
use landmarks::Landmarks;
use legal::LegalMoves;
use regions::Regions;

/// Obstacles count as scattered with one for every this many free cells. `docs/performance.md` has
/// the measurements behind it.
const SCATTERED: i64 = 100;

/// A grid, its moves, and what was worked out in advance to search it.
///
/// Searches only read a map, so any number of threads can share one, each with its own
/// [`Solver`](crate::Solver). Between searches, [`set`](Self::set) changes a cell.
#[derive(Clone)]
pub struct Map {
    grid: Grid,
    moves: Moves,
    legal: LegalMoves,
    lines: BitLines,
    table: Option<JumpTable>,
    regions: Option<Regions>,
    landmarks: Option<Landmarks>,
    free_cells: usize,
    rough_cells: usize,
}

impl Map {
    /// A map for one query or a few. It takes about one more byte a cell.
    pub fn new(grid: Grid, moves: Moves) -> Self {
        let count = |wanted: fn(Terrain) -> bool| grid.cells().iter().filter(|&&terrain| wanted(terrain)).count();
        let (free_cells, rough_cells) = (count(is_free), count(is_rough));
        let (legal, lines) = (LegalMoves::new(&grid), BitLines::new(&grid));
        Self { grid, moves, legal, lines, table: None, regions: None, landmarks: None, free_cells, rough_cells }
    }

    /// A map for many queries, at up to 52 more bytes a cell.
    ///
    /// It knows which cells are connected. Unless it has terrain costs, it also knows how far each
    /// jump goes (with sides up to 32,767), and each cell's distance from eight landmarks (with up
    /// to 2²⁰ cells).
    pub fn prepared(grid: Grid, moves: Moves) -> Self {
        let mut map = Self::new(grid, moves);
        let regions = Regions::new(&map.grid);
        if map.is_uniform() {
            (map.table, map.landmarks) = (JumpTable::new(&map), Landmarks::new(&map, &regions));
        }
        map.regions = Some(regions);
        map
    }

    /// The terrain as it is now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The steps allowed.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Blocks, frees or reprices a cell, and returns what it was.
    ///
    /// Only the jumps that the change affects are worked out again. Landmarks are set aside for as
    /// long as a cell is free that was a wall at preparation, so prepare a map with its doors open.
    ///
    /// # Errors
    /// If `cell` is outside the grid.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        let old = self.grid.set(cell, terrain)?;
        self.free_cells = self.free_cells + usize::from(is_free(terrain)) - usize::from(is_free(old));
        self.rough_cells = self.rough_cells + usize::from(is_rough(terrain)) - usize::from(is_rough(old));
        if is_free(old) != is_free(terrain) {
            self.legal.update_around(&self.grid, cell);
            self.lines.toggle(cell);
            if let Some(regions) = &mut self.regions {
                regions.join_neighbours(&self.grid, cell);
            }
            if let Some(landmarks) = &mut self.landmarks {
                landmarks.toggle(cell, is_free(terrain));
            }
            if let Some(mut table) = self.table.take() {
                table.repair_around(self, cell);
                self.table = Some(table);
            }
        }
        Ok(old)
    }

    /// The set of directions in which one may leave `cell`, diagonals included.
    #[inline(always)]
    pub(crate) fn legal_moves(&self, cell: Cell) -> u8 {
        self.legal.at(self.grid.index(cell))
    }

    /// Whether every free cell costs the same.
    #[inline(always)]
    pub(crate) fn is_uniform(&self) -> bool {
        self.rough_cells == 0
    }

    /// Whether jump points are likely to beat plain A* here. They lose only with four moves among
    /// scattered obstacles, where sweeps are long and every one of them finds jump points.
    pub(crate) fn suits_jumps(&self) -> bool {
        self.is_uniform() && (self.moves == Moves::Eight || self.legal.islands() * SCATTERED < self.free_cells as i64)
    }

    /// False only if it is known that no route joins the two cells.
    pub(crate) fn may_connect(&self, a: Cell, b: Cell) -> bool {
        self.regions.as_ref().is_none_or(|regions| regions.of(self.grid.index(a)) == regions.of(self.grid.index(b)))
    }

    pub(crate) fn is_prepared(&self) -> bool {
        self.regions.is_some()
    }

    pub(crate) fn landmarks(&self) -> Option<&Landmarks> {
        self.landmarks.as_ref().filter(|landmarks| landmarks.still_hold())
    }

    pub(crate) fn lines(&self) -> &BitLines {
        &self.lines
    }

    pub(crate) fn table(&self) -> Option<&JumpTable> {
        self.table.as_ref()
    }
}

fn is_free(terrain: Terrain) -> bool {
    terrain != Terrain::WALL
}

fn is_rough(terrain: Terrain) -> bool {
    terrain != Terrain::WALL && terrain != Terrain::FREE
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.grid.width(), self.grid.height());
        f.debug_struct("Map").field("size", &size).field("moves", &self.moves).finish_non_exhaustive()
    }
}
