//! The generator, the levels, and playing them.

use portal::generate::Recipe;
use portal::{Aim, Algorithm, Board, Direction, Game, Limits, Outcome, Rules, Standing, Stop};

use crate::support::*;

#[test]
fn a_generated_board_is_what_was_asked_for() {
    let recipe = Recipe::new(16).needs_hammer().allows_bonus().has_rival().seed(5);
    let made = recipe.generate(|_| {}).unwrap();
    assert!(made.fits && made.board.has_rival());
    assert_eq!(fewest(&made.board, Rules::default(), Aim::Portal, Algorithm::AStar), Some(16));
    assert!(fewest(&made.board, Rules::default(), Aim::Bonus, Algorithm::AStar).is_some());
    assert!(made.solution.boards().last().unwrap().is_armed());
    assert_eq!(recipe.generate(|_| {}).unwrap().board, made.board);
    assert_ne!(recipe.seed(6).generate(|_| {}).unwrap().board, made.board);
}

#[test]
fn the_generator_reaches_long_plans_under_any_rules() {
    for (switches, moves) in [("", 45), ("ice=smash portal=stop", 20), ("objects=all", 12)] {
        let made = Recipe::new(moves).rules(rules(switches)).generate(|_| {}).unwrap();
        assert_eq!(fewest(&made.board, rules(switches), Aim::Portal, Algorithm::AStar), Some(moves as usize));
    }
}

#[test]
fn a_stopped_generator_gives_its_nearest_board_and_says_so() {
    let made = Recipe::new(500).limits(Limits::none().max_expansions(200)).generate(|_| {}).unwrap();
    assert_eq!((made.fits, made.stopped), (false, Some(Stop::Expansions)));
    assert!(!made.solution.plan().is_empty());
}

#[test]
fn levels_grow_longer_and_all_allow_the_bonus() {
    let length = |aim| move |level: &Board| fewest(level, Rules::default(), aim, Algorithm::Bfs).unwrap();
    let lengths: Vec<_> = portal::levels().iter().map(length(Aim::Portal)).collect();
    assert!(lengths.len() >= 20 && lengths.is_sorted_by(|a, b| a < b) && lengths[lengths.len() - 1] > 44);
    assert!(portal::levels().iter().map(length(Aim::Bonus)).zip(lengths).all(|(bonus, plain)| bonus >= plain));
}

#[test]
fn a_game_knows_when_it_is_lost_and_can_be_taken_back() {
    let mut game = Game::new(&board("M..P.... ....#... .#######"), rules("portal=stop"));
    assert_eq!(game.prospect(Aim::Portal, &Limits::none()).unwrap(), Outcome::Unsolvable);

    game = Game::new(&board("M..P.... R......."), Rules::default());
    assert!(!game.tilt(Direction::West) && game.tilt(Direction::North));
    assert_eq!(game.standing(), Standing::Caught);
    assert_eq!(game.prospect(Aim::Portal, &Limits::none()).unwrap(), Outcome::Unsolvable);
    assert!(!game.tilt(Direction::East) && game.undo() && !game.undo());
    assert_eq!(game.prospect(Aim::Portal, &Limits::none()).unwrap(), Outcome::Solved("E".parse().unwrap()));
}
