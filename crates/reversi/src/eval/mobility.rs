//! Mobility features: which side can play on which of the squares near a corner.
//!
//! Whether a move is legal depends on whole lines of the board, so no [pattern](crate::patterns) of discs can tell.
//! Each corner has two such features. One covers a1, b1, c1, d1, b2 and c2, as seen from a1, and the other is its
//! mirror image. They share their weights.

use crate::bitboard::transposed;
use crate::patterns::CORNER_COUNT;

pub const MOBILITY_FEATURES_PER_CORNER: usize = 2;
/// Each side has a bit for each of the six squares.
pub const MOBILITY_CONFIGURATIONS: usize = 1 << 12;

/// The legal moves of both sides.
#[derive(Clone, Copy)]
pub struct Mobility {
    pub own: u64,
    pub opponent: u64,
}

impl Mobility {
    /// The configurations of each corner's features, with the corners in the order a1, h1, a8, h8.
    #[inline(always)]
    pub fn configurations(self) -> [[usize; MOBILITY_FEATURES_PER_CORNER]; CORNER_COUNT] {
        let [a1, h1, a8, h8] = self.along_rows();
        // A transposition leaves a1 and h8 in place, and exchanges the other two corners.
        let down = Self { own: transposed(self.own), opponent: transposed(self.opponent) }.along_rows();
        [[a1, down[0]], [h1, down[2]], [a8, down[1]], [h8, down[3]]]
    }

    /// The feature of each corner that lies along the first row or the last.
    #[inline(always)]
    fn along_rows(self) -> [usize; CORNER_COUNT] {
        let [a1, a8] = self.on_the_left();
        let [h8, h1] = Self { own: self.own.reverse_bits(), opponent: self.opponent.reverse_bits() }.on_the_left();
        [a1, h1, a8, h8]
    }

    #[inline(always)]
    fn on_the_left(self) -> [usize; 2] {
        const LEFT_HALF: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // Each row becomes a byte with four bits for each side. Of the second row's, the middle two are kept.
        let both = self.own & LEFT_HALF | (self.opponent & LEFT_HALF) << 4;
        let packed = |rows: u64| (rows & 0xff | rows >> 1 & 0x300 | rows >> 3 & 0xc00) as usize;
        [packed(both), packed(both.swap_bytes())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bitboard::transformed;
    use crate::kernel::tests::any_boards;

    #[test]
    fn each_feature_reads_its_six_squares() {
        // The squares a1 to d1 of each side, and then b2 and c2 of each.
        let bits = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (0, 9), (0, 10), (1, 9), (1, 10)];
        for board in any_boards(200) {
            let found = Mobility { own: board.own, opponent: board.opponent }.configurations();
            for (corner, reflection) in [0, 2, 1, 3].into_iter().enumerate() {
                let expected = [reflection, reflection | 4].map(|symmetry| {
                    let sides = [board.own, board.opponent].map(|set| transformed(set, symmetry));
                    bits.iter().rfold(0, |number, &(side, square)| 2 * number + (sides[side] >> square & 1) as usize)
                });
                assert_eq!(found[corner], expected);
            }
        }
    }
}
