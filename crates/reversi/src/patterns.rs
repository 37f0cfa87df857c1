//! Pattern features, as in Logistello (Buro, 1998), with their incremental update.
//!
//! A *pattern* is a list of squares, such as an edge or a corner block. Its *configuration* is the discs on those
//! squares, read as a number in base 3: 0 for empty, 1 for the side to move and 2 for the opponent. A *feature* is
//! one placement of a pattern on the board. Each of the four corners has the same sixteen features, which makes 64.
//! Every configuration of every pattern has a row of weights in the [network](crate::eval::network).

use std::sync::LazyLock;

use crate::bitboard::{self, Bitboards};

pub const CORNER_COUNT: usize = 4;
pub const FEATURES_PER_CORNER: usize = 16;
const FEATURE_COUNT: usize = CORNER_COUNT * FEATURES_PER_CORNER;

struct Pattern {
    /// The squares as seen from a1, with the lowest base-3 digit first.
    squares: &'static [u8],
    /// Whether the pattern is its own mirror image in the diagonal a1-h8. If it is not, the image is a second
    /// feature with the same weights.
    is_symmetric: bool,
}

/// Squares are numbered row by row: a1 is 0, h1 is 7, a2 is 8, and the X-square b2 is 9.
const PATTERNS: [Pattern; 11] = [
    // The edge with its X-square, and the second, third and fourth rows.
    Pattern { squares: &[0, 1, 2, 3, 4, 5, 6, 7, 9], is_symmetric: false },
    Pattern { squares: &[8, 9, 10, 11, 12, 13, 14, 15], is_symmetric: false },
    Pattern { squares: &[16, 17, 18, 19, 20, 21, 22, 23], is_symmetric: false },
    Pattern { squares: &[24, 25, 26, 27, 28, 29, 30, 31], is_symmetric: false },
    // The 2x4 and 3x3 corner blocks, and four squares of both edges with the X-square.
    Pattern { squares: &[0, 1, 2, 3, 8, 9, 10, 11], is_symmetric: false },
    Pattern { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 18], is_symmetric: true },
    Pattern { squares: &[0, 1, 8, 9, 2, 16, 3, 24], is_symmetric: true },
    // The diagonals of 8 and of 7, that of 6 with the corner and the X-square, and those of 5 and 4 together.
    Pattern { squares: &[0, 9, 18, 27, 36, 45, 54, 63], is_symmetric: true },
    Pattern { squares: &[6, 13, 20, 27, 34, 41, 48], is_symmetric: true },
    Pattern { squares: &[5, 12, 19, 26, 33, 40, 0, 9], is_symmetric: true },
    Pattern { squares: &[4, 11, 18, 25, 32, 3, 10, 17, 24], is_symmetric: true },
];

/// The image of `square` in the diagonal a1-h8.
const fn mirrored(square: u8) -> u8 {
    square % 8 * 8 + square / 8
}

#[derive(Clone, Copy)]
struct Feature {
    pattern: usize,
    is_mirrored: bool,
}

/// The features of one corner: each pattern, followed by its mirror image unless it is symmetric.
const FEATURES: [Feature; FEATURES_PER_CORNER] = {
    let mut features = [Feature { pattern: 0, is_mirrored: false }; FEATURES_PER_CORNER];
    let mut pattern = 0;
    let mut index = 0;
    while index < FEATURES_PER_CORNER {
        let is_mirrored = index > 0 && features[index - 1].pattern == pattern;
        features[index] = Feature { pattern, is_mirrored };
        if PATTERNS[pattern].is_symmetric || is_mirrored {
            pattern += 1;
        }
        index += 1;
    }
    features
};

/// Where the rows of each feature begin, in a table with a row for every configuration of every pattern.
const ROW_OFFSETS: [usize; FEATURES_PER_CORNER] = {
    let mut offsets = [0; FEATURES_PER_CORNER];
    let mut index = 1;
    while index < FEATURES_PER_CORNER {
        let digits = PATTERNS[FEATURES[index - 1].pattern].squares.len() as u32;
        offsets[index] = offsets[index - 1] + if FEATURES[index].is_mirrored { 0 } else { 3_usize.pow(digits) };
        index += 1;
    }
    offsets
};

/// The length of that table.
pub const PATTERN_ROWS: usize =
    ROW_OFFSETS[FEATURES_PER_CORNER - 1] + 3_usize.pow(PATTERNS[PATTERNS.len() - 1].squares.len() as u32);

/// One number for each of the 64 features, laid out for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Configurations([u16; FEATURE_COUNT]);

