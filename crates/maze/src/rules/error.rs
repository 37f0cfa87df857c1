//! What can be wrong with a grid or a query.

use common::InputError;

use super::{Cell, bounds};

/// A grid or a query that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The grid is empty or too large.
    #[error("a maze has 1 to {} cells, so it cannot be {width} wide and {height} high", bounds::MAX_CELLS)]
    #[non_exhaustive]
    Size {
        /// The columns asked for.
        width: u64,
        /// The rows asked for.
        height: u64,
    },
    /// A cell is outside the grid.
    #[error("the {role} {cell} is outside the maze, whose x runs from 0 to {} and y from 0 to {}", width - 1, height - 1)]
    #[non_exhaustive]
    Outside {
        /// What the cell was meant to be, such as "start".
        role: &'static str,
        /// The cell.
        cell: Cell,
        /// The grid's columns.
        width: u32,
        /// The grid's rows.
        height: u32,
    },
    /// An end point is a wall.
    #[error("the {role} {cell} is blocked by a wall")]
    #[non_exhaustive]
    Blocked {
        /// What the cell was meant to be, such as "start".
        role: &'static str,
        /// The cell.
        cell: Cell,
    },
    /// A unit would cover a wall, or reach outside the grid.
    #[error(
        "a unit of {size} by {size} cells does not fit at the {role} {cell}, which has room for {clearance} by {clearance}"
    )]
    #[non_exhaustive]
    DoesNotFit {
        /// What the cell was meant to be, such as "start".
        role: &'static str,
        /// The unit's top left cell.
        cell: Cell,
        /// The unit's side.
        size: u32,
        /// The longest side that fits there.
        clearance: u32,
    },
    /// A unit has no cells, or is larger than any may be.
    #[error("a unit is 1 to {} cells a side, so it cannot be {size}", bounds::MAX_UNIT_SIZE)]
    #[non_exhaustive]
    UnitSize {
        /// The side asked for.
        size: u32,
    },
    /// A unit is larger than the grid.
    #[error("a unit of {size} by {size} cells does not fit in a maze of {width} by {height}")]
    #[non_exhaustive]
    UnitOutside {
        /// The unit's side.
        size: u32,
        /// The grid's columns.
        width: u32,
        /// The grid's rows.
        height: u32,
    },
    /// A cost is zero, negative, too small, too great or not a number.
    #[error("a cost is a number from {} to {}, so it cannot be {cost}", bounds::MIN_COST, bounds::MAX_COST)]
    #[non_exhaustive]
    Cost {
        /// The cost, as it prints.
        cost: String,
    },
    /// The way from some cell to a goal costs more than can be added up.
    #[error("a route costs more than 6,000,000,000; scale the costs down")]
    TooCostly,
    /// An any-angle path was asked for on a map with terrain costs, or for a larger unit.
    #[error("a shortest path at any angle is for a point on ground without costs; smooth a route instead")]
    NotAnyAngle,
    /// A thin wall was asked for between cells that share no side.
    #[error("{one} and {other} share no side, so no wall can stand between them")]
    #[non_exhaustive]
    NotNeighbours {
        /// One cell.
        one: Cell,
        /// The other.
        other: Cell,
    },
    /// The grid has thin walls, and something was asked for that needs walls of whole cells.
    #[error("{purpose} needs walls that are whole cells, and this maze has thin walls between its cells")]
    #[non_exhaustive]
    ThinWalls {
        /// What was asked for.
        purpose: &'static str,
    },
    /// No start was given.
    #[error("the maze has no start")]
    NoStart,
    /// No exit was given.
    #[error("the maze has no exit")]
    NoExit,
}

impl From<RulesError> for InputError {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Size { width, height } if width > 0 && height > 0 => Self::too_large(error.to_string()),
            _ => Self::invalid(error.to_string()),
        }
    }
}
