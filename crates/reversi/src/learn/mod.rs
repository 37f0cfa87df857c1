//! Learning [`Weights`] from self-play, from nothing but the rules.
//!
//! A [`Trainer`] plays its own games as it learns, on one machine. To use several, let each write a part
//! of a [`SelfPlay`], and give the trainer all their [`Games`]. The patterns play, since they play best,
//! and every combiner learns from their games.

mod gradient;
mod journal;
mod margins;
mod selfplay;
mod trainer;

pub use journal::{Games, SelfPlay};
pub use trainer::{Lesson, Trainer};

use crate::bits::Bits;
#[cfg(doc)]
use crate::eval::Weights;

/// A position, and what it should be worth.
#[derive(Clone, Copy)]
struct Sample {
    bits: Bits,
    discs: f32,
}

/// Tells one run from another, by whatever decides its result.
fn fingerprint(weights: Option<&crate::eval::Weights>, options: &[u64]) -> u64 {
    let options: Vec<u8> = options.iter().flat_map(|setting| setting.to_le_bytes()).collect();
    let checksum = weights.map_or(0, |weights| weights.checksum());
    u64::from(checksum) << 32 | u64::from(crc32fast::hash(&options))
}

/// `items`, up to the `deadline`.
fn until<T>(deadline: &search_core::Deadline, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    /// Some milliseconds of learning.
    const POLL_INTERVAL: usize = 4096;
    items
        .enumerate()
        .take_while(|(at, _)| at % POLL_INTERVAL != 0 || deadline.reached().is_none())
        .map(|(_, item)| item)
}
