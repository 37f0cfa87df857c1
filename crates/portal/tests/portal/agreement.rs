//! The fast paths against plain ones.

use std::collections::HashSet;

use portal::{Aim, Algorithm, Board, Direction, Limits, Outcome, Rules, Standing, check};
use proptest::prelude::*;

use crate::support::*;

const MAX_POSITIONS: usize = 1500;

/// Breadth first over the checker: the positions in play, and the fewest tilts for each aim.
fn plain_search(start: &Board, rules: Rules) -> Option<(HashSet<Board>, [Option<usize>; 2])> {
    let mut seen = HashSet::from([*start]);
    let mut layer = vec![*start];
    let mut fewest = [None, None];
    for depth in 1.. {
        for board in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let replay = check::replay(&board, rules, &[direction]);
                for (aim, fewest) in [Aim::Portal, Aim::Bonus].into_iter().zip(&mut fewest) {
                    *fewest = fewest.or(aim.is_met(replay.standing()).then_some(depth));
                }
                if replay.standing() == Standing::Playing && seen.insert(replay.boards()[1]) {
                    layer.push(replay.boards()[1]);
                }
            }
        }
        if layer.is_empty() || seen.len() > MAX_POSITIONS {
            break;
        }
    }
    layer.is_empty().then_some((seen, fewest))
}

fn small_or_icy() -> impl Strategy<Value = Board> {
    prop_oneof![any_board(16..30, 0..6), any_board(10..20, 33..38)]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_packed_tilt_equals_the_plain_one(
        start in prop_oneof![any_board(0..16, 0..10), any_board(0..8, 33..48)],
        rules in any_rules(),
        plan in proptest::collection::vec(proptest::sample::select(&Direction::ALL[..]), 25),
    ) {
        let replay = check::replay(&start, rules, &plan);
        let mut last = (start, Standing::Playing);
        for (&direction, expected) in replay.plan().iter().zip(&replay.boards()[1..]) {
            prop_assert_eq!(last.1, Standing::Playing);
            last = last.0.tilt(rules, direction);
            prop_assert_eq!(&last.0, expected);
        }
        prop_assert_eq!(last.1, replay.standing());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_algorithm_agrees_with_a_plain_search(start in small_or_icy(), rules in any_rules()) {
        let Some((seen, expected)) = plain_search(&start, rules) else { return Err(TestCaseError::reject("too large")) };
        prop_assert_eq!(portal::count_states(&start, rules, &Limits::none()).outcome, Outcome::Solved(seen.len() as u64));
        for (aim, expected) in [Aim::Portal, Aim::Bonus].into_iter().zip(expected) {
            for &algorithm in Algorithm::ALL {
                prop_assert_eq!(fewest(&start, rules, aim, algorithm), expected, "{}", algorithm);
            }
        }
    }

    #[test]
    fn the_heuristic_is_admissible(start in any_board(4..20, 0..8), rules in any_rules()) {
        let options = portal::Options::default().limits(Limits::none().max_expansions(20_000));
        if let Some(replay) = portal::solve(&start, rules, &options).unwrap().outcome.solved() {
            for (left, board) in (0..).zip(replay.boards().iter().rev()) {
                prop_assert!(board.lower_bound(rules, Aim::Portal).is_some_and(|bound| bound <= left), "{}", board);
            }
        }
    }
}
