//! A rectangle of terrain.

use std::sync::Arc;

use super::{Area, Cell, Code, RulesError, Terrain, bounds};

/// A rectangle of terrain. Clones share their cells until one is changed.
///
/// A cell takes one byte, or nine once any cost is not a whole number below 255.
///
/// A wall is usually a whole cell. A puzzle book's maze has [thin walls](Self::add_thin_wall) between its cells instead.
#[derive(Clone, Debug)]
pub struct Grid {
    width: u32,
    height: u32,
    codes: Arc<Vec<Code>>,
    /// By cell, the terrain that its code cannot hold. It is empty until there is some.
    others: Arc<Vec<Terrain>>,
    /// By cell, whether a thin wall parts it from the next cell to the east, and to the south. It is empty until one does.
    thin_walls: Arc<Vec<[bool; 2]>>,
}

impl Grid {
    /// The most cells that a grid may have: 16,384 by 16,384, or any other shape of that area.
    pub const MAX_CELLS: u64 = bounds::MAX_CELLS;
    /// The longest side of a unit, in cells.
    pub const MAX_UNIT_SIZE: u32 = bounds::MAX_UNIT_SIZE;

    /// A grid of one terrain.
    ///
    /// # Errors
    /// If it has no cells, or more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn filled(width: u32, height: u32, terrain: Terrain) -> Result<Self, RulesError> {
        Self::from_fn(width, height, |_| terrain)
    }

    /// A grid whose terrain is given cell by cell, row after row.
    ///
    /// # Errors
    /// As [`filled`](Self::filled).
    pub fn from_fn(width: u32, height: u32, terrain: impl FnMut(Cell) -> Terrain) -> Result<Self, RulesError> {
        Self::area(width.into(), height.into())?;
        Ok(Self::collect(width, height, terrain))
    }

    /// A grid of the same size, whose terrain is given cell by cell.
    pub(crate) fn mapped(&self, terrain: impl FnMut(Cell) -> Terrain) -> Self {
        Self::collect(self.width, self.height, terrain)
    }

    fn collect(width: u32, height: u32, mut terrain: impl FnMut(Cell) -> Terrain) -> Self {
        let area = width as usize * height as usize;
        let mut codes = Vec::with_capacity(area);
        let mut others = Vec::new();
        Area::new(Cell::new(0, 0), width, height).cells().for_each(|cell| {
            let terrain = terrain(cell);
            codes.push(encode(terrain, codes.len(), &mut others, area));
        });
        Self { width, height, codes: Arc::new(codes), others: Arc::new(others), thin_walls: Arc::default() }
    }

    /// A grid of whole rows of `width` cells, each of which its code describes.
    pub(crate) fn from_codes(width: usize, codes: Vec<Code>) -> Result<Self, RulesError> {
        let height = codes.len().checked_div(width).unwrap_or(0);
        Self::area(width as u64, height as u64)?;
        Ok(Self {
            width: width as u32,
            height: height as u32,
            codes: Arc::new(codes),
            others: Arc::default(),
            thin_walls: Arc::default(),
        })
    }

    /// The number of cells of a grid this size, or an error if the size is not allowed.
    pub(crate) fn area(width: u64, height: u64) -> Result<usize, RulesError> {
        match width.saturating_mul(height) {
            area @ 1..=Self::MAX_CELLS => Ok(area as usize),
            _ => Err(RulesError::Size { width, height }),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The terrain at `cell`; `None` outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Terrain> {
        self.contains(cell).then(|| self.terrain(self.index(cell)))
    }

    /// Whether `cell` is inside the grid and not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && self.codes[self.index(cell)].is_free()
    }

    /// The side of the largest square of free cells that has `cell` at its top left, up to
    /// [`MAX_UNIT_SIZE`](Self::MAX_UNIT_SIZE). A unit fits there if it is no larger.
    pub fn clearance(&self, cell: Cell) -> u32 {
        let is_free = |dx, dy| self.is_free(Cell::new(cell.x + dx, cell.y + dy));
        let grows_past = |&side: &u32| (0..=side).all(|along| is_free(side, along) && is_free(along, side));
        (0..Self::MAX_UNIT_SIZE).take_while(grows_past).count() as u32
    }

    /// Changes the terrain at `cell`, and returns what it was.
    ///
    /// # Errors
    /// If `cell` is outside the grid.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Terrain, RulesError> {
        self.inside("cell", cell)?;
        Ok(self.replace(cell, terrain))
    }

    /// Puts a thin wall between two cells that share a side.
    ///
    /// A grid with thin walls is searched cell by cell, for a unit of one cell. It has no paths at any angle.
    ///
    /// ```
    /// use maze::{Cell, Grid, Terrain};
    ///
    /// let mut grid = Grid::filled(2, 2, Terrain::FREE)?;
    /// grid.add_thin_wall(Cell::new(0, 0), Cell::new(0, 1))?;
    /// assert!(grid.has_thin_wall(Cell::new(0, 1), Cell::new(0, 0)));
    /// # Ok::<(), maze::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If one is outside the grid, or they share no side.
    pub fn add_thin_wall(&mut self, one: Cell, other: Cell) -> Result<(), RulesError> {
        self.inside("cell", one)?;
        self.inside("cell", other)?;
        let (index, side) = self.side_between(one, other).ok_or(RulesError::NotNeighbours { one, other })?;
        let thin_walls = Arc::make_mut(&mut self.thin_walls);
        thin_walls.resize(self.codes.len(), [false; 2]);
        thin_walls[index][side] = true;
        Ok(())
    }

    /// Whether a thin wall stands between two cells.
    pub fn has_thin_wall(&self, one: Cell, other: Cell) -> bool {
        self.has_thin_walls() && self.side_between(one, other).is_some_and(|(index, side)| self.thin_walls[index][side])
    }

    /// Whether it has any.
    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        !self.thin_walls.is_empty()
    }

    /// Each thin wall, by the cell to its north or west and the one to its south or east.
    pub(crate) fn thin_walls(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.thin_walls.iter().enumerate().flat_map(|(index, &[east, south])| {
            let cell @ Cell { x, y } = self.cell(index);
            [east.then_some((cell, Cell::new(x + 1, y))), south.then_some((cell, Cell::new(x, y + 1)))]
                .into_iter()
                .flatten()
        })
    }

    /// The place in `thin_walls` of the side that two cells share.
    fn side_between(&self, one: Cell, other: Cell) -> Option<(usize, usize)> {
        let is_side =
            self.contains(one) && self.contains(other) && one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1;
        is_side.then(|| (self.index(one.min(other)), usize::from(one.x == other.x)))
    }

    /// Lays `patch` over the grid, with its top left on `at`.
    ///
    /// # Errors
    /// If any of it would lie outside, or it has thin walls. The grid is then unchanged.
    pub fn lay(&mut self, patch: &Self, at: Cell) -> Result<(), RulesError> {
        for (index, cell) in self.place_of(patch, at)?.cells().enumerate() {
            self.replace(cell, patch.terrain(index));
        }
        Ok(())
    }

    /// The cells that `patch` covers if its top left is on `at`.
    pub(crate) fn place_of(&self, patch: &Self, at: Cell) -> Result<Area, RulesError> {
        if patch.has_thin_walls() {
            return Err(RulesError::ThinWalls { purpose: "a patch" });
        }
        let last = Cell::new(at.x.saturating_add(patch.width - 1), at.y.saturating_add(patch.height - 1));
        self.inside("patch's top left", at)?;
        self.inside("patch's bottom right", last)?;
        Ok(Area::new(at, patch.width, patch.height))
    }

    /// As [`set`](Self::set), for a cell that is known to be inside.
    pub(crate) fn replace(&mut self, cell: Cell, terrain: Terrain) -> Terrain {
        let index = self.index(cell);
        let old = self.terrain(index);
        if old != terrain {
            let code = encode(terrain, index, Arc::make_mut(&mut self.others), self.codes.len());
            Arc::make_mut(&mut self.codes)[index] = code;
        }
        old
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub(crate) fn bounds(&self) -> Area {
        Area::new(Cell::new(0, 0), self.width, self.height)
    }

    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    #[inline(always)]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index as u32 % self.width, index as u32 / self.width)
    }

    #[inline(always)]
    pub(crate) fn terrain(&self, index: usize) -> Terrain {
        self.codes[index].terrain().unwrap_or_else(|| self.others[index])
    }

    /// All the terrain, row after row.
    pub(crate) fn terrains(&self) -> impl Iterator<Item = Terrain> {
        (0..self.codes.len()).map(|index| self.terrain(index))
    }

    /// The codes of all the cells, row after row.
    #[inline(always)]
    pub(crate) fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Code]> {
        self.codes.chunks(self.width as usize)
    }

    /// Requires a free start, and at least one exit, all of them free and with room for a unit of `size`.
    #[inline]
    pub(crate) fn check_ends(&self, size: u32, start: Cell, exits: &[Cell]) -> Result<(), RulesError> {
        if exits.is_empty() {
            return Err(RulesError::NoExit);
        }
        self.check_end(size, "start", start)?;
        exits.iter().try_for_each(|&exit| self.check_end(size, "exit", exit))
    }

    #[inline]
    pub(crate) fn check_end(&self, size: u32, role: &'static str, cell: Cell) -> Result<(), RulesError> {
        self.inside(role, cell)?;
        if !self.is_free(cell) {
            return Err(RulesError::Blocked { role, cell });
        }
        if size > 1 && !Area::new(cell, size, size).cells().all(|covered| self.is_free(covered)) {
            return Err(RulesError::DoesNotFit { role, cell, size, clearance: self.clearance(cell) });
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn inside(&self, role: &'static str, cell: Cell) -> Result<(), RulesError> {
        if self.contains(cell) {
            return Ok(());
        }
        Err(RulesError::Outside { role, cell, width: self.width, height: self.height })
    }

    /// Requires that a unit of `size` is allowed, and no larger than the grid.
    pub(crate) fn check_unit(&self, size: u32) -> Result<(), RulesError> {
        match size {
            _ if !(1..=Self::MAX_UNIT_SIZE).contains(&size) => Err(RulesError::UnitSize { size }),
            2.. if self.has_thin_walls() => Err(RulesError::ThinWalls { purpose: "a unit of several cells" }),
            _ if size > self.width.min(self.height) => {
                Err(RulesError::UnitOutside { size, width: self.width, height: self.height })
            }
            _ => Ok(()),
        }
    }
}

/// The code of `terrain`. If that does not describe it, it is also stored at `index` of `others`.
fn encode(terrain: Terrain, index: usize, others: &mut Vec<Terrain>, area: usize) -> Code {
    let code = Code::of(terrain);
    if code.terrain().is_none() {
        others.resize(area, Terrain::WALL);
        others[index] = terrain;
    }
    code
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.terrains().eq(other.terrains()) && self.thin_walls == other.thin_walls
    }
}

impl Eq for Grid {}
