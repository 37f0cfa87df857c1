//! A grid together with the results of preprocessing it.

use std::fmt;

use crate::components::Components;
use crate::grid_graph::GridGraph;
use crate::jump::{BlockJumps, JumpTable};
use crate::landmarks::Landmarks;
use crate::{Cell, Grid, Moves, RulesError, Terrain};

/// A grid, its moves, and the data that was precomputed to search it.
///
/// Searches only read a map, so any number of threads can share one, each with its own
/// [`Solver`](crate::Solver). Between searches, [`set`](Self::set) changes a cell.
///
/// ```
/// use maze::{Cell, Grid, Map, Moves, Terrain};
///
/// let mut map = Map::prepared(Grid::filled(64, 64, Terrain::FREE)?, Moves::Eight);
/// let door = Cell::new(5, 5);
/// assert_eq!(map.set(door, Terrain::WALL)?, Terrain::FREE);
/// assert!(!map.grid().is_free(door));
/// # Ok::<(), maze::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Map {
    graph: GridGraph,
    block_jumps: BlockJumps,
    jump_table: Option<JumpTable>,
    components: Option<Components>,
    landmarks: Option<Landmarks>,
}

impl Map {
    /// A map for one query or a few. It takes about one byte a cell more than the grid.
    pub fn new(grid: Grid, moves: Moves) -> Self {
        let block_jumps = BlockJumps::new(&grid);
        Self { graph: GridGraph::new(grid, moves), block_jumps, jump_table: None, components: None, landmarks: None }
    }

    /// A preprocessed map for many queries. It takes up to 52 more bytes a cell.
    ///
    /// It stores the connected components. If it has no terrain costs, it also stores the jump distances of JPS+
    /// (with sides up to 32,767), and each cell's distance from eight landmarks (with up to 2²⁰ cells).
    #[doc(alias = "preprocess")]
    pub fn prepared(grid: Grid, moves: Moves) -> Self {
        let mut map = Self::new(grid, moves);
        let components = Components::new(map.grid());
        if map.graph.is_uniform() {
            map.jump_table = JumpTable::new(&map.graph);
            map.landmarks = Landmarks::new(&map.graph, &components);
        }
        map.components = Some(components);
        map
    }

    /// The terrain as it is now.
    pub fn grid(&self) -> &Grid {
        self.graph.grid()
    }

    /// The steps allowed.
    pub fn moves(&self) -> Moves {
        self.graph.moves()
    }

    /// Blocks a cell, frees it or changes its cost, and returns what it was.
    ///
    /// Only the jump distances that the change affects are recomputed. Landmarks are not used while any cell is free
    /// that was a wall during preprocessing, so prepare a map with its doors open.
    ///
    /// # Errors
    /// If `cell` is outside the grid.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        let old = self.graph.set(cell, terrain)?;
        if old.is_free() != terrain.is_free() {
            self.block_jumps.toggle(cell);
            if let Some(components) = &mut self.components {
                components.join_neighbours(self.graph.grid(), cell);
            }
            if let Some(landmarks) = &mut self.landmarks {
                landmarks.record_change(cell, terrain);
            }
            if let Some(table) = &mut self.jump_table {
                table.repair_around(&self.graph, cell);
            }
        }
        Ok(old)
    }

    #[inline(always)]
    pub(crate) fn graph(&self) -> &GridGraph {
        &self.graph
    }

    /// Whether jump point search is likely to beat plain A* here. It loses only with four moves among scattered
    /// obstacles, where sweeps are long and each of them finds jump points.
    pub(crate) fn suits_jps(&self) -> bool {
        self.graph.is_uniform() && (self.moves() == Moves::Eight || !self.graph.has_scattered_obstacles())
    }

    /// False only if it is known that no route joins the two cells.
    pub(crate) fn may_connect(&self, a: Cell, b: Cell) -> bool {
        let grid = self.grid();
        self.components
            .as_ref()
            .is_none_or(|components| components.find(grid.index(a)) == components.find(grid.index(b)))
    }

    pub(crate) fn is_prepared(&self) -> bool {
        self.components.is_some()
    }

    pub(crate) fn landmarks(&self) -> Option<&Landmarks> {
        self.landmarks.as_ref().filter(|landmarks| landmarks.are_admissible())
    }

    pub(crate) fn block_jumps(&self) -> &BlockJumps {
        &self.block_jumps
    }

    pub(crate) fn jump_table(&self) -> Option<&JumpTable> {
        self.jump_table.as_ref()
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.grid().width(), self.grid().height());
        f.debug_struct("Map").field("size", &size).field("moves", &self.moves()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::direction::Direction;
    use crate::jump::{Jumps, scan_directions};

    #[test]
    fn a_repaired_jump_table_matches_a_fresh_one_and_the_block_based_jumps() {
        let mut random = ChaCha8Rng::seed_from_u64(3);
        for (width, height, moves) in [(64, 9, Moves::Eight), (7, 129, Moves::Eight), (130, 12, Moves::Four)] {
            let mut map = Map::prepared(Grid::filled(width, height, Terrain::FREE).unwrap(), moves);
            for _ in 0..400 {
                let changed = Cell::new(random.random_range(0..width), random.random_range(0..height));
                map.set(changed, if random.random_ratio(1, 2) { Terrain::WALL } else { Terrain::FREE }).unwrap();
                let fresh = Map::prepared(map.grid().clone(), moves);
                assert_eq!(map.jump_table(), fresh.jump_table());
                assert_eq!(map.suits_jps(), fresh.suits_jps());

                let cells = (0..map.grid().cells().len()).map(|index| map.grid().cell(index));
                for cell in cells.filter(|&cell| map.grid().is_free(cell)) {
                    for direction in Direction::in_set(scan_directions(moves)) {
                        let looked_up = map.jump_table().unwrap().scan(map.graph(), cell, direction);
                        assert_eq!(map.block_jumps().scan(map.graph(), cell, direction), looked_up);
                        assert_eq!(fresh.block_jumps().scan(map.graph(), cell, direction), looked_up);
                    }
                }
            }
        }
    }
}
