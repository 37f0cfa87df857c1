//! A grid together with the results of preprocessing it.

mod nearest;
mod state_space;

use std::fmt;
use std::sync::OnceLock;

use crate::bitmap::Bitmap;
use crate::grid_graph::{Change, GridGraph};
use crate::jump::{JumpGraph, JumpSpace, JumpTable, Landmarks};
use crate::metric::with_metric;
use crate::rules::Area;
use crate::unit::Unit;
use crate::visibility::Visibility;
use crate::{Cell, Grid, Maze, Moves, Regions, RulesError, Terrain};

/// A grid, the unit that walks it, and the data that was precomputed to search it.
///
/// Searches only read a map, so any number of threads can share one, each with its own
/// [`Solver`](crate::Solver). Between searches, [`set`](Self::set) and [`lay`](Self::lay) change it.
///
/// ```
/// use maze::{Cell, Grid, Map, Moves, Terrain};
///
/// let mut map = Map::prepared(Grid::filled(64, 64, Terrain::FREE)?, Moves::Eight);
/// let door = Cell::new(5, 5);
/// assert_eq!(map.set(door, Terrain::WALL)?, Terrain::FREE);
/// map.lay(&Grid::filled(1, 64, Terrain::WALL)?, Cell::new(30, 0))?;
/// assert_eq!(map.regions().sizes().count(), 2);
/// # Ok::<(), maze::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Map {
    /// Its cells are the places of the unit.
    graph: GridGraph,
    /// `None` for a unit of one cell.
    unit: Option<Unit>,
    regions: OnceLock<Regions>,
    jump_table: Option<JumpTable>,
    landmarks: Option<Landmarks>,
    /// It uses the numbering of the landmarks, and is dropped by any change.
    jump_graph: Option<JumpGraph>,
    visibility: Option<Visibility>,
}

impl Map {
    /// A map for a few queries, or one that changes about as often as it is searched. Unless it is only a few cells
    /// wide or high, it takes about one byte a cell more than the grid.
    pub fn new(grid: Grid, moves: Moves) -> Self {
        Self {
            graph: GridGraph::new(grid, moves),
            unit: None,
            regions: OnceLock::new(),
            jump_table: None,
            landmarks: None,
            jump_graph: None,
            visibility: None,
        }
    }

    /// A new map that is [prepared](Self::prepare) for many queries.
    pub fn prepared(grid: Grid, moves: Moves) -> Self {
        let mut map = Self::new(grid, moves);
        map.prepare();
        map
    }

    /// A map for a unit of `size` by `size` cells, which is placed by its top left cell.
    ///
    /// The unit can stand where the [clearance](Grid::clearance) is at least its size. A step costs as much as the
    /// dearest cell that the unit then covers.
    ///
    /// ```
    /// use maze::{Map, Maze, Moves, Options, Outcome, Solver};
    ///
    /// let maze: Maze = "S.#E.\n.....".parse()?;
    /// let map = Map::for_unit(maze.grid().clone(), Moves::Four, 2)?;
    /// let solution = Solver::new().solve(&map, maze.start(), maze.exits(), &Options::default())?;
    /// assert_eq!(solution.outcome, Outcome::Unsolvable); // the gap is one cell wide
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is 0, or more than a side of the grid or than [`Grid::MAX_UNIT_SIZE`].
    #[doc(alias = "clearance")]
    pub fn for_unit(grid: Grid, moves: Moves, size: u32) -> Result<Self, RulesError> {
        grid.check_unit(size)?;
        Ok(Self::sized(grid, moves, size))
    }

    /// A map of the grid of `maze`, for its unit.
    pub fn of_maze(maze: &Maze, moves: Moves) -> Self {
        Self::sized(maze.grid().clone(), moves, maze.unit_size())
    }

    fn sized(grid: Grid, moves: Moves, size: u32) -> Self {
        if size == 1 {
            return Self::new(grid, moves);
        }
        let unit = Unit { size, free: Bitmap::of_free_cells(&grid), terrain: grid };
        let map = Self::new(unit.standing_grid(), moves);
        Self { unit: Some(unit), ..map }
    }

