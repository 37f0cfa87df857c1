//! Hashes of positions.

use crate::local::Random;

/// A position's Zobrist hash: the sum of a random number for each candidate, one for the list of legal guesses, and
/// one for the guesses left. With 128 bits, a collision is far less likely than a hardware fault.
pub type Key = u128;

#[derive(Clone, Copy)]
pub enum Feature {
    Candidate,
    Legal,
    GuessesLeft,
}

pub fn key(feature: Feature, number: u32) -> Key {
    let mut random = Random::new(Random::new((feature as u64) << 32 | u64::from(number)).bits());
    u128::from(random.bits()) << 64 | u128::from(random.bits())
}
