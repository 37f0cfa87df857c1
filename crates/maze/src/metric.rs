//! Integer prices for steps, so that equal routes cost exactly the same.

use search_core::graph::Cost;

use crate::Moves;

/// The prices of one kind of [`Moves`], as a type, so that each gets its own tight loops.
pub trait Metric {
    type Price: Cost + From<u32> + Into<u64> + std::ops::Add<Output = Self::Price> + std::ops::Mul<Output = Self::Price>;
    const MOVES: Moves;
    /// The directions allowed, as a set.
    const DIRECTIONS: u8;
    const STRAIGHT: Self::Price;
    const DIAGONAL: Self::Price;

    /// The price of crossing `dx` columns and `dy` rows of open ground.
    fn distance(dx: u32, dy: u32) -> Self::Price;

    /// A price in straight steps, exact when it is a whole number of them.
    fn length(price: Self::Price) -> f64 {
        let (price, unit): (u64, u64) = (price.into(), Self::STRAIGHT.into());
        (price / unit) as f64 + (price % unit) as f64 / unit as f64
    }
}

/// Four moves. The dearest route of the largest grid, 9 × 2²⁸, fits 32 bits.
pub struct Manhattan;

impl Metric for Manhattan {
    type Price = u32;
    const MOVES: Moves = Moves::Four;
    const DIRECTIONS: u8 = 0x0f;
    const STRAIGHT: u32 = 1;
    const DIAGONAL: u32 = 2;

    #[inline(always)]
    fn distance(dx: u32, dy: u32) -> u32 {
        dx + dy
    }
}

/// Eight moves. The two prices are a convergent of √2, so no fraction with a smaller denominator
/// lies between theirs and √2. That denominator exceeds the dearest route of the largest grid,
/// so prices order any two routes exactly as their true lengths do; and all of them fit 64 bits.
pub struct Octile;

impl Metric for Octile {
    type Price = u64;
    const MOVES: Moves = Moves::Eight;
    const DIRECTIONS: u8 = 0xff;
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
    fn the_octile_prices_are_exact_for_every_grid() {
        let (diagonal, straight) = (i128::from(Octile::DIAGONAL), i128::from(Octile::STRAIGHT));
        assert_eq!((diagonal * diagonal - 2 * straight * straight).abs(), 1, "a convergent solves Pell's equation");
        let dearest = 9 * i128::from(Grid::MAX_CELLS);
        assert!(dearest < straight && (dearest + i128::from(Grid::MAX_CELLS)) * diagonal < i128::from(u64::MAX));
    }
}