    /// Preprocesses the map for many queries.
    ///
    /// Changes keep the [regions](Self::regions) and the jump distances of JPS+ up to date. The first change drops the
    /// graph of the jump points, and the landmarks are not used while any cell costs less than it does now. So call this
    /// with the doors open, and again when a map has settled after many changes.
    #[doc(alias = "preprocess")]
    pub fn prepare(&mut self) {
        (self.landmarks, self.jump_graph) = (None, None);
        self.graph.refresh();
        if self.grid().has_thin_walls() {
            self.regions();
            return;
        }
        self.jump_table = self.jump_table.take().or_else(|| JumpTable::new(&self.graph));
        let seed = self.regions().cell_of_largest().filter(|_| self.graph.has_even_ground());
        self.landmarks = seed.and_then(|seed| Landmarks::new(&self.graph, seed));
        if let (Some(table), Some(landmarks)) = (&self.jump_table, &self.landmarks) {
            self.jump_graph = with_metric!(self.graph, M => JumpGraph::new(&JumpSpace::<M>::new(&self.graph, Some(table), &[]), &landmarks.numbering));
        }
    }

    /// Preprocesses the map for many [any-angle](crate::any_angle) queries, until a wall is next added or removed.
    ///
    /// It stores which corners see each other, unless that would take more than about 100 bytes a cell.
    pub fn prepare_any_angle(&mut self) {
        self.visibility = None;
        let seed = self.regions().cell_of_largest().filter(|_| !self.grid().has_thin_walls());
        self.visibility = seed.and_then(|seed| Visibility::new(&self.graph, seed));
    }

    /// The terrain as it is now.
    pub fn grid(&self) -> &Grid {
        self.unit.as_ref().map_or(self.graph.grid(), |unit| &unit.terrain)
    }

    /// The steps allowed.
    pub fn moves(&self) -> Moves {
        self.graph.moves()
    }

    /// The side of the unit, in cells.
    pub fn unit_size(&self) -> u32 {
        self.unit.as_ref().map_or(1, |unit| unit.size)
    }

