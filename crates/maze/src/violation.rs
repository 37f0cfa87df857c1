//! What a check can find.

use crate::{Cell, Point};

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The route is empty, or begins elsewhere than at the start.
    #[error("the route does not begin at the start")]
    WrongStart,
    /// The route ends at this cell, which is not an exit.
    #[error("the route ends at {0}, which is not an exit")]
    WrongEnd(Cell),
    /// The route passes this cell, where the unit would be on a wall or outside the grid.
    #[error("the route passes {0}, which is not a free cell")]
    NotFree(Cell),
    /// These two cells are not one allowed move apart.
    #[error("no move leads from {0} to {1}")]
    NotAMove(Cell, Cell),
    /// The diagonal step between these two cells passes a wall.
    #[error("the step from {0} to {1} cuts a corner")]
    CutsCorner(Cell, Cell),
    /// A thin wall stands between these two cells.
    #[error("a wall stands between {0} and {1}")]
    ThinWall(Cell, Cell),
    /// The cost claimed, and the true one.
    #[error("the route is said to cost {0}, but costs {1}")]
    WrongCost(f64, f64),
    /// The maze was called unsolvable, but this exit can be reached.
    #[error("the exit {0} can be reached after all")]
    Reachable(Cell),
    /// One of several routes enters this cell twice, or goes on from this exit.
    #[error("a route comes back to {0}, or does not end there")]
    Detour(Cell),
    /// The route with this number, from 1, is the same as an earlier one, or cheaper.
    #[error("route {0} is the same as an earlier one, or cheaper")]
    OutOfOrder(usize),
    /// The straight line between these two points meets a wall or ground of another cost, or slips between two walls
    /// that touch.
    #[error("the line from {0} to {1} is not clear")]
    Obstructed(Point, Point),
    /// A flow field has the wrong distance or step at this cell.
    #[error("the field is wrong at {0}")]
    WrongField(Cell),
}
