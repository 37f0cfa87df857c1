//! What every kernel provides.

use crate::bitboard::Bitboards;

/// The width of the network's accumulator, which is the input of its dense layer.
pub const ACCUMULATOR_SIZE: usize = 64;
/// The number of neurons in that layer.
pub const HIDDEN_SIZE: usize = 16;
/// Fills the unused lanes of a group of four moves. It is what `trailing_zeros` gives for an empty set.
pub const NO_SQUARE: u32 = 64;

/// The weights of the dense layer, by pair of inputs and then by neuron. The two weights of a pair lie side by side, as
/// the instruction `pmaddwd` needs.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Layer(pub [[[i16; 2]; HIDDEN_SIZE]; ACCUMULATOR_SIZE / 2]);

/// The flips of four moves, and the opponent's legal moves after each. The lanes of [`NO_SQUARE`] hold garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Children {
    pub flips: [u64; 4],
    pub replies: [u64; 4],
}

/// Removes the four lowest squares from `set` and returns them, padded with [`NO_SQUARE`].
#[inline(always)]
pub fn take_four(set: &mut u64) -> [u32; 4] {
    let mut squares = [0; 4];
    for square in &mut squares {
        *square = set.trailing_zeros();
        *set &= set.wrapping_sub(1);
    }
    squares
}

/// The primitives for one instruction set. A value of such a type is proof that the processor has that set.
pub trait Kernel: Copy + Send + Sync + 'static {
    /// Calls `work`, compiled for these instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The squares on which the side to move can play.
    fn moves(self, bits: Bitboards) -> u64;

    /// The discs that a move on the empty `square` would flip.
    fn flips(self, bits: Bitboards, square: u32) -> u64;

    /// Makes four moves at once. Each of `squares` is a legal move or [`NO_SQUARE`].
    #[inline(always)]
    fn children(self, bits: Bitboards, squares: [u32; 4]) -> Children {
        let mut children = Children::default();
        for (lane, square) in squares.into_iter().enumerate().filter(|&(_, square)| square < NO_SQUARE) {
            children.flips[lane] = self.flips(bits, square);
            children.replies[lane] = self.moves(bits.flipped(square, children.flips[lane]));
        }
        children
    }

    /// The mover's stable discs, which can never be flipped. A disc is found stable if, along each of its four lines,
    /// the line is full or the disc is next to the edge or to another stable disc of its colour. This misses a few
    /// stable discs, which is safe for a cut-off.
    fn stable(self, bits: Bitboards) -> u64;

    /// The dense layer before its activation: `weights` times `inputs`, plus `biases`.
    fn affine(
        self,
        inputs: &[i16; ACCUMULATOR_SIZE],
        weights: &Layer,
        biases: [i32; HIDDEN_SIZE],
    ) -> [i32; HIDDEN_SIZE];

    #[inline(always)]
    fn played(self, bits: Bitboards, square: u32) -> Bitboards {
        bits.flipped(square, self.flips(bits, square))
    }
}
