//! Shifts and bit scans on bitboards. "Downhill" is the direction in which the pieces slide.
//!
//! A piece slides to the first *stop* on its way, which is a cell at the low edge or a cell with something solid just
//! beyond it. Finding that cell takes one mask and one bit scan, whatever the distance.

use crate::Direction;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const FIRST_ROW: u64 = 0xff;
const LAST_ROW: u64 = FIRST_ROW << 56;

impl Direction {
    /// The cells one step downhill of `set`.
    #[inline(always)]
    pub(crate) fn ahead(self, set: u64) -> u64 {
        match self {
            Self::North => set >> 8,
            Self::East => set << 1 & !FIRST_COLUMN,
            Self::South => set << 8,
            Self::West => set >> 1 & !LAST_COLUMN,
        }
    }

    /// The cells one step uphill of `set`.
    #[inline(always)]
    pub(crate) fn behind(self, set: u64) -> u64 {
        Self::ALL[(self as usize + 2) % 4].ahead(set)
    }

    /// The cells from which there is no step downhill, given what is `solid`.
    #[inline(always)]
    pub(crate) fn stops(self, solid: u64) -> u64 {
        [FIRST_ROW, LAST_COLUMN, LAST_ROW, FIRST_COLUMN][self as usize] | self.behind(solid)
    }

    /// `cell` and everything downhill of it. To the east and west the ray runs on into other rows. That is harmless,
    /// because every row ends in a stop.
    #[inline(always)]
    pub(crate) fn ray(self, cell: u64) -> u64 {
        match self {
            Self::North => LAST_COLUMN >> cell.leading_zeros(),
            Self::East => cell.wrapping_neg(),
            Self::South => FIRST_COLUMN.wrapping_mul(cell),
            Self::West => cell | (cell - 1),
        }
    }

    /// The index of the cell where a lone piece stops, if it starts at the index `cell`.
    #[inline(always)]
    pub(crate) fn stop_index(self, cell: u32, solid: u64) -> u32 {
        let stops = self.stops(solid);
        match self {
            Self::North => (stops & LAST_COLUMN >> (63 - cell) | 1).ilog2(),
            Self::East => cell + (stops >> cell).trailing_zeros(),
            Self::South => (stops & FIRST_COLUMN << cell).trailing_zeros(),
            Self::West => (stops & u64::MAX >> (63 - cell) | 1).ilog2(),
        }
    }

    /// A cell of `set` with no other downhill of it.
    #[inline(always)]
    pub(crate) fn foremost(self, set: u64) -> u64 {
        if matches!(self, Self::East | Self::South) { highest_bit(set) } else { lowest_bit(set) }
    }

    /// The first of `stops` on the way down from `cell`.
    #[inline(always)]
    pub(crate) fn first_stop(self, cell: u64, stops: u64) -> u64 {
        let on_the_way = stops & self.ray(cell);
        if matches!(self, Self::East | Self::South) { lowest_bit(on_the_way) } else { highest_bit(on_the_way) }
    }
}

#[inline(always)]
fn lowest_bit(set: u64) -> u64 {
    set & set.wrapping_neg()
}

#[inline(always)]
fn highest_bit(set: u64) -> u64 {
    1 << (set | 1).ilog2()
}

/// The cells that share a side with a cell of `set`.
#[inline(always)]
pub(crate) fn neighbours(set: u64) -> u64 {
    Direction::North.ahead(set) | Direction::East.ahead(set) | Direction::South.ahead(set) | Direction::West.ahead(set)
}
