//! Move costs and distance heuristics. Costs are integers, so that routes of equal length tie exactly.

use search_core::graph::Cost;

use crate::direction::Direction;
use crate::{Cell, Grid, Moves, Terrain};

/// The 64-bit costs of a straight and a diagonal step onto ground of cost 1.
///
/// Their ratio is a convergent of the continued fraction of √2, so no fraction with a denominator below 2,744,210 lies
/// between it and √2. Routes that cost less than that are therefore ordered exactly as their true lengths are, and
/// others to within one part in 10¹³. The factor of 1,000 keeps costs of three decimal places exact.
pub const STRAIGHT: u64 = 2_744_210_000;
pub const DIAGONAL: u64 = 3_880_899_000;

/// The 64-bit costs of a straight and a diagonal step onto some terrain. They rise together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Price {
    straight: u64,
    diagonal: u64,
}

impl Price {
    /// Each is rounded by itself, so that a jump costs exactly as much as its steps.
    #[inline]
    pub fn of(terrain: Terrain) -> Self {
        let scaled = |cost: u64| (terrain.weight() * cost as f64 + 0.5) as i64 as u64;
        Self { straight: scaled(STRAIGHT), diagonal: scaled(DIAGONAL) }
    }

    /// That of the cell at `index`, which is free.
    #[inline(always)]
    pub fn at(grid: &Grid, index: usize) -> Self {
        match grid.codes()[index].whole_cost() {
            Some(cost) => Self { straight: u64::from(cost) * STRAIGHT, diagonal: u64::from(cost) * DIAGONAL },
            None => Self::of(grid.terrain(index)),
        }
    }
}

/// The costs of one kind of map. It is a type, so that the searches are compiled separately for each kind.
pub trait Metric {
    type Cost: Cost + Into<u64>;
    const MOVES: Moves;
    /// Whether the terrain has a say in the costs.
    const IS_WEIGHTED: bool;
    /// The cost of a length of 1.
    const UNIT: u64;
    /// The directions allowed, as a set.
    const DIRECTIONS: u8 = directions(Self::MOVES);

    /// The cost of crossing `dx` columns and `dy` rows at one `price` without obstacles. It saturates.
    fn distance(dx: u32, dy: u32, price: impl FnOnce() -> Price) -> Self::Cost;

    /// Converts from the scale of [`STRAIGHT`], rounding down.
    fn from_wide(cost: u64) -> Self::Cost;

    /// Converts to that scale.
    #[inline(always)]
    fn to_wide(cost: Self::Cost) -> u64 {
        cost.into() * (STRAIGHT / Self::UNIT)
    }

    #[inline(always)]
    fn between(a: Cell, b: Cell, price: impl FnOnce() -> Price) -> Self::Cost {
        Self::distance(a.x.abs_diff(b.x), a.y.abs_diff(b.y), price)
    }

    /// The cost of one step.
    #[inline(always)]
    fn step(direction: Direction, price: impl FnOnce() -> Price) -> Self::Cost {
        Self::distance(1, direction.is_diagonal().into(), price)
    }

    /// Converts a cost to a length, in which a straight step is 1. Whole lengths are exact.
    fn length(cost: Self::Cost) -> f64 {
        let cost: u64 = cost.into();
        if cost < 1 << f64::MANTISSA_DIGITS {
            return cost as f64 / Self::UNIT as f64;
        }
        (cost / Self::UNIT) as f64 + (cost % Self::UNIT) as f64 / Self::UNIT as f64
    }
}

/// The directions of `moves`, as a set.
pub const fn directions(moves: Moves) -> u8 {
    match moves {
        Moves::Four => Direction::STRAIGHT_SET,
        Moves::Eight => Direction::STRAIGHT_SET | Direction::DIAGONAL_SET,
    }
}

/// Manhattan distance, for four moves without terrain costs.
pub struct Manhattan;

impl Metric for Manhattan {
    type Cost = u32;
    const MOVES: Moves = Moves::Four;
    const IS_WEIGHTED: bool = false;
    const UNIT: u64 = 1;

