//! The players that search, against published totals.

use mastermind::guess::{Exact, Greedy, GuessingGame, Knowledge};
use mastermind::{Game, Limits, Outcome, Player, Rules, optimal};

use crate::TWO;

#[test]
fn the_one_step_rules_have_their_totals() {
    let rules = [Greedy::FirstCandidate, Greedy::WorstCase, Greedy::ExpectedSize, Greedy::Entropy, Greedy::MostParts];
    let games = [
        (Rules::CLASSIC, [(7471, 9), (5801, 5), (5696, 6), (5722, 6), (5668, 6)]),
        (Rules::COURSE, [(8237, 7), (8042, 6), (7915, 7), (7892, 7), (7944, 7)]),
    ];
    for (size, expected) in games {
        let game = Game::new(size).unwrap();
        let tallies = rules.map(|rule| {
            Player::OneStep(rule).record(&game, 10, TWO, &Limits::none()).solved().expect("nothing stops it").tally()
        });
        assert_eq!(tallies.map(|tally| (tally.total(), tally.worst())), expected);
    }
}

fn optimal_total(rules: Rules, max_guesses: Option<usize>) -> Outcome<usize> {
    let options = optimal::Options::default().threads(TWO).max_guesses(max_guesses.unwrap_or(usize::MAX));
    optimal::search(&Game::new(rules).unwrap(), &options, |_| ())
        .outcome
        .map(|plan| if plan.is_optimal { plan.tree.total() } else { 0 })
}

#[test]
fn the_optima_are_the_published_ones() {
    assert_eq!(
        [None, Some(5), Some(4)].map(|limit| optimal_total(Rules::CLASSIC, limit)),
        [Outcome::Solved(5625), Outcome::Solved(5626), Outcome::Unsolvable]
    );
    assert_eq!(
        [None, Some(5)].map(|limit| optimal_total(Rules::COURSE, limit)),
        [Outcome::Solved(7817), Outcome::Unsolvable]
    );
    for (pegs, totals) in [
        (2, &[8, 21, 45, 81, 132, 198, 284][..]),
        (3, &[18, 73, 206, 451, 854, 1474]),
        (4, &[44, 246, 905, 2463]),
        (5, &[97, 816]),
    ] {
        for (colours, &total) in (2..).zip(totals) {
            assert_eq!(
                optimal_total(Rules::new(pegs, colours, true).unwrap(), None),
                Outcome::Solved(total),
                "{pegs} by {colours}"
            );
        }
    }
}

#[test]
fn symmetry_leaves_the_known_openers_and_loses_nothing() {
    let game = Game::new(Rules::CLASSIC).unwrap();
    let mut openers = game.secrets();
    game.drop_symmetric(&[], &game.secrets(), &mut openers);
    assert_eq!(
        openers.iter().map(|&code| game.rules().signs(game.pegs(code))).collect::<Vec<_>>(),
        ["1111", "1112", "1122", "1123", "1234"]
    );

    for (pegs, colours, repeats) in [
        (1, 1, true),
        (1, 5, false),
        (2, 7, false),
        (3, 3, false),
        (3, 6, false),
        (4, 5, false),
        (3, 4, true),
        (7, 2, true),
    ] {
        let game = Game::new(Rules::new(pegs, colours, repeats).unwrap()).unwrap();
        let without_history = Knowledge::among(&game, game.secrets(), Vec::new()).unwrap();
        assert_eq!(
            optimal_total(game.rules(), None),
            Exact::new(&game).best(&without_history).outcome.map(|plan| plan.tree.total())
        );
    }
}

#[test]
fn a_cancelled_search_still_gives_a_tree() {
    let game = Game::new(Rules::new(3, 4, true).unwrap()).unwrap();
    let token = mastermind::CancelToken::new();
    token.cancel();
    let options = optimal::Options::default().limits(mastermind::Limits::none().cancel_on(token));
    let plan = optimal::search(&game, &options, |_| ()).outcome.solved().unwrap();
    assert_eq!((plan.is_optimal, plan.stopped), (false, Some(mastermind::Stop::Cancelled)));
}
