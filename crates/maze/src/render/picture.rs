//! What a picture shows, whichever way it is drawn.

use crate::{Cell, Maze, Route, Solution};

/// A maze with marks on it, which draws itself as text or as SVG.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) maze: &'a Maze,
    pub(super) explored: BitSet,
    pub(super) route: Option<&'a Route>,
    /// Whether the route falls short of an exit.
    pub(super) partial: bool,
}

impl<'a> Picture<'a> {
    /// The maze with nothing marked.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, explored: BitSet::new(maze.grid().cells().len()), route: None, partial: false }
    }

    /// Marks `cell` as explored, and returns whether it was unmarked before.
    pub fn explore(&mut self, cell: Cell) -> bool {
        self.maze.grid().is_free(cell) && self.explored.insert(self.maze.grid().index(cell))
    }

    /// Draws the route of `solution` or, if it has none, the partial route to its closest cell.
    pub fn show(&mut self, solution: &'a Solution) {
        let route = solution.outcome.as_ref().solved();
        self.route = route.or(solution.closest.as_ref());
        self.partial = route.is_none();
    }

    pub(super) fn route_cells(&self) -> impl Iterator<Item = Cell> {
        self.route.into_iter().flat_map(Route::cells).filter(|&cell| self.maze.grid().is_free(cell))
    }

    pub(super) fn route_name(&self) -> &'static str {
        if self.partial { "closest approach" } else { "route" }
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
