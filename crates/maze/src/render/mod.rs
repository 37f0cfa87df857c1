//! Pictures of a maze, the cells that a search explored, and its route.
//!
//! ```
//! use maze::render::{Picture, Style};
//! use maze::{Algorithm, Map, Maze, Moves, Options, Solver};
//!
//! let maze: Maze = "..S..E".parse()?;
//! let mut picture = Picture::new(&maze);
//! let (map, options) = (Map::new(maze.grid().clone(), Moves::Four), Options::default().algorithm(Algorithm::Bfs));
//! let solution = Solver::new().solve_watched(&map, maze.start(), maze.exits(), &options, |expansion| {
//!     picture.explore(expansion.cell);
//! })?;
//! picture.show(&solution);
//! assert_eq!(picture.text(Style::Plain, 80, 24).lines().next(), Some(".+S**E"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod svg;
mod terminal;

use crate::{Cell, Maze, Route, Solution};
pub use terminal::Style;

/// A maze with marks on it, which draws itself as text or as SVG.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    maze: &'a Maze,
    explored: Bits,
    route: Option<&'a Route>,
    /// Whether the route falls short of an exit.
    partial: bool,
}

impl<'a> Picture<'a> {
    /// The maze with nothing marked.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, explored: Bits::new(maze.grid().cells().len()), route: None, partial: false }
    }

    /// Marks `cell` as explored, and says whether that is news.
    pub fn explore(&mut self, cell: Cell) -> bool {
        self.maze.grid().is_free(cell) && self.explored.insert(self.maze.grid().index(cell))
    }

    /// Draws the route of `solution` or, if it has none, the way to its closest cell.
    pub fn show(&mut self, solution: &'a Solution) {
        let route = solution.outcome.as_ref().solved();
        (self.route, self.partial) = (route.or(solution.closest.as_ref()), route.is_none());
    }

    fn route_cells(&self) -> impl Iterator<Item = Cell> {
        self.route.into_iter().flat_map(Route::cells).filter(|&cell| self.maze.grid().is_free(cell))
    }

    fn route_name(&self) -> &'static str {
        if self.partial { "closest approach" } else { "route" }
    }
}

/// A set of cell indices.
#[derive(Clone, Debug)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.0[index / 64] |= 1 << (index % 64);
        is_new
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }
}
