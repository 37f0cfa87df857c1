//! The wordle crate, through its public interface.

mod exact;
mod front_ends;
mod lists;
mod players;
mod scoring;
mod strategies;
mod today;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordle::{Accents, BuiltIn, Game, WordList};

static ORIGINAL: LazyLock<Game> = LazyLock::new(|| Game::built_in(BuiltIn::Original));

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn list(words: &str) -> WordList {
    WordList::read(&words.replace(' ', "\n"), None, Accents::Distinct).unwrap()
}

fn game(answers: &str, guesses: &str) -> Game {
    Game::new(&list(answers), &list(&format!("{answers} {guesses}"))).unwrap()
}

fn reference(name: &str) -> String {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    std::fs::read_to_string(
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("wordle").join(name),
    )
    .unwrap()
}
