//! What a picture shows, whichever way it is drawn.

use std::borrow::Cow;

use crate::{Cell, FlowField, Grid, Maze, Point, Polyline, Regions, Route, Solution};

/// The number of shades in which the distances of a flow field are drawn.
pub(super) const DISTANCE_SHADES: u8 = 12;

/// A grid with marks on it, which draws itself as text or as SVG.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) grid: &'a Grid,
    pub(super) start: Option<Cell>,
    pub(super) exits: &'a [Cell],
    pub(super) unit_size: u32,
    pub(super) explored: BitSet,
    pub(super) route: Option<&'a Route>,
    /// Whether the route falls short of an exit.
    pub(super) partial: bool,
    is_given: bool,
    /// It is drawn in place of the route.
    pub(super) polyline: Option<Cow<'a, Polyline>>,
    /// Whether that is made of lines of sight.
    shows_sight: bool,
    pub(super) target: Option<Cell>,
    pub(super) shading: Option<Shading<'a>>,
}

/// What colours the free cells.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shading<'a> {
    Field { field: &'a FlowField, farthest: f64 },
    Regions(&'a Regions),
}

impl Shading<'_> {
    /// The shade of a distance, from 0 at a goal, or the number of a region.
    pub fn of(self, cell: Cell) -> Option<usize> {
        match self {
            Self::Field { field, farthest } => {
                let shades = f64::from(DISTANCE_SHADES);
                field.distance(cell).map(|distance| (distance / farthest * shades).clamp(0.0, shades - 1.0) as usize)
            }
            Self::Regions(regions) => regions.of(cell),
        }
    }
}

impl<'a> Picture<'a> {
    /// The maze with nothing marked.
    pub fn new(maze: &'a Maze) -> Self {
        Self { start: Some(maze.start()), unit_size: maze.unit_size(), ..Self::of_grid(maze.grid(), maze.exits()) }
    }

    /// A grid without a start, and with any number of `exits`. Those that are not free cells are not drawn.
    pub fn of_grid(grid: &'a Grid, exits: &'a [Cell]) -> Self {
        Self {
            grid,
            start: None,
            exits,
            unit_size: 1,
            explored: BitSet::new(grid.codes().len()),
            route: None,
            partial: false,
            is_given: false,
            polyline: None,
            shows_sight: false,
            target: None,
            shading: None,
        }
    }

    /// Marks `cell` as explored, and returns whether it was unmarked before.
    pub fn explore(&mut self, cell: Cell) -> bool {
        self.grid.is_free(cell) && self.explored.insert(self.grid.index(cell))
    }

    /// Draws the route of `solution` or, if it has none, the partial route to its closest cell.
    pub fn show(&mut self, solution: &'a Solution) {
        let route = solution.outcome.as_ref().solved();
        self.route = route.or(solution.closest.as_ref());
        self.partial = route.is_none();
    }

    /// Draws a route that somebody gave, and that may fall short of an exit.
    pub(crate) fn show_given(&mut self, route: &'a Route, reaches_exit: bool) {
        self.route = Some(route);
        self.partial = !reaches_exit;
        self.is_given = true;
    }

    /// Draws a path at any angle, in place of the route.
    pub fn show_polyline(&mut self, path: &'a Polyline) {
        self.polyline = Some(Cow::Borrowed(path));
        self.shows_sight = false;
        self.partial = false;
    }

    /// Draws a line of sight from `from` to each of the `visible` points, in place of the route.
    pub fn show_sight(&mut self, from: Point, visible: &[Point]) {
        let points = visible.iter().flat_map(|&seen| [from, seen]).collect();
        self.polyline = (!visible.is_empty()).then_some(Cow::Owned(Polyline { points, cost: 0.0, has_body: false }));
        self.shows_sight = true;
        self.partial = false;
    }

    /// Marks the cell that was asked for, which may be a wall. One outside the grid is not drawn.
    pub fn show_target(&mut self, target: Cell) {
        self.target = Some(target).filter(|&cell| self.grid.contains(cell));
    }

    /// Shades each cell by its distance in `field`, and draws its step where there is room.
    pub fn show_field(&mut self, field: &'a FlowField) {
        self.shading = Some(Shading::Field { field, farthest: field.farthest() });
    }

    /// Colours each cell by its region.
    pub fn show_regions(&mut self, regions: &'a Regions) {
        self.shading = Some(Shading::Regions(regions));
    }

    /// Whether `cell` is free, and yet in no region or with no way to a goal.
    pub(super) fn is_cut_off(&self, cell: Cell) -> bool {
        self.grid.is_free(cell) && self.shading.is_some_and(|shading| shading.of(cell).is_none())
    }

    /// What the legend calls such cells, if there are any.
    pub(super) fn cut_off_name(&self) -> Option<&'static str> {
        let name = if matches!(self.shading?, Shading::Field { .. }) { "no way" } else { "no room" };
        self.grid.bounds().cells().any(|cell| self.is_cut_off(cell)).then_some(name)
    }

    pub(super) fn has_route(&self) -> bool {
        self.route.is_some() || self.polyline.is_some()
    }

    /// The cells that the unit's top left passes.
    pub(super) fn route_cells(&self) -> impl Iterator<Item = Cell> {
        let route = self.route.filter(|_| self.polyline.is_none()).into_iter().flat_map(Route::cells);
        route
            .chain(self.polyline.as_deref().into_iter().flat_map(Polyline::cells))
            .filter(|&cell| self.grid.is_free(cell))
    }

    /// The ends and the turns of the route.
    pub(super) fn route_points(&self) -> Vec<Point> {
        if let Some(path) = &self.polyline {
            return path.points().to_vec();
        }
        let mut turns: Vec<Cell> = Vec::new();
        let heading = |a: Cell, b: Cell| (a.x.cmp(&b.x), a.y.cmp(&b.y));
        for cell in self.route_cells() {
            if matches!(turns[..], [.., before, last] if heading(before, last) == heading(last, cell)) {
                turns.pop();
            }
            turns.push(cell);
        }
        turns.into_iter().map(Point::centre).collect()
    }

    pub(super) fn free_exits(&self) -> impl Iterator<Item = Cell> {
        self.exits.iter().copied().filter(|&exit| self.grid.is_free(exit))
    }

    pub(super) fn route_name(&self) -> &'static str {
        match (self.partial, self.shows_sight) {
            (true, _) if self.is_given => "as far as the plan gets",
            (true, _) => "closest approach",
            (_, true) => "in sight",
            _ => "route",
        }
    }
}

/// A set of cell indices.
#[derive(Clone, Debug)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.0[index / 64] |= 1 << (index % 64);
        is_new
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }
}
