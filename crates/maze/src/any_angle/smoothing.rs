//! String pulling: a route on the grid, with straight lines in place of its staircases.

use crate::grid_graph::GridGraph;
use crate::rules::Area;
use crate::{Cell, Map, Point, Polyline, Route, RulesError, SolveError};

/// Shortens `route` with straight lines from the centre of one of its cells to that of another, and checks the result.
///
/// The whole unit keeps clear of the walls, and a short cut crosses ground of one cost only, so the result never costs
/// more than the route. It is not proved shortest. For a larger unit, the points are those of the middle of its top
/// left cell.
///
/// ```
/// use maze::{Map, Maze, Moves, Options, any_angle};
///
/// let maze: Maze = "S....\n.....\n.....\n....E".parse()?;
/// let route = maze::solve(&maze, Moves::Four, &Options::default())?.outcome.solved().unwrap();
/// let path = any_angle::smooth(&Map::new(maze.grid().clone(), Moves::Four), &route)?;
/// assert_eq!((route.cost(), path.cost(), path.is_optimal()), (7.0, 5.0, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`SolveError::Check`] if the route is not legal on `map`, as after a change; [`SolveError::Input`] if the map has thin
/// walls.
#[doc(alias = "string pulling")]
pub fn smooth(map: &Map, route: &Route) -> Result<Polyline, SolveError> {
    if map.grid().has_thin_walls() {
        return Err(RulesError::ThinWalls { purpose: "smoothing" }.into());
    }
    let graph = map.graph();
    let cells: Vec<Cell> = route.cells().collect();
    map.checker().route(cells[0], &[route.end()], route.cells())?;
    // The first pass may stop short at a turn that the second can drop.
    let turns = pull(graph, &pull(graph, &cells));
    let points: Vec<Point> = turns.iter().copied().map(Point::centre).collect();
    let cost = points.windows(2).map(|line| line[0].distance(line[1]) * graph.terrain(line[1].cell()).weight());
    let path = Polyline { cost: cost.fold(0.0, |sum, cost| sum + cost), points, has_body: true };
    map.checker().polyline(Point::centre(cells[0]), &[Point::centre(route.end())], &path)?;
    Ok(path)
}

/// Keeps the first of `cells`, and from each that it keeps goes straight to one that is far ahead. It gallops ahead and
/// then bisects, since trying every cell would take time with the square of a line's length.
fn pull(graph: &GridGraph, cells: &[Cell]) -> Vec<Cell> {
    let mut kept = vec![cells[0]];
    let mut anchor = 0;
    while anchor + 1 < cells.len() {
        // Where the route turns aside to other ground, a straight line might cost more.
        let is_alike = |&cell: &Cell| graph.terrain(cell) == graph.terrain(cells[anchor]);
        let can_reach = |at: usize| {
            at < cells.len()
                && cells[anchor..at].iter().all(is_alike)
                && is_even_ground(graph, cells[anchor], cells[at])
        };
        let mut reached = anchor + 1;
        let mut stride = 1;
        while can_reach(reached + stride) {
            reached += stride;
            stride *= 2;
        }
        while stride > 1 {
            stride /= 2;
            reached += if can_reach(reached + stride) { stride } else { 0 };
        }
        anchor = reached;
        kept.push(cells[anchor]);
    }
    kept
}

/// Whether all the places that the unit overlaps on the way from `from` to `to` have the same terrain.
fn is_even_ground(graph: &GridGraph, from: Cell, to: Cell) -> bool {
    let (top, bottom) = if from.y <= to.y { (from, to) } else { (to, from) };
    let (dx, dy) = (i64::from(bottom.x) - i64::from(top.x), i64::from(bottom.y - top.y));
    let terrain = graph.terrain(from);
    (0..=dy).all(|down| {
        // The unit overlaps a row from when it leaves the row above until it arrives in the row below.
        let (ends, scale) =
            if dy == 0 { ([0, dx], 1) } else { ([down - 1, down + 1].map(|at| dx * at.clamp(0, dy)), dy) };
        let first = i64::from(top.x) + ends[0].min(ends[1]).div_euclid(scale);
        let last = i64::from(top.x) - (-ends[0].max(ends[1])).div_euclid(scale);
        let row = Area::new(Cell::new(first as u32, top.y + down as u32), (last - first + 1) as u32, 1);
        row.cells().all(|cell| graph.terrain(cell) == terrain)
    })
}
