//! The SIMD kernels: move generation, flips, stable discs and the network's dense layer.
//!
//! Hot code is generic over a [`Kernel`], which [`with_kernel`] chooses once for a whole search. The compiler uses a
//! kernel's instructions only inside [`Kernel::enter`]. So all hot code is `#[inline(always)]`, and each function that
//! must be a real call, such as a recursive one, wraps its body in `enter`.

mod instructions;
mod interface;
mod portable;
mod tables;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use instructions::Instructions;
pub(crate) use instructions::with_kernel;
pub use interface::{ACCUMULATOR_SIZE, Children, HIDDEN_SIZE, Kernel, Layer, NO_SQUARE, take_four};
pub use portable::Portable;
pub use tables::diagonals;
#[cfg(target_feature = "simd128")]
pub use wasm::Simd128;
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

#[cfg(test)]
pub mod tests {
    use search_core::local::Random;

    use super::*;
    use crate::bitboard::{self, Bitboards};

    /// Random boards of every density, whether or not a game could reach them.
    pub fn any_boards(count: usize) -> impl Iterator<Item = Bitboards> {
        let mut random = Random::new(1);
        (0..count).map(move |case| {
            let mut set = |density: usize| (0..density).fold(random.bits(), |set, _| set | random.bits());
            let filled = set(case % 4);
            let opponent = set(case / 4 % 3);
            Bitboards { own: filled & !opponent, opponent: filled & opponent }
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
                for lane in (0..4).filter(|&lane| squares[lane] < NO_SQUARE) {
                    assert_eq!(
                        (found.flips[lane], found.replies[lane]),
                        (expected.flips[lane], expected.replies[lane]),
                        "{bits:?}"
                    );
                }
                for square in bitboard::squares(bits.empty()) {
                    assert_eq!(kernel.flips(bits, square), Portable.flips(bits, square), "{instructions:?} {bits:?}");
                }
            });
        }
    }
}
