//! The geometry of the board, as masks that all the kernels share.

use crate::bitboard::{FIRST_COLUMN, INNER_COLUMNS, LAST_COLUMN};

/// The bit shift of one step along a row, an anti-diagonal, a column and a diagonal. A left shift goes "up", towards
/// higher bits, and a right shift goes "down".
pub const DIRECTIONS: [u32; 4] = [1, 7, 8, 9];

/// For each of the [`DIRECTIONS`], the squares at which a line ends. A disc there cannot be flipped along that line.
pub const LINE_ENDS: [u64; 4] = [!INNER_COLUMNS, !INNER_COLUMNS | END_ROWS, END_ROWS, !INNER_COLUMNS | END_ROWS];
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// The masks of a Kogge-Stone fill, as `[round][up or down][direction]`. They hold the squares that a shift of one, two
/// or four steps reaches without wrapping round the edge of the board.
pub const FILL_MASKS: [[[u64; 4]; 2]; 3] = {
    let right = !FIRST_COLUMN;
    let left = !LAST_COLUMN;
    let mut masks = [[[right, left, u64::MAX, right], [left, right, u64::MAX, left]]; 3];
    let mut index = 4;
    while index < 3 * 4 {
        let round = index / 4;
        let direction = index % 4;
        let [up, down] = masks[round - 1];
        let shift = DIRECTIONS[direction] << (round - 1);
        masks[round][0][direction] = up[direction] & up[direction] << shift;
        masks[round][1][direction] = down[direction] & down[direction] >> shift;
        index += 1;
    }
    masks
};

/// The squares from one square to the edge, along each of the [`DIRECTIONS`].
#[repr(align(64))]
pub struct Rays {
    /// Towards higher bits.
    pub up: [u64; 4],
    pub down: [u64; 4],
}

/// The rays of each square. Entry 64 is empty, for a lane without a move.
pub static RAYS: [Rays; 65] = {
    const fn ray(square: usize, (dx, dy): (i32, i32)) -> u64 {
        let (mut x, mut y) = (square as i32 % 8 + dx, square as i32 / 8 + dy);
        let mut ray = 0;
        while x >= 0 && x < 8 && y >= 0 && y < 8 {
            ray |= 1 << (8 * y + x);
            (x, y) = (x + dx, y + dy);
        }
        ray
    }
    let vectors = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut rays = [const { Rays { up: [0; 4], down: [0; 4] } }; 65];
    let mut index = 0;
    while index < 64 * 4 {
        let square = index / 4;
        let (dx, dy) = vectors[index % 4];
        rays[square].up[index % 4] = ray(square, (dx, dy));
        rays[square].down[index % 4] = ray(square, (-dx, -dy));
        index += 1;
    }
    rays
};

/// The two diagonals through `square`, without it.
#[inline(always)]
pub fn diagonals(square: u32) -> [u64; 2] {
    let Rays { up, down } = &RAYS[square as usize % 64];
    [up[1] | down[1], up[3] | down[3]]
}
