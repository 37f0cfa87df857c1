//! Estimates of the final margin: named [`Heuristic`]s, the [`Combiner`]s that weigh them, and the
//! [`Weights`] that [`Trainer`] learns for all of those from self-play.

mod combiners;
mod heuristics;
mod patterns;
mod train;

use std::sync::{Arc, LazyLock};

use crate::bits::Bits;
use crate::{Board, Error, sealed};
use combiners::Small;
pub use heuristics::Heuristic;
use patterns::Patterns;
pub use train::Trainer;

/// The search counts in these parts of a disc.
pub(crate) const UNITS: i32 = 128;
const MAGIC: &[u8; 8] = b"SLOTHWGT";

/// How a position is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combiner {
    /// A sum of the heuristics, each with a weight that changes evenly with the time of the game.
    Algebraic,
    /// One neuron over the heuristics, for each phase of the game.
    Perceptron,
    /// A network with one hidden layer, over the heuristics and the time of the game.
    Mlp,
    /// No heuristics, but a weight for every arrangement of discs in 46 lines and corners. The strongest.
    #[default]
    Patterns,
}

impl Combiner {
    /// Every combiner.
    pub const ALL: &[Self] = &[Self::Algebraic, Self::Perceptron, Self::Mlp, Self::Patterns];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["algebraic", "perceptron", "mlp", "patterns"][self as usize]
    }
}

/// What every combiner has learnt. The default is built in, and clones share their memory.
#[derive(Clone)]
pub struct Weights(Arc<(Small, Patterns)>);

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is something else, damaged, or of a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let contents = sealed::open(MAGIC, bytes, "weights file")?.split_at_checked(Small::BYTES);
        let parts = contents.and_then(|(small, patterns)| Small::from_bytes(small).zip(Patterns::from_bytes(patterns)));
        parts
            .map(|parts| Self(Arc::new(parts)))
            .ok_or(Error::new("this weights file is damaged: its numbers do not fit"))
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed::seal(MAGIC, self.0.0.to_bytes().chain(self.0.1.to_bytes()))
    }

    /// What `combiner` thinks of `board`, in discs for the side to move.
    pub fn evaluate(&self, combiner: Combiner, board: &Board) -> f64 {
        f64::from(self.units(combiner, board.bits)) / f64::from(UNITS)
    }

    /// The value of one heuristic on `board`, for the side to move.
    pub fn heuristic(&self, heuristic: Heuristic, board: &Board) -> f64 {
        self.0.0.inputs(board.bits).heuristics[heuristic as usize].into()
    }

    /// Always less than a wipe-out.
    #[inline]
    pub(crate) fn units(&self, combiner: Combiner, bits: Bits) -> i32 {
        let (small, patterns) = &*self.0;
        let value = if combiner == Combiner::Patterns {
            patterns.units(bits)
        } else {
            (small.discs(combiner, bits) * UNITS as f32) as i32
        };
        value.clamp(-63 * UNITS, 63 * UNITS)
    }
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../data/weights.bin")).expect("the built-in weights are whole")
        });
        BUILT_IN.clone()
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}

/// The game in `count` equal parts, by its discs.
#[inline(always)]
fn phase(bits: Bits, count: usize) -> usize {
    (60_u32.saturating_sub(bits.empties()) as usize * count / 60).min(count - 1)
}
