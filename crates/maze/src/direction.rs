//! The eight compass directions. A set of them is a bit mask in one byte.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Cell;

/// One of the eight steps to a neighbour. North is up. It prints and serializes as its [name](Self::name).
///
/// ```
/// use maze::{Cell, Direction};
///
/// assert_eq!(Direction::between(Cell::new(2, 2), Cell::new(3, 1)), Some(Direction::NORTH_EAST));
/// assert_eq!((Direction::NORTH_EAST.offset(), Direction::NORTH_EAST.name()), ((1, -1), "north-east"));
/// ```
// The straight directions come first, clockwise; diagonal `4 + n` lies between `n` and `n + 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Direction(u8);

impl Direction {
    /// Up.
    pub const NORTH: Self = Self(0);
    /// Right.
    pub const EAST: Self = Self(1);
    /// Down.
    pub const SOUTH: Self = Self(2);
    /// Left.
    pub const WEST: Self = Self(3);
    /// Up and right.
    pub const NORTH_EAST: Self = Self(4);
    /// Down and right.
    pub const SOUTH_EAST: Self = Self(5);
    /// Down and left.
    pub const SOUTH_WEST: Self = Self(6);
    /// Up and left.
    pub const NORTH_WEST: Self = Self(7);
    pub(crate) const STRAIGHT: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    /// All eight, with the straight ones first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub(crate) const STRAIGHT_SET: u8 = 0x0f;
    pub(crate) const DIAGONAL_SET: u8 = 0xf0;

    /// The step from `from` to `to`, if they are neighbours.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.advance(from, 1) == to)
    }

    /// Its name, such as `north` or `south-east`.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"][self.index()]
    }

    /// The directions in a set.
    #[inline(always)]
    pub(crate) fn in_set(mut set: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| Self(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            lowest
        })
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 8
    }

    /// The set of this direction alone.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        1 << self.0
    }

    /// Whether the step changes both the column and the row.
    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    /// What the step adds to the column and to the row.
    #[inline(always)]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        OFFSETS[self.index()]
    }

    /// The cell `steps` away from `cell`. Past the top or left edge the coordinate wraps around, which puts it
    /// outside every grid.
    #[inline(always)]
    pub(crate) const fn advance(self, cell: Cell, steps: u32) -> Cell {
        let (dx, dy) = self.offset();
        Cell::new(cell.x.wrapping_add_signed(dx * steps as i32), cell.y.wrapping_add_signed(dy * steps as i32))
    }

    /// This direction after clockwise quarter turns.
    #[inline(always)]
    pub(crate) const fn turned(self, quarters: u8) -> Self {
        Self(self.0 & 4 | (self.0 + quarters) & 3)
    }

    /// The diagonal an eighth of a turn clockwise from this straight direction.
    #[inline(always)]
    pub(crate) const fn next_diagonal(self) -> Self {
        Self(self.0 | 4)
    }

    /// The two straight directions that make up this diagonal.
    #[inline(always)]
    pub(crate) const fn components(self) -> [Self; 2] {
        [Self(self.0 & 3), Self((self.0 + 1) & 3)]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
