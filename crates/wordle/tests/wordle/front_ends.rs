//! The games, the dialogue and the errors, as a front end uses them.

use wordle::chain::{Chain, read_chains};
use wordle::compare::{self, Options};
use wordle::guess::Greedy;
use wordle::{CancelToken, Caveat, Dialogue, ErrorKind, Limits, Mode, Reply, Rule, Screen, Session};

use crate::game;

const WORDS: &str = "batch catch crane moist pouty";

#[test]
fn a_guess_that_one_board_refuses_is_played_on_none() {
    let game = game(WORDS, "").in_mode(Mode::Hard);
    let mut session = Session::with_answers(&game, &["crane", "pouty"]).unwrap().max_guesses(2);
    session.guess("moist").unwrap();
    assert_eq!(session.guess("crane").unwrap_err().kind(), ErrorKind::Invalid);
    assert!(session.boards().iter().all(|board| board.rows().len() == 1));
    session.guess("pouty").unwrap();
    assert!(session.is_over() && session.guess("crane").is_err());
    assert_eq!(session.ending(), "It was crane.");
}

#[test]
fn colours_alone_stand_only_for_a_suggestion_that_is_current() {
    let game = game(WORDS, "");
    let mut dialogue = Dialogue::new(&game, 1);
    let ranking = dialogue.rank(Rule::Greedy(Greedy::FirstCandidate), 1, &Limits::none());
    assert_eq!(dialogue.enter("BGGGG"), Reply::BoardsChanged);
    assert_eq!(dialogue.boards()[0].rows()[0].guess(), ranking.suggestions[0].word);
    assert!(matches!(dialogue.enter("GGGGG"), Reply::Message(text) if text.starts_with("Not taken")));
}

#[test]
fn boards_stand_side_by_side_only_if_they_fit() {
    let rows = [game(WORDS, "").score("crane", "crane").unwrap()];
    let draw = |columns| Screen::default().columns(columns).boards(&[&rows, &rows]);
    assert_eq!(draw(35), "  [C][R][A][N][E]   [C][R][A][N][E]\n");
    assert_eq!(draw(34), "  [C][R][A][N][E]\n\n  [C][R][A][N][E]\n");
}

#[test]
fn a_cancelled_comparison_names_what_it_left_out() {
    let game = game(WORDS, "");
    let token = CancelToken::new();
    token.cancel();
    let options = Options::default().limits(Limits::none().cancel_on(token));
    let mut done = 0;
    let comparison =
        compare::run(&game, &[("any".to_owned(), Chain::new())], &options, |progress| done = progress.done);
    assert!(comparison.strategies.is_empty() && comparison.unfinished == ["any"] && done == 1);
}

#[test]
fn errors_have_their_kinds() {
    let game = game(WORDS, "");
    assert_eq!(game.read_row("crane").unwrap_err().kind(), ErrorKind::Malformed);
    assert_eq!(game.read_row("crane=GGGGY").unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(game.code("slate").unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(Chain::parse("rigth", &game).unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(read_chains("version = 2\nchain = []", &game).unwrap_err().kind(), ErrorKind::UnsupportedVersion);
}

#[test]
fn advice_is_not_complete_after_a_stopped_search() {
    let game = game(WORDS, "");
    let boards = [wordle::Assistant::new(&game)];
    for (caveat, complete) in [(Caveat::SearchStopped, false), (Caveat::NoSureWin, true)] {
        let mut ranking = wordle::rank(&boards, Rule::Optimal, 1, &Limits::none());
        ranking.caveat = Some(caveat);
        assert_eq!(wordle::report::Advice::new(&boards[0], ranking, Screen::default()).complete, Some(complete));
    }
}

#[test]
fn a_vast_file_of_chains_is_refused() {
    let error = read_chains(&"[[chain]]\n".repeat(100_001), &game(WORDS, "")).err();
    assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::TooLarge));
}
