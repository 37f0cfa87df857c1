//! Identifies a run, so that a run resumes only from its own work.

use crate::eval::Weights;

/// A hash of everything that decides the result of a run: the weights that it starts from, and its settings.
pub fn fingerprint(weights: Option<&Weights>, settings: &[u64]) -> u64 {
    let settings: Vec<u8> = settings.iter().flat_map(|setting| setting.to_le_bytes()).collect();
    u64::from(weights.map_or(0, Weights::checksum)) << 32 | u64::from(crc32fast::hash(&settings))
}