/// The place value of each square in each feature: a power of 3, or 0 if the feature lacks the square. Entry 64,
/// which `trailing_zeros` gives for an empty set, is all zeros.
static PLACE_VALUES: [Configurations; 65] = {
    // An exclusive or with a corner's own square reflects the board so that a1 lands on that corner.
    const CORNER_SQUARES: [u8; CORNER_COUNT] = [0, 7, 56, 63];
    let mut values = [Configurations([0; FEATURE_COUNT]); 65];
    let mut lane = 0;
    while lane < FEATURE_COUNT {
        let feature = FEATURES[lane % FEATURES_PER_CORNER];
        let squares = PATTERNS[feature.pattern].squares;
        let mut digit = 0;
        while digit < squares.len() {
            let square = if feature.is_mirrored { mirrored(squares[digit]) } else { squares[digit] };
            values[(square ^ CORNER_SQUARES[lane / FEATURES_PER_CORNER]) as usize].0[lane] = 3_u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    values
};

impl Configurations {
    /// Adds `other`, multiplied by `factor`, in every lane.
    #[inline(always)]
    fn plus(mut self, other: &Self, factor: i16) -> Self {
        for lane in 0..FEATURE_COUNT {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane].wrapping_mul(factor as u16));
        }
        self
    }

    /// The configurations with the digit 1 on each square of `set`. Most moves flip three discs or fewer, so the
    /// first three are added without a branch.
    #[inline(always)]
    fn of(mut set: u64) -> Self {
        let mut sum = PLACE_VALUES[64];
        for _ in 0..3 {
            sum = sum.plus(&PLACE_VALUES[set.trailing_zeros() as usize], 1);
            set &= set.wrapping_sub(1);
        }
        for square in bitboard::squares(set) {
            sum = sum.plus(&PLACE_VALUES[square as usize], 1);
        }
        sum
    }
}

/// The configuration of every feature, from both sides' points of view. A move updates them incrementally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    own: Configurations,
    opponent: Configurations,
}

impl Features {
    /// Computes them from scratch.
    #[inline(always)]
    pub fn of(bits: Bitboards) -> Self {
        let own = Configurations::of(bits.own);
        let opponent = Configurations::of(bits.opponent);
        Self { own: own.plus(&opponent, 2), opponent: opponent.plus(&own, 2) }
    }

    /// The features after a move, when the two points of view change places. For the side that moved, the new disc
    /// is a 1 and the flipped discs go from 2 to 1. For the other, it is a 2 and they go from 1 to 2.
    #[inline(always)]
    pub fn played(&self, square: u32, flips: u64) -> Self {
        let placed = &PLACE_VALUES[square as usize % 64];
        let flipped = Configurations::of(flips);
        Self {
            own: self.opponent.plus(&flipped, 1).plus(placed, 2),
            opponent: self.own.plus(&flipped, -1).plus(placed, 1),
        }
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { own: self.opponent, opponent: self.own }
    }

    /// The row of weights that one feature of one corner selects, for the side to move.
    #[inline(always)]
    pub fn row(&self, corner: usize, feature: usize) -> usize {
        ROW_OFFSETS[feature] + usize::from(self.own.0[corner * FEATURES_PER_CORNER + feature])
    }
}

/// Weight sharing: a configuration of a symmetric pattern has the same weights as its mirror image. Training and
/// files keep only the distinct rows.
pub struct WeightSharing {
    /// For each row, its index among the distinct rows.
    pub distinct_index: Vec<u32>,
    pub distinct_rows: usize,
}

pub static WEIGHT_SHARING: LazyLock<WeightSharing> = LazyLock::new(|| {
    let mut distinct_index: Vec<u32> = Vec::new();
    let mut distinct_rows = 0;
    for pattern in &PATTERNS {
        let offset = distinct_index.len();
        for (configuration, image) in mirror_images(pattern).into_iter().enumerate() {
            if image < configuration {
                distinct_index.push(distinct_index[offset + image]);
            } else {
                distinct_index.push(distinct_rows as u32);
                distinct_rows += 1;
            }
        }
    }
    WeightSharing { distinct_index, distinct_rows }
});

/// For each configuration of `pattern`, that of its mirror image. An asymmetric pattern maps each to itself.
fn mirror_images(pattern: &Pattern) -> Vec<usize> {
    let mut images = vec![0];
    for &square in pattern.squares {
        let image = if pattern.is_symmetric { mirrored(square) } else { square };
        let place_value = 3_usize.pow(pattern.squares.iter().take_while(|&&other| other != image).count() as u32);
        images = (0..3).flat_map(|digit| images.iter().map(move |lower| lower + digit * place_value)).collect();
    }
    images
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::tests::any_boards;

    #[test]
    fn the_incremental_update_equals_computing_from_scratch() {
        for bits in any_boards(300) {
            assert_eq!(Features::of(bits).passed(), Features::of(bits.passed()));
            for square in bitboard::squares(bits.moves()) {
                let next = bits.played(square);
                assert_eq!(Features::of(bits).played(square, bits.opponent ^ next.own), Features::of(next));
            }
        }
    }
}