    /// The connected regions of the cells where the unit can stand. The first call finds them, unless the map is prepared.
    /// From then on changes keep them up to date, and a search knows at once when an exit cannot be reached.
    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self.graph.grid()))
    }

    /// Blocks a cell, frees it or changes its cost, and returns what it was. Only what depends on it is recomputed.
    ///
    /// # Errors
    /// If `cell` is outside the grid.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        let grid = self.grid();
        grid.inside("cell", cell)?;
        let old = grid.terrain(grid.index(cell));
        self.change(Area::new(cell, 1, 1), std::iter::once(terrain));
        Ok(old)
    }

    /// Lays `patch` over the map, with its top left on `at`. That is quicker than setting its cells one by one.
    ///
    /// # Errors
    /// If any of it would lie outside. The map is then unchanged.
    #[doc(alias = "patch")]
    pub fn lay(&mut self, patch: &Grid, at: Cell) -> Result<(), RulesError> {
        self.change(self.grid().place_of(patch, at)?, patch.terrains());
        Ok(())
    }

    fn change(&mut self, mut area: Area, terrain: impl Iterator<Item = Terrain>) {
        let changes = match &mut self.unit {
            None => self.graph.lay(area, terrain),
            Some(unit) => {
                for (cell, terrain) in area.cells().zip(terrain) {
                    unit.set(cell, terrain);
                }
                area = area.grown(unit.size - 1, 0, unit.terrain.bounds());
                self.graph.lay(area, unit.footprints(area))
            }
        };
        if changes.is_empty() {
            return;
        }
        self.jump_graph = None;
        if changes.iter().any(Change::is_of_wall) {
            self.visibility = None;
        }
        // The repair knows nothing of thin walls, so the regions are then found again when they are needed.
        if self.grid().has_thin_walls() {
            self.regions.take();
        }
        if let Some(regions) = self.regions.get_mut() {
            regions.repair(&changes);
        }
        if let Some(landmarks) = &mut self.landmarks {
            changes.iter().for_each(|change| landmarks.record(change));
        }
        if let Some(table) = &mut self.jump_table {
            table.repair(&self.graph, area);
        }
    }

    #[inline(always)]
    pub(crate) fn graph(&self) -> &GridGraph {
        &self.graph
    }

    /// The cells that are no walls, whether or not the unit fits there.
    pub(crate) fn free_cells(&self) -> &Bitmap {
        self.unit.as_ref().map_or(self.graph.free(), |unit| &unit.free)
    }

    /// Requires that the unit can stand at `start` and at all the `exits`, of which there is at least one.
    #[inline]
    pub(crate) fn check_ends(&self, start: Cell, exits: &[Cell]) -> Result<(), RulesError> {
        let can_stand = |cell| self.graph.is_free(cell);
        if can_stand(start) && !exits.is_empty() && exits.iter().copied().all(can_stand) {
            return Ok(());
        }
        self.grid().check_ends(self.unit_size(), start, exits)
    }

    /// False only if the regions are known, and show that no route joins the two free cells.
    #[inline]
    pub(crate) fn may_connect(&self, a: Cell, b: Cell) -> bool {
        self.regions.get().is_none_or(|regions| regions.are_joined(a, b))
    }

    pub(crate) fn knows_regions(&self) -> bool {
        self.regions.get().is_some()
    }

    pub(crate) fn landmarks(&self) -> Option<&Landmarks> {
        self.landmarks.as_ref().filter(|landmarks| landmarks.are_admissible())
    }

    pub(crate) fn jump_graph(&self) -> Option<&JumpGraph> {
        self.jump_graph.as_ref()
    }

    pub(crate) fn jump_table(&self) -> Option<&JumpTable> {
        self.jump_table.as_ref()
    }

    pub(crate) fn visibility(&self) -> Option<&Visibility> {
        self.visibility.as_ref()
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
    use std::collections::HashMap;

    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::direction::Direction;
    use crate::pruning::{Jumps, scan_directions};

    fn assert_same(map: &Map, fresh: &Map) {
        assert_eq!(map.graph.grid(), fresh.graph.grid());
        assert_eq!(map.jump_table(), fresh.jump_table());
        assert_eq!(map.graph.suits_jps(), fresh.graph.suits_jps());
        let sizes = |map: &Map| map.regions().sizes().collect::<HashMap<_, _>>();
        let (our_sizes, their_sizes) = (sizes(map), sizes(fresh));
        assert_eq!(our_sizes.len(), their_sizes.len());
        let mut twins = HashMap::new();
        for cell in map.grid().bounds().cells() {
            let (ours, theirs) = (map.regions().of(cell), fresh.regions().of(cell));
            assert_eq!(*twins.entry(ours).or_insert(theirs), theirs);
            assert_eq!(ours.map(|region| our_sizes[&region]), theirs.map(|region| their_sizes[&region]));
            for direction in Direction::in_set(scan_directions(map.moves())).filter(|_| ours.is_some()) {
                let looked_up = map.jump_table().unwrap().scan(map.graph(), cell, direction);
                assert_eq!(None.scan(map.graph(), cell, direction), looked_up);
                assert_eq!(None.scan(fresh.graph(), cell, direction), looked_up);
            }
        }
    }

    #[test]
    fn a_repaired_map_matches_a_fresh_one_and_its_table_the_block_based_jumps() {
        let mut random = ChaCha8Rng::seed_from_u64(3);
        let mud = Terrain::new(2.5).unwrap();
        for (width, height, moves, size, ground) in [
            (64, 9, Moves::Eight, 1, Terrain::FREE),
            (7, 129, Moves::Eight, 1, mud),
            (130, 12, Moves::Four, 1, mud),
            (30, 30, Moves::Eight, 3, mud),
        ] {
            let prepared = |grid| {
                let mut map = Map::for_unit(grid, moves, size).unwrap();
                map.prepare();
                map
            };
            let mut map = prepared(Grid::filled(width, height, Terrain::FREE).unwrap());
            for _ in 0..400 {
                let (across, down) = (random.random_range(1..6), random.random_range(1..6));
                let at = Cell::new(random.random_range(0..=width - across), random.random_range(0..=height - down));
                let kinds = [Terrain::WALL, ground, Terrain::FREE, Terrain::FREE, Terrain::FREE, Terrain::FREE];
                let first = random.random_range(0..kinds.len());
                let last = random.random_range(first..kinds.len());
                let patch = Grid::from_fn(across, down, |_| kinds[random.random_range(first..=last)]).unwrap();
                map.lay(&patch, at).unwrap();
                assert_same(&map, &prepared(map.grid().clone()));
            }
        }
    }
}
