//! The mastermind crate, through its public interface.

mod front_ends;
mod reasoning;
mod rules;
mod searching;

use std::num::NonZeroUsize;

use mastermind::{Game, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![
        Just(Rules::COURSE),
        (1..6_usize, 1..8_usize, any::<bool>())
            .prop_filter_map("enough colours", |(pegs, colours, repeats)| Rules::new(pegs, colours, repeats).ok())
    ]
    .prop_map(|rules| Game::new(rules).unwrap())
}
