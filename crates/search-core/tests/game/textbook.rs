//! The plain searches and their traces.

#[path = "../../examples/trace/tree.rs"]
mod example;

use std::ops::ControlFlow;

use search_core::Stop;
use search_core::game::{Player, Visit, perft, trace_alpha_beta, trace_minimax};
use search_core::local::Random;

use crate::alpha_beta::RandomTree;

#[test]
fn pruning_keeps_the_value_and_the_move_and_accounts_for_every_leaf() {
    let game = RandomTree { stuck_one_in: 0 };
    let mut cut_offs = 0;
    for seed in 0..1000 {
        let root = (Random::new(seed).bits(), 0, Player::Second);
        let plain = trace_minimax(&game, &mut (), &root, 99, |visit| {
            assert!(!matches!(visit, Visit::CutOff { .. }));
            ControlFlow::Continue(())
        });
        let mut leaves = 0;
        let pruned = trace_alpha_beta(&game, &mut (), &root, 99, |visit| {
            match visit {
                Visit::Returned { is_leaf, .. } => leaves += u64::from(is_leaf),
                Visit::CutOff { state, skipped, .. } => {
                    cut_offs += 1;
                    let below = |&chosen| perft(&game, &search_core::game::Game::play(&game, state, chosen), 99);
                    leaves += skipped.iter().map(below).sum::<u64>();
                }
                _ => {}
            }
            ControlFlow::Continue(())
        });
        assert_eq!((pruned.lines(), pruned.is_exact(), leaves), (plain.lines(), true, perft(&game, &root, 99)));
    }
    assert!(cut_offs > 1000);

    let stopped = trace_alpha_beta(&game, &mut (), &(7, 0, Player::First), 99, |_| ControlFlow::Break(()));
    assert_eq!((stopped.stopped(), stopped.is_exact(), stopped.nodes()), (Some(Stop::Observer), false, 1));
}

#[test]
fn the_example_shows_each_cut_off() {
    let table = "((7 0 3) (5 9 6) (5 1 2))".parse::<example::Tree>().unwrap().trace(true);
    let rows: Vec<_> =
        table.lines().map(|line| line.replace('|', " ").split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows[rows.len() - 7..],
        [
            "A (MAX) C gives 5 5 5 +inf",
            "D (MIN) enter 5 +inf",
            "D (MIN) leaf 5 5 5 5 1, 2",
            "A (MAX) D gives 5 5 5 +inf",
            "",
            "Leaves visited: 7 0 3 5 9 6 5.",
            "The value is 5, by A -> C -> 5."
        ]
    );
    assert!(
        "[[1, -2], -3]"
            .parse::<example::Tree>()
            .unwrap()
            .trace(false)
            .ends_with("1 -2 -3.\nThe value is -2, by A -> B -> -2.")
    );
    assert!(
        ["", "(1", "1)", "()", "(1) (2)", "(x)", "(99999)"].iter().all(|text| text.parse::<example::Tree>().is_err())
    );
}
