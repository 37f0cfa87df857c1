//! What cells are made of.

use std::fmt;

use super::{RulesError, bounds};

/// What a cell is made of: a wall, or ground with a cost to enter.
///
/// ```
/// use maze::Terrain;
///
/// let road = Terrain::new(0.5)?;
/// assert_eq!((road.cost(), Terrain::WALL.cost()), (Some(0.5), None));
/// assert!(Terrain::new(0.0).is_err());
/// # Ok::<(), maze::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Terrain {
    /// The bits of the cost, which is infinite for a wall. They rise with it.
    bits: u64,
}

impl Terrain {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self::costing(f64::INFINITY);
    /// Ground that costs 1 to enter.
    pub const FREE: Self = Self::costing(1.0);
    /// The least cost.
    pub const MIN_COST: f64 = bounds::MIN_COST;
    /// The greatest cost.
    pub const MAX_COST: f64 = bounds::MAX_COST;

    /// Ground that costs `cost` to enter. Searches hold it to nine decimal places.
    ///
    /// # Errors
    /// Unless it is from [`MIN_COST`](Self::MIN_COST) to [`MAX_COST`](Self::MAX_COST).
    pub fn new(cost: f64) -> Result<Self, RulesError> {
        let is_allowed = (Self::MIN_COST..=Self::MAX_COST).contains(&cost);
        if is_allowed { Ok(Self::costing(cost)) } else { Err(RulesError::Cost { cost: cost.to_string() }) }
    }

    /// Ground of a whole cost, for a constant; `None` for 0.
    pub const fn with_cost(cost: u8) -> Option<Self> {
        if cost > 0 { Some(Self::costing(cost as f64)) } else { None }
    }

    /// The cost to enter by a straight step; `None` for a wall.
    pub const fn cost(self) -> Option<f64> {
        if self.is_free() { Some(self.weight()) } else { None }
    }

    const fn costing(cost: f64) -> Self {
        Self { bits: cost.to_bits() }
    }

    /// The cost, which is infinite for a wall.
    #[inline(always)]
    pub(crate) const fn weight(self) -> f64 {
        f64::from_bits(self.bits)
    }

    #[inline(always)]
    pub(crate) const fn is_free(self) -> bool {
        self.bits != Self::WALL.bits
    }

    /// Whether it is ground whose cost is not 1.
    #[inline(always)]
    pub(crate) fn is_weighted(self) -> bool {
        self.is_free() && self != Self::FREE
    }

    #[inline(always)]
    pub(crate) fn cheaper(self, other: Self) -> Self {
        Self { bits: self.bits.min(other.bits) }
    }

    #[inline(always)]
    pub(crate) fn dearer(self, other: Self) -> Self {
        Self { bits: self.bits.max(other.bits) }
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cost() {
            Some(cost) => write!(f, "Terrain({cost})"),
            None => f.write_str("Terrain::WALL"),
        }
    }
}

/// A terrain in one byte, which holds walls and whole costs. A grid keeps the other costs apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(u8);

impl Code {
    pub const WALL: Self = Self(0);
    pub const FREE: Self = Self(1);
    /// A cost that is not whole, or too great for a byte.
    const OTHER: Self = Self(u8::MAX);

    pub fn of(terrain: Terrain) -> Self {
        let whole = terrain.weight() as u8;
        match terrain {
            Terrain::WALL => Self::WALL,
            _ if f64::from(whole) == terrain.weight() => Self(whole),
            _ => Self::OTHER,
        }
    }

    /// The cost, or 0 for a wall; `None` if the byte does not say.
    #[inline(always)]
    pub fn whole_cost(self) -> Option<u8> {
        (self != Self::OTHER).then_some(self.0)
    }

    /// `None` if the byte does not say.
    #[inline(always)]
    pub fn terrain(self) -> Option<Terrain> {
        Some(Terrain::with_cost(self.whole_cost()?).unwrap_or(Terrain::WALL))
    }

    #[inline(always)]
    pub fn is_free(self) -> bool {
        self != Self::WALL
    }

    /// Whether it is ground whose cost is not 1.
    #[inline(always)]
    pub fn is_weighted(self) -> bool {
        self > Self::FREE
    }
}
