//! The learnt parameters of all the evaluations, and their file.

use std::sync::{Arc, LazyLock, OnceLock};

use common::InputError;

use super::combiners::{Combiner, HeuristicModels};
use super::heuristics::Heuristic;
use super::migration::network_of_version_1;
use super::network::Network;
use super::probcut::ErrorModel;
use crate::board::Board;
use crate::envelope::{Envelope, Opened};
use crate::kernel::{Kernel, Portable};
use crate::node::Node;
use crate::score::{SCORE_SCALE, to_discs};

const FILE: Envelope = Envelope { magic: b"SLOTHWGT", version: 2, name: "weights file" };
/// An evaluation stays below a wipe-out, so that a proved wipe-out is always preferred.
const MAX_SCORE: i32 = 63 * SCORE_SCALE;

/// The learnt parameters of every [`Combiner`]. The default is the built-in set, and clones share their memory.
#[derive(Clone)]
pub struct Weights(pub(crate) Arc<Parameters>);

pub(crate) struct Parameters {
    pub heuristic_models: HeuristicModels,
    pub network: Network,
    pub probcut: ErrorModel,
    pub provenance: Provenance,
    /// See [`Weights::checksum`].
    pub checksum: OnceLock<u32>,
}

/// Which training run made some weights, and how far it had got. A stopped run resumes from this.
#[derive(Clone, Copy)]
pub(crate) struct Provenance {
    /// The fingerprint of the run's settings.
    pub run: u64,
    /// The games that it had learnt from.
    pub games: u64,
}

impl Parameters {
    fn from_file(Opened { version, contents, checksum }: Opened<'_>) -> Option<Self> {
        let (run, rest) = contents.split_first_chunk()?;
        let (games, rest) = rest.split_first_chunk()?;
        let (probcut, rest) = rest.split_at_checked(ErrorModel::BYTES)?;
        let (heuristic_models, network) = rest.split_at_checked(HeuristicModels::BYTES)?;
        Some(Self {
            heuristic_models: HeuristicModels::from_bytes(heuristic_models)?,
            network: if version == 1 { network_of_version_1(network)? } else { Network::from_bytes(network)? },
            probcut: ErrorModel::from_bytes(probcut)?,
            provenance: Provenance { run: u64::from_le_bytes(*run), games: u64::from_le_bytes(*games) },
            checksum: checksum.into(),
        })
    }
}

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is another kind of file, is damaged, or is of a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        let parameters = Parameters::from_file(FILE.open(bytes)?)
            .ok_or(InputError::new("this weights file is damaged: its numbers do not fit"))?;
        Ok(Self(Arc::new(parameters)))
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Parameters { heuristic_models, network, probcut, provenance, .. } = &*self.0;
        let header = [provenance.run, provenance.games].into_iter().flat_map(u64::to_le_bytes);
        FILE.seal(header.chain(probcut.to_bytes()).chain(heuristic_models.to_bytes()).chain(network.to_bytes()))
    }

    /// Identifies these weights, by the CRC-32 with which their file ends. For weights that were read, it is that of the
    /// file as it was, since books and runs have recorded it.
    pub(crate) fn checksum(&self) -> u32 {
        *self.0.checksum.get_or_init(|| self.to_bytes().last_chunk().map_or(0, |&sum| u32::from_le_bytes(sum)))
    }

    /// The static evaluation of `board` by `combiner`, in discs for the side to move.
    pub fn evaluate(&self, combiner: Combiner, board: &Board) -> f64 {
        to_discs(self.score(Portable, combiner, &Node::new(Portable, board.bits)))
    }

    /// The value of one heuristic on `board`, for the side to move.
    pub fn heuristic(&self, heuristic: Heuristic, board: &Board) -> f64 {
        self.0.heuristic_models.inputs(board.bits).heuristics[heuristic as usize].into()
    }

    /// The static evaluation in the search's score units.
    #[inline(always)]
    pub(crate) fn score(&self, kernel: impl Kernel, combiner: Combiner, node: &Node) -> i32 {
        let score = match combiner {
            Combiner::Patterns => self.0.network.score(kernel, node),
            _ => (self.0.heuristic_models.discs(combiner, node.bits) * SCORE_SCALE as f32) as i32,
        };
        score.clamp(-MAX_SCORE, MAX_SCORE)
    }
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../data/weights.bin")).expect("the built-in weights are valid")
        });
        BUILT_IN.clone()
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
