//! Moves and flips, in the widest instructions that the processor has.
//!
//! Hot code is generic over a [`Kernel`], which [`with_kernel`] picks once for a whole search. All of
//! it is `#[inline(always)]`, and each function that really is called begins with [`Kernel::enter`],
//! so that it is compiled for that kernel's instructions.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

use crate::bits::{Bits, FIRST_COLUMN, INNER_COLUMNS, LAST_COLUMN};

/// The instructions that the engine computes with. They differ in speed alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Instructions {
    /// Those of any processor.
    Portable,
    /// AVX2, with BMI.
    Avx2,
    /// AVX-512, with its CD, VL and BW parts.
    Avx512,
}

impl Instructions {
    /// All of them, the slowest first.
    pub const ALL: &[Self] = &[Self::Portable, Self::Avx2, Self::Avx512];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["portable", "avx2", "avx512"][self as usize]
    }

    /// Whether this processor has them.
    pub fn is_available(self) -> bool {
        with_kernel!(self, |kernel| kernel.instructions()) == self
    }
}

impl Default for Instructions {
    /// The fastest that this processor has.
    fn default() -> Self {
        Self::ALL.iter().copied().rfind(|instructions| instructions.is_available()).unwrap_or(Self::Portable)
    }
}

/// Evaluates the body with the kernel for some [`Instructions`], or with the portable one if the
/// processor lacks those.
macro_rules! with_kernel {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            $crate::Instructions::Avx512 if let Some($kernel) = $crate::kernel::Avx512::detect() => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::Instructions::Avx2 if let Some($kernel) = $crate::kernel::Avx2::detect() => $body,
            _ => {
                let $kernel = $crate::kernel::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_kernel;

pub const INPUTS: usize = 32;
pub const OUTPUTS: usize = 16;

/// The weights of a layer of neurons: for each pair of inputs and each output, a pair.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Layer(pub [[[i16; 2]; OUTPUTS]; INPUTS / 2]);

/// What four moves flip, and the opponent's moves after them. Where there was no move, these mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Children {
    pub flips: [u64; 4],
    pub replies: [u64; 4],
}

/// Takes the four lowest squares out of `set`, with 64 for any that it lacks.
#[inline(always)]
pub fn take_four(set: &mut u64) -> [u32; 4] {
    let mut squares = [0; 4];
    for square in &mut squares {
        (*square, *set) = (set.trailing_zeros(), *set & set.wrapping_sub(1));
    }
    squares
}

/// A value of such a type shows that the processor has its instructions.
pub trait Kernel: Copy + Send + Sync + 'static {
    fn instructions(self) -> Instructions;

    /// Calls `work`, compiled for these instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The squares on which the side to move can play.
    fn moves(self, bits: Bits) -> u64;

    /// The discs that a move on the empty `square` would flip.
    fn flips(self, bits: Bits, square: u32) -> u64;

    /// Tries four `squares` at once, each of which is a legal move or else 64.
    #[inline(always)]
    fn children(self, bits: Bits, squares: [u32; 4]) -> Children {
        let mut children = Children::default();
        for (at, square) in squares.into_iter().enumerate().filter(|&(_, square)| square < 64) {
            children.flips[at] = self.flips(bits, square);
            children.replies[at] = self.moves(bits.flipped(square, children.flips[at]));
        }
        children
    }

    /// Own discs that can never flip: in each of the four lines through one, the line is full, or
    /// the edge or another such disc is next to it. A few stable discs are missed.
    fn stable(self, bits: Bits) -> u64;

    /// Adds each of the `inputs`, times its weights, to `sums`.
    fn weigh(self, inputs: &[i16; INPUTS], weights: &Layer, sums: [i32; OUTPUTS]) -> [i32; OUTPUTS];

    #[inline(always)]
    fn played(self, bits: Bits, square: u32) -> Bits {
        bits.flipped(square, self.flips(bits, square))
    }
}

