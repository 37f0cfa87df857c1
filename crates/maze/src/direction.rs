//! The eight compass directions. A set of them is a bit mask in one byte.

use crate::Cell;

/// The straight directions come first, clockwise; diagonal `4 + n` lies between `n` and `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(u8);

impl Direction {
    pub const NORTH: Self = Self(0);
    pub const EAST: Self = Self(1);
    pub const SOUTH: Self = Self(2);
    pub const WEST: Self = Self(3);
    pub const STRAIGHT: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub const STRAIGHT_SET: u8 = 0x0f;
    pub const DIAGONAL_SET: u8 = 0xf0;

    /// The directions in a set.
    #[inline(always)]
    pub fn in_set(mut set: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| Self(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            lowest
        })
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % 8
    }

    /// The set of this direction alone.
    #[inline(always)]
    pub const fn bit(self) -> u8 {
        1 << self.0
    }

    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    #[inline(always)]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        OFFSETS[self.index()]
    }

    /// The cell `steps` away from `cell`. Past the top or left edge the coordinate wraps around, which puts it
    /// outside every grid.
    #[inline(always)]
    pub const fn advance(self, cell: Cell, steps: u32) -> Cell {
        let (dx, dy) = self.offset();
        Cell::new(cell.x.wrapping_add_signed(dx * steps as i32), cell.y.wrapping_add_signed(dy * steps as i32))
    }

    /// This direction after clockwise quarter turns.
    #[inline(always)]
    pub const fn turned(self, quarters: u8) -> Self {
        Self(self.0 & 4 | (self.0 + quarters) & 3)
    }

    /// The diagonal an eighth of a turn clockwise from this straight direction.
    #[inline(always)]
    pub const fn next_diagonal(self) -> Self {
        Self(self.0 | 4)
    }

    /// The two straight directions that make up this diagonal.
    #[inline(always)]
    pub const fn components(self) -> [Self; 2] {
        [Self(self.0 & 3), Self((self.0 + 1) & 3)]
    }
}
