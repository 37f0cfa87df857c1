//! The way to the nearest goal from every cell at once.

mod compute;

use std::fmt;

use crate::metric::{Metric, Octile};
use crate::wavefront::Wavefront;
use crate::{Cell, Direction, Moves, Route};

/// For every cell of a [`Map`](crate::Map), the cost to the nearest of some goals and the first step there. A crowd of any size
/// can follow one. It takes nine bytes a cell, and does not follow later changes to the map.
///
/// ```
/// use maze::{Cell, Direction, FlowField, Map, Maze, Moves};
///
/// let maze: Maze = "S.#E\n....".parse()?;
/// let field = FlowField::new(&Map::new(maze.grid().clone(), Moves::Four), maze.exits())?;
/// assert_eq!(field.distance(maze.start()), Some(5.0));
/// assert_eq!(field.direction(Cell::new(3, 1)), Some(Direction::NORTH));
/// assert_eq!(field.route(maze.start()).unwrap().end(), maze.exits()[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "distance map", alias = "Dijkstra map")]
#[derive(Clone, Default)]
pub struct FlowField {
    width: u32,
    height: u32,
    moves: Moves,
    wavefront: Wavefront,
}

impl FlowField {
    /// The cost of a shortest route from `cell` to a goal; `None` if there is no route.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<f64> {
        self.wavefront.distance(self.index(cell)?).map(Octile::length)
    }

    /// The first step of such a route; `None` at a goal, and where there is no route.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        self.wavefront.way_back(self.index(cell)?)
    }

    /// The cell that the step leads to.
    #[inline]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        self.direction(cell).map(|direction| direction.advance(cell, 1))
    }

    /// The whole route from `start`; `None` if there is none.
    pub fn route(&self, start: Cell) -> Option<Route> {
        let cost = self.distance(start)?;
        let waypoints = std::iter::successors(Some(start), |&cell| self.next(cell)).collect();
        Some(Route { waypoints, moves: self.moves, cost, is_optimal: true })
    }

    /// The distances of the cells that have one.
    pub(crate) fn distances(&self) -> impl Iterator<Item = f64> {
        (0..self.width as usize * self.height as usize)
            .filter_map(|index| self.wavefront.distance(index))
            .map(Octile::length)
    }

    pub(crate) fn farthest(&self) -> f64 {
        self.distances().fold(0.0, f64::max)
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.x < self.width && cell.y < self.height).then(|| (cell.y * self.width + cell.x) as usize)
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField").field("size", &(self.width, self.height)).finish_non_exhaustive()
    }
}
