//! A grid made ready for searching.

mod legal;
pub(crate) mod regions;

use std::fmt;

use crate::jump::{BitLines, JumpTable};
use crate::{Cell, Grid, Moves, RulesError, Terrain};
use legal::LegalMoves;
use regions::Regions;

/// Corners for each hundred free cells, above which jumps are too short to pay for themselves.
/// Measured on generated maps; see `docs/maze-library.md`.
const MOST_CORNERS_FOR_SCANNING: usize = 20;
const MOST_CORNERS_FOR_A_TABLE: usize = 30;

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
    free_cells: usize,
    rough_cells: usize,
}

impl Map {
    /// A map for one query or a few. It takes about one more byte a cell.
    pub fn new(grid: Grid, moves: Moves) -> Self {
        let count = |wanted: fn(Terrain) -> bool| grid.cells().iter().filter(|&&terrain| wanted(terrain)).count();
        let (free_cells, rough_cells) = (count(is_free), count(is_rough));
        let (legal, lines) = (LegalMoves::new(&grid), BitLines::new(&grid));
        Self { grid, moves, legal, lines, table: None, regions: None, free_cells, rough_cells }
    }

    /// A map for many queries. It also knows which cells are connected, and, unless it has terrain
    /// costs or a side over 32,767, how far each jump goes. That takes 20 more bytes a cell.
    pub fn prepared(grid: Grid, moves: Moves) -> Self {
        let mut map = Self::new(grid, moves);
        map.regions = Some(Regions::new(&map.grid));
        if map.is_uniform() {
            map.table = JumpTable::new(&map);
        }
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
    /// Only the jumps that the change affects are worked out again.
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

    /// Whether jump points are likely to beat plain A* here.
    pub(crate) fn suits_jumps(&self) -> bool {
        let most = if self.table.is_some() { MOST_CORNERS_FOR_A_TABLE } else { MOST_CORNERS_FOR_SCANNING };
        self.is_uniform() && self.legal.corners() as u64 * 100 <= self.free_cells as u64 * most as u64
    }

    /// False only if it is known that no route joins the two cells.
    pub(crate) fn may_connect(&self, a: Cell, b: Cell) -> bool {
        self.regions.as_ref().is_none_or(|regions| regions.of(self.grid.index(a)) == regions.of(self.grid.index(b)))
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