/// The steps between the squares of a row, of one diagonal, of a column and of the other diagonal.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// Along each of [`STEPS`], the squares at which a line ends.
const ENDS: [u64; 4] = [!INNER_COLUMNS, !INNER_COLUMNS | END_ROWS, END_ROWS, !INNER_COLUMNS | END_ROWS];
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// For one, two and four of [`STEPS`], the squares that can be reached without leaving the board, going
/// up and going down.
const REACHED: [[[u64; 4]; 2]; 3] = {
    let (right, left) = (!FIRST_COLUMN, !LAST_COLUMN);
    let (mut reached, mut at) = ([[[right, left, u64::MAX, right], [left, right, u64::MAX, left]]; 3], 4);
    while at < 3 * 4 {
        let (round, way) = (at / 4, at % 4);
        let ([up, down], shift) = (reached[round - 1], STEPS[way] << (round - 1));
        (reached[round][0][way], reached[round][1][way]) = (up[way] & up[way] << shift, down[way] & down[way] >> shift);
        at += 1;
    }
    reached
};

/// The rays from one square, along [`STEPS`].
#[repr(align(64))]
struct Rays {
    /// Towards higher bits.
    up: [u64; 4],
    down: [u64; 4],
}

/// The square after the last has none.
static RAYS: [Rays; 65] = {
    const fn ray(square: usize, (dx, dy): (i32, i32)) -> u64 {
        let (mut x, mut y, mut ray) = (square as i32 % 8 + dx, square as i32 / 8 + dy, 0);
        while x >= 0 && x < 8 && y >= 0 && y < 8 {
            ray |= 1 << (8 * y + x);
            (x, y) = (x + dx, y + dy);
        }
        ray
    }
    let ways = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let (mut rays, mut at) = ([const { Rays { up: [0; 4], down: [0; 4] } }; 65], 0);
    while at < 64 * 4 {
        let (square, (dx, dy)) = (at / 4, ways[at % 4]);
        (rays[square].up[at % 4], rays[square].down[at % 4]) = (ray(square, (dx, dy)), ray(square, (-dx, -dy)));
        at += 1;
    }
    rays
};

/// The two diagonals through `square`, without it.
#[inline(always)]
pub fn diagonals(square: u32) -> [u64; 2] {
    let Rays { up, down } = &RAYS[square as usize % 64];
    [up[1] | down[1], up[3] | down[3]]
}

#[cfg(test)]
pub mod tests {
    use search_core::local::Random;

    use super::*;
    use crate::bits;

    /// Boards of every density, with no regard to whether play could reach them.
    pub fn any_boards(count: usize) -> impl Iterator<Item = Bits> {
        let mut random = Random::new(1);
        (0..count).map(move |case| {
            let mut set = |density: usize| (0..density).fold(random.bits(), |set, _| set | random.bits());
            let (filled, other) = (set(case % 4), set(case / 4 % 3));
            Bits { own: filled & !other, other: filled & other }
        })
    }

    #[test]
    fn each_kernel_that_this_processor_has_equals_the_portable_one() {
        for (bits, &instructions) in any_boards(20_000).flat_map(|bits| std::iter::repeat(bits).zip(Instructions::ALL))
        {
            with_kernel!(instructions, |kernel| {
                assert_eq!(kernel.moves(bits), Portable.moves(bits), "{instructions:?} {bits:?}");
                assert_eq!(kernel.stable(bits), Portable.stable(bits), "{instructions:?} {bits:?}");
                let squares = take_four(&mut bits.moves());
                let [found, expected] = [kernel.children(bits, squares), Portable.children(bits, squares)];
                for at in (0..4).filter(|&at| squares[at] < 64) {
                    assert_eq!(
                        (found.flips[at], found.replies[at]),
                        (expected.flips[at], expected.replies[at]),
                        "{bits:?}"
                    );
                }
                for square in bits::squares(bits.empty()) {
                    assert_eq!(kernel.flips(bits, square), Portable.flips(bits, square), "{instructions:?} {bits:?}");
                }
            });
        }
    }
}
