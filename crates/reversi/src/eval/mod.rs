//! Estimates of the final margin: named [`Heuristic`]s, the [`Combiner`]s that weigh them, and the
//! [`Weights`] that are [learnt](crate::learn) for all of those from self-play.

mod combiners;
mod heuristics;
pub(crate) mod patterns;
pub(crate) mod shapes;
pub(crate) mod spread;

use std::sync::{Arc, LazyLock};

use crate::bits::Bits;
use crate::kernel::{Kernel, Portable};
use crate::rules::Node;
use crate::{Board, InputError, sealed};
pub(crate) use combiners::Small;
pub use heuristics::Heuristic;
use patterns::Patterns;
pub(crate) use shapes::Arrangements;
use spread::Spread;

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
    /// No heuristics, but a network over the arrangements of discs in 64 lines and corners. The strongest.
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
pub struct Weights(pub(crate) Arc<Parts>);

pub(crate) struct Parts {
    pub small: Small,
    pub patterns: Patterns,
    pub spread: Spread,
    /// The fingerprint of the run of learning that made them, and the games of it that were done.
    pub origin: (u64, u64),
}

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is something else, damaged, or of a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        let parts = |contents: &[u8]| {
            let (run, rest) = contents.split_first_chunk()?;
            let (games, rest) = rest.split_first_chunk()?;
            let (spread, rest) = rest.split_at_checked(Spread::BYTES)?;
            let (small, patterns) = rest.split_at_checked(Small::BYTES)?;
            Some(Parts {
                small: Small::from_bytes(small)?,
                patterns: Patterns::from_bytes(patterns)?,
                spread: Spread::from_bytes(spread)?,
                origin: (u64::from_le_bytes(*run), u64::from_le_bytes(*games)),
            })
        };
        let parts = parts(sealed::open(MAGIC, bytes, "weights file")?);
        parts
            .map(|parts| Self(Arc::new(parts)))
            .ok_or(InputError::new("this weights file is damaged: its numbers do not fit"))
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Parts { small, patterns, spread, origin } = &*self.0;
        let origin = [origin.0, origin.1].into_iter().flat_map(u64::to_le_bytes);
        sealed::seal(MAGIC, origin.chain(spread.to_bytes()).chain(small.to_bytes()).chain(patterns.to_bytes()))
    }

    /// Tells these weights from others.
    pub(crate) fn checksum(&self) -> u32 {
        // A sealed file ends in its own checksum.
        self.to_bytes().last_chunk().map_or(0, |&sum| u32::from_le_bytes(sum))
    }

    /// What `combiner` thinks of `board`, in discs for the side to move.
    pub fn evaluate(&self, combiner: Combiner, board: &Board) -> f64 {
        f64::from(self.units(Portable, combiner, &Node::new(Portable, board.bits))) / f64::from(UNITS)
    }

    /// The value of one heuristic on `board`, for the side to move.
    pub fn heuristic(&self, heuristic: Heuristic, board: &Board) -> f64 {
        self.0.small.inputs(board.bits).heuristics[heuristic as usize].into()
    }

    /// Always less than a wipe-out.
    #[inline(always)]
    pub(crate) fn units(&self, kernel: impl Kernel, combiner: Combiner, node: &Node) -> i32 {
        let value = match combiner {
            Combiner::Patterns => self.0.patterns.units(kernel, node),
            _ => (self.0.small.discs(combiner, node.bits) * UNITS as f32) as i32,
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
