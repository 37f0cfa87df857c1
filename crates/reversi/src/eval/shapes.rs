//! The shapes that the patterns look at, and the numbers that say how the discs on them are arranged.
//!
//! Each corner of the board sees the same sixteen views. An arrangement is a view's squares read as a
//! number in base 3: 0 for empty, 1 for the side to move, and 2 for the other.

use std::sync::LazyLock;

use crate::bits::{self, Bits};

pub const CORNERS: usize = 4;
pub const VIEWS: usize = 16;

/// As seen from a1, and whether the shape is its own mirror image in the long diagonal. If it is not,
/// that image is a second view, with the same weights.
const SHAPES: [(&[u8], bool); 11] = [
    (&[0, 1, 2, 3, 4, 5, 6, 7, 9], false),
    (&[8, 9, 10, 11, 12, 13, 14, 15], false),
    (&[16, 17, 18, 19, 20, 21, 22, 23], false),
    (&[24, 25, 26, 27, 28, 29, 30, 31], false),
    (&[0, 1, 2, 3, 8, 9, 10, 11], false),
    (&[0, 1, 8, 9, 2, 16, 10, 17, 18], true),
    (&[0, 1, 8, 9, 2, 16, 3, 24], true),
    (&[0, 9, 18, 27, 36, 45, 54, 63], true),
    (&[6, 13, 20, 27, 34, 41, 48], true),
    (&[5, 12, 19, 26, 33, 40, 0, 9], true),
    (&[4, 11, 18, 25, 32, 3, 10, 17, 24], true),
];

const fn mirrored(square: u8) -> u8 {
    square % 8 * 8 + square / 8
}

/// For each view, its shape and whether it is the mirror image.
const SEEN: [(usize, bool); VIEWS] = {
    let (mut seen, mut shape, mut view) = ([(0, false); VIEWS], 0, 0);
    while view < VIEWS {
        seen[view] = (shape, view > 0 && seen[view - 1].0 == shape);
        shape += (SHAPES[shape].1 || seen[view].1) as usize;
        view += 1;
    }
    seen
};

/// Where each view's rows begin, in a table with a row for every arrangement of every shape.
pub const FIRST_ROWS: [usize; VIEWS] = {
    let (mut firsts, mut view) = ([0; VIEWS], 1);
    while view < VIEWS {
        let before = SHAPES[SEEN[view - 1].0].0.len() as u32;
        firsts[view] = firsts[view - 1] + if SEEN[view].1 { 0 } else { 3_usize.pow(before) };
        view += 1;
    }
    firsts
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Numbers([u16; CORNERS * VIEWS]);

/// What a 1 on each square adds to every arrangement; and zeros, for the square after the last.
static WORTH: [Numbers; 65] = {
    let (mut worth, mut lane) = ([Numbers([0; CORNERS * VIEWS]); 65], 0);
    while lane < CORNERS * VIEWS {
        let ((shape, is_image), mut digit) = (SEEN[lane % VIEWS], 0);
        while digit < SHAPES[shape].0.len() {
            let square = if is_image { mirrored(SHAPES[shape].0[digit]) } else { SHAPES[shape].0[digit] };
            worth[(square ^ [0, 7, 56, 63][lane / VIEWS]) as usize].0[lane] = 3_u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    worth
};

impl Numbers {
    #[inline(always)]
    fn plus(mut self, more: &Self, times: i16) -> Self {
        for lane in 0..CORNERS * VIEWS {
            self.0[lane] = self.0[lane].wrapping_add(more.0[lane].wrapping_mul(times as u16));
        }
        self
    }

    /// Most moves flip three discs or fewer, and those take no branch.
    #[inline(always)]
    fn of(mut set: u64) -> Self {
        let mut sum = WORTH[64];
        for _ in 0..3 {
            (sum, set) = (sum.plus(&WORTH[set.trailing_zeros() as usize], 1), set & set.wrapping_sub(1));
        }
        for square in bits::squares(set) {
            sum = sum.plus(&WORTH[square as usize], 1);
        }
        sum
    }
}

/// The arrangement of every view, kept up to date move by move for both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangements {
    own: Numbers,
    other: Numbers,
}

impl Arrangements {
    #[inline(always)]
    pub fn of(bits: Bits) -> Self {
        let (own, other) = (Numbers::of(bits.own), Numbers::of(bits.other));
        Self { own: own.plus(&other, 2), other: other.plus(&own, 2) }
    }

    #[inline(always)]
    pub fn played(&self, square: u32, flips: u64) -> Self {
        let (placed, flipped) = (&WORTH[square as usize % 64], Numbers::of(flips));
        Self { own: self.other.plus(&flipped, 1).plus(placed, 2), other: self.own.plus(&flipped, -1).plus(placed, 1) }
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The row that a view from a corner picks.
    #[inline(always)]
    pub fn row(&self, corner: usize, view: usize) -> usize {
        FIRST_ROWS[view] + usize::from(self.own.0[corner * VIEWS + view])
    }
}

/// Which rows differ: an arrangement and its mirror image have the same weights.
pub struct Sharing {
    /// For each row, its place among those that differ.
    pub places: Vec<u32>,
    pub distinct: usize,
}

pub static SHARING: LazyLock<Sharing> = LazyLock::new(|| {
    let mut sharing = Sharing { places: Vec::new(), distinct: 0 };
    for (shape, is_symmetric) in SHAPES {
        let mut images = vec![0];
        for &square in shape {
            let image = if is_symmetric { mirrored(square) } else { square };
            let worth = 3_usize.pow(shape.iter().take_while(|&&other| other != image).count() as u32);
            images = (0..3).flat_map(|disc| images.iter().map(move |lower| lower + disc * worth)).collect();
        }
        let first = sharing.places.len();
        for (number, image) in images.into_iter().enumerate() {
            sharing.distinct += usize::from(image >= number);
            sharing.places.push(if image < number {
                sharing.places[first + image]
            } else {
                sharing.distinct as u32 - 1
            });
        }
    }
    sharing
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::tests::any_boards;

    #[test]
    fn updating_equals_counting_afresh() {
        for bits in any_boards(300) {
            assert_eq!(Arrangements::of(bits).passed(), Arrangements::of(bits.passed()));
            for square in bits::squares(bits.moves()) {
                let next = bits.played(square);
                assert_eq!(Arrangements::of(bits).played(square, bits.other ^ next.own), Arrangements::of(next));
            }
        }
    }
}
