//! Move costs and distance heuristics. Costs are integers, so that routes of equal length tie exactly.

use search_core::graph::Cost;

use crate::direction::Direction;
use crate::{Cell, Moves};

/// The costs of one kind of [`Moves`]. It is a type, so that the searches are compiled separately for each kind.
pub trait Metric {
    type Cost: Cost + From<u32> + Into<u64> + std::ops::Add<Output = Self::Cost> + std::ops::Mul<Output = Self::Cost>;
    const MOVES: Moves;
    /// The directions allowed, as a set.
    const DIRECTIONS: u8;
    const STRAIGHT: Self::Cost;
    const DIAGONAL: Self::Cost;

    /// The cost of crossing `dx` columns and `dy` rows without obstacles.
    fn distance(dx: u32, dy: u32) -> Self::Cost;

    /// The cost from `a` to `b` without obstacles, which is a consistent heuristic.
    #[inline(always)]
    fn between(a: Cell, b: Cell) -> Self::Cost {
        Self::distance(a.x.abs_diff(b.x), a.y.abs_diff(b.y))
    }

    /// Converts a cost to a length, in which a straight step is 1. Whole lengths are exact.
    fn length(cost: Self::Cost) -> f64 {
        let cost: u64 = cost.into();
        let unit: u64 = Self::STRAIGHT.into();
        (cost / unit) as f64 + (cost % unit) as f64 / unit as f64
    }
}

/// Manhattan distance, for four moves. No route on the largest grid costs more than 9 × 2²⁸, which fits in 32 bits.
pub struct Manhattan;

impl Metric for Manhattan {
    type Cost = u32;
    const MOVES: Moves = Moves::Four;
    const DIRECTIONS: u8 = Direction::STRAIGHT_SET;
    const STRAIGHT: u32 = 1;
    const DIAGONAL: u32 = 2;

    #[inline(always)]
    fn distance(dx: u32, dy: u32) -> u32 {
        dx + dy
    }
}

/// Octile distance, for eight moves.
///
/// `DIAGONAL / STRAIGHT` is a convergent of the continued fraction of √2, so no fraction with a smaller denominator
/// lies between it and √2. The denominator exceeds the length of any route on the largest grid. Integer costs
/// therefore order any two routes exactly as their true lengths do, and they all fit in 64 bits.
pub struct Octile;

impl Metric for Octile {
    type Cost = u64;
    const MOVES: Moves = Moves::Eight;
    const DIRECTIONS: u8 = Direction::STRAIGHT_SET | Direction::DIAGONAL_SET;
    const STRAIGHT: u64 = 3_166_815_962;
    const DIAGONAL: u64 = 4_478_554_083;

    #[inline(always)]
    fn distance(dx: u32, dy: u32) -> u64 {
        u64::from(dx.max(dy)) * Self::STRAIGHT + u64::from(dx.min(dy)) * (Self::DIAGONAL - Self::STRAIGHT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    #[test]
    fn the_octile_costs_are_exact_for_every_grid() {
        let diagonal = i128::from(Octile::DIAGONAL);
        let straight = i128::from(Octile::STRAIGHT);
        assert_eq!((diagonal * diagonal - 2 * straight * straight).abs(), 1, "a convergent solves Pell's equation");
        let max_length = 9 * i128::from(Grid::MAX_CELLS);
        assert!(max_length < straight && (max_length + i128::from(Grid::MAX_CELLS)) * diagonal < i128::from(u64::MAX));
    }
}
