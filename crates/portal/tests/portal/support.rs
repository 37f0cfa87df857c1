//! Boards for tests.

use portal::{Aim, Algorithm, Board, Options, Rules, Switch};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// The rows given, at the top of a board that is otherwise walls, with a portal in the last cell if they have none.
pub fn board(rows: &str) -> Board {
    let mut characters = format!("{:#<64}", rows.replace(' ', "")).into_bytes();
    if !rows.contains(['P', '*']) {
        characters[63] = b'P';
    }
    from_characters(&characters)
}

fn from_characters(characters: &[u8]) -> Board {
    characters.chunks(8).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect::<String>().parse().unwrap()
}

pub fn fixture(name: &str) -> Board {
    let path = format!("{}/../../fixtures/portal/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

pub fn rules(switches: &str) -> Rules {
    Rules::new(switches.split_whitespace().map(|name| name.parse().unwrap())).unwrap()
}

pub fn fewest(board: &Board, rules: Rules, aim: Aim, algorithm: Algorithm) -> Option<usize> {
    let report = portal::solve(board, rules, &Options::default().aim(aim).algorithm(algorithm)).unwrap();
    assert!(!matches!(report.outcome, portal::Outcome::Stopped(_)));
    report.outcome.solved().map(|replay| replay.plan().len())
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    proptest::sample::subsequence(Switch::ALL, 0..=Switch::ALL.len())
        .prop_filter_map("they contradict", |switches| Rules::new(switches).ok())
}

/// Boards with these ranges of walls and ice, and any of the optional things.
pub fn any_board(walls: std::ops::Range<usize>, ice: std::ops::Range<usize>) -> impl Strategy<Value = Board> {
    let monster = prop_oneof![Just("M"), Just("MH"), Just("MH"), Just("A")];
    let gems = prop_oneof![0..3_usize, Just(3), Just(3)];
    (walls, ice, monster, gems, 0..2_usize)
        .prop_flat_map(|(walls, ice, monster, gems, rival)| {
            let things = ["P", monster, &"G".repeat(gems), &"R".repeat(rival), &"#".repeat(walls), &"I".repeat(ice)];
            Just(format!("{:.<64}", things.concat()).into_bytes()).prop_shuffle()
        })
        .prop_map(|characters| from_characters(&characters))
}
