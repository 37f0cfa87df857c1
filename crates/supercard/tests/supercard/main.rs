//! The `supercard` library.

mod brute_force;
mod figures;
mod inputs;
mod table;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use supercard::{Card, Rules, Stats};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn stats(values: [u64; 4]) -> Stats {
    Stats::new(values).unwrap()
}

/// Cards named `0`, `1` and so on.
fn cards(all: impl IntoIterator<Item = [u64; 4]>, rules: &Rules) -> Vec<Card> {
    all.into_iter().enumerate().map(|(number, values)| Card::new(&number.to_string(), stats(values), rules)).collect()
}