    #[inline(always)]
    fn distance(dx: u32, dy: u32, _: impl FnOnce() -> Price) -> u32 {
        dx + dy
    }

    #[inline(always)]
    fn from_wide(cost: u64) -> u32 {
        (cost / STRAIGHT) as u32
    }
}

/// Octile distance, for eight moves without terrain costs.
pub struct Octile;

impl Metric for Octile {
    type Cost = u64;
    const MOVES: Moves = Moves::Eight;
    const IS_WEIGHTED: bool = false;
    const UNIT: u64 = STRAIGHT;

    #[inline(always)]
    fn distance(dx: u32, dy: u32, _: impl FnOnce() -> Price) -> u64 {
        u64::from(dx.max(dy)) * STRAIGHT + u64::from(dx.min(dy)) * (DIAGONAL - STRAIGHT)
    }

    #[inline(always)]
    fn from_wide(cost: u64) -> u64 {
        cost
    }
}

/// Either distance, times the cost of the terrain.
pub struct Weighted<const HAS_DIAGONALS: bool>;

impl<const HAS_DIAGONALS: bool> Metric for Weighted<HAS_DIAGONALS> {
    type Cost = u64;
    const MOVES: Moves = if HAS_DIAGONALS { Moves::Eight } else { Moves::Four };
    const IS_WEIGHTED: bool = true;
    const UNIT: u64 = STRAIGHT;

    #[inline(always)]
    fn distance(dx: u32, dy: u32, price: impl FnOnce() -> Price) -> u64 {
        let Price { straight, diagonal } = price();
        if HAS_DIAGONALS {
            u64::from(dx.abs_diff(dy))
                .saturating_mul(straight)
                .saturating_add(u64::from(dx.min(dy)).saturating_mul(diagonal))
        } else {
            u64::from(dx + dy).saturating_mul(straight)
        }
    }

    #[inline(always)]
    fn step(direction: Direction, price: impl FnOnce() -> Price) -> u64 {
        let Price { straight, diagonal } = price();
        if HAS_DIAGONALS && direction.is_diagonal() { diagonal } else { straight }
    }

    #[inline(always)]
    fn from_wide(cost: u64) -> u64 {
        cost
    }
}

/// `f64::max` would spend several instructions on NaN, which no distance is.
#[inline(always)]
pub fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// Evaluates `$body` with `$metric` as the metric of `$graph`.
macro_rules! with_metric {
    ($graph:expr, $metric:ident => $body:expr) => {
        match ($graph.moves(), $graph.is_uniform()) {
            ($crate::Moves::Four, true) => $crate::metric::with_metric!(@as Manhattan, $metric => $body),
            ($crate::Moves::Eight, true) => $crate::metric::with_metric!(@as Octile, $metric => $body),
            ($crate::Moves::Four, false) => $crate::metric::with_metric!(@as Weighted<false>, $metric => $body),
            ($crate::Moves::Eight, false) => $crate::metric::with_metric!(@as Weighted<true>, $metric => $body),
        }
    };
    (@as $name:ident $(<$argument:literal>)?, $metric:ident => $body:expr) => {{
        type $metric = $crate::metric::$name $(<$argument>)?;
        $body
    }};
}
pub(crate) use with_metric;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_octile_costs_are_a_convergent_and_fit_the_largest_grid() {
        let diagonal = i128::from(DIAGONAL / 1000);
        let straight = i128::from(STRAIGHT / 1000);
        assert_eq!((diagonal * diagonal - 2 * straight * straight).abs(), 1, "a convergent solves Pell's equation");
        assert!(DIAGONAL.checked_mul(10 * Grid::MAX_CELLS).is_some());
    }

    #[test]
    fn costs_of_three_decimal_places_add_up_exactly() {
        let cost =
            |steps, weight| Weighted::<true>::distance(2 * steps, steps, || Price::of(Terrain::new(weight).unwrap()));
        assert_eq!(cost(1000, 0.001), cost(1, 1.0));
        assert_eq!(cost(1, 0.1) + cost(1, 0.2), cost(1, 0.3));
        assert_eq!(cost(1, 999_999.999) + cost(1, 0.001), cost(1, Terrain::MAX_COST));
    }
}
