//! The players by name, the games with a person and the errors, as a front end uses them.

use mastermind::compare::{self, LeftOut, Options, Stage};
use mastermind::guess::Greedy;
use mastermind::play::{Codebreaker, Codemaker};
use mastermind::{ErrorKind, Game, Limits, NoOptimalPlayer, Player, PlayerKind, Rules, Setup};

#[test]
fn every_player_is_found_by_its_name() {
    for &kind in PlayerKind::ALL {
        assert_eq!(kind.name().to_uppercase().parse(), Ok(kind));
    }
    assert_eq!("irving".parse(), Ok(PlayerKind::ExpectedSize));
}

#[test]
fn a_lost_game_takes_no_more_guesses() {
    let game = Game::new(Rules::COURSE).unwrap();
    let mut play = Codebreaker::new(&game, game.rules().secret_from("3618").unwrap(), &Setup::default().tries(1));
    assert!(play.enter("1123", &Limits::none()).contains("uses a try"));
    assert_eq!(play.prompt(), None);
    play.enter("3618", &Limits::none());
    assert!(!play.is_won() && play.rows().is_empty());
}

#[test]
fn a_refused_score_keeps_the_guess_and_undo_takes_one_back() {
    let game = Game::new(Rules::COURSE).unwrap();
    let mut play = Codemaker::new(&game, Player::OneStep(Greedy::FirstCandidate), 10);
    let first = play.prompt(&Limits::none());
    assert_eq!(play.enter("0 0"), None);
    let second = play.prompt(&Limits::none());
    assert!(play.enter("0 0").unwrap().starts_with("Not taken: no code fits after row 2"));
    assert_eq!(play.prompt(&Limits::none()), second);
    play.enter("undo");
    assert_eq!(play.prompt(&Limits::none()), first);
}

#[test]
fn a_comparison_goes_on_without_an_optimal_player() {
    let game = Game::new(Rules::new(2, 4, true).unwrap()).unwrap();
    let options = Options::default().setup(Setup::default().tries(1));
    let mut stages = Vec::new();
    let comparison =
        compare::run(&game, &[PlayerKind::Optimal, PlayerKind::Knuth], &options, |stage| stages.push(stage));
    assert_eq!(stages, [Stage::Searching, Stage::Playing(PlayerKind::Knuth)]);
    assert_eq!(comparison.left_out, [LeftOut::NoTree(NoOptimalPlayer::TooFewTries(1))]);
    assert_eq!(comparison.players[0].wins, 1);
}

#[test]
fn errors_have_their_kinds() {
    assert_eq!(Rules::COURSE.score_from("two").unwrap_err().kind(), ErrorKind::Malformed);
    assert_eq!(Rules::COURSE.secret_from("1123").unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(Rules::COURSE.pegs_from("pink 2 3 4").unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(Setup::default().without("whatif").unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(Game::new(Rules::new(9, 8, true).unwrap()).unwrap_err().kind(), ErrorKind::TooLarge);
}
