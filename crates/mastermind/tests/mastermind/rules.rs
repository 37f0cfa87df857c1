//! Scores, notation and slips.

use mastermind::guess::{GuessingGame, Knowledge};
use mastermind::{Game, Notes, Row, Rules, Score};
use proptest::prelude::*;

use crate::{any_game, seeded};

fn row(rules: Rules, guess: &str, score: &str) -> Row {
    Row { guess: rules.pegs_from(guess).unwrap(), score: rules.score_from(score).unwrap() }
}

#[test]
fn a_peg_of_the_secret_counts_once() {
    for (secret, guess, score) in [("1234", "1122", "1 1"), ("1234", "2222", "1,0"), ("1211", "3441", "1A0B")] {
        let row = row(Rules::CLASSIC, guess, score);
        assert_eq!(row.guess.score(Rules::CLASSIC.pegs_from(secret).unwrap()), row.score);
    }
}

#[test]
fn a_repeated_colour_gets_no_score_in_the_assignments_game() {
    let pegs = |text| Rules::COURSE.pegs_from(text).unwrap();
    assert_eq!(Rules::COURSE.judge(pegs("5566"), pegs("1234")), None);
    assert_eq!(Rules::COURSE.judge(pegs("Orange, WHITE bla p"), pegs("1234")), Some(Score { right: 0, misplaced: 0 }));
}

#[test]
fn initials_and_black_and_white_pegs_are_read() {
    let rules = Rules::CLASSIC;
    let row = rules.row_from("red red green green 2 1").unwrap();
    for text in ["RRGG 2b 1w", "rrgg 1W2B", "r r g g 2b, 1w", "RRGG 2A1B"] {
        assert_eq!(rules.row_from(text), Ok(row), "{text}");
    }
    assert!(Rules::COURSE.pegs_from("RGBY").unwrap_err().to_string().contains("could be blue or black"));
    assert!(rules.pegs_from("rr g g").is_err() && rules.score_from("1w").is_err());
}

#[test]
fn the_first_guess_makes_the_known_groups() {
    let game = Game::new(Rules::COURSE).unwrap();
    let mut groups: Vec<_> = Knowledge::new(&game)
        .split(0)
        .into_iter()
        .map(|(feedback, group)| (game.row_of((0, feedback)).score, group.len()))
        .collect();
    groups.sort_by_key(|(score, _)| (score.right, score.misplaced));
    assert_eq!(
        groups.iter().map(|&(_, size)| size).collect::<Vec<_>>(),
        [24, 288, 504, 176, 9, 96, 288, 144, 8, 72, 48, 6, 16, 1]
    );
}

#[test]
fn what_cannot_be_is_refused() {
    let course = Rules::COURSE;
    let messages = [
        (Rules::new(5, 4, false).unwrap_err(), "at least 5 colours"),
        (Game::new(Rules::new(12, 26, true).unwrap()).unwrap_err(), "can be listed"),
        (course.score_from("3 2").unwrap_err(), "more than the 4 pegs"),
        (course.score_from("3 1").unwrap_err(), "no other place"),
        (course.score_from("-1 2").unwrap_err(), "two numbers"),
        (course.pegs_from("red blue gren white").unwrap_err(), "did you mean `green`?"),
        (course.pegs_from("red bl green white").unwrap_err(), "could be blue or black"),
        (course.pegs_from("1239").unwrap_err(), "is not a colour"),
        (course.pegs_from("123").unwrap_err(), "has 4 pegs, and this has 3"),
    ];
    for (error, expected) in messages {
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_slip_is_traced_to_its_rows_and_can_be_undone() {
    let rules = Rules::new(2, 2, true).unwrap();
    let game = Game::new(rules).unwrap();
    let mut notes = Notes::new(&game);
    notes.add(row(rules, "12", "00")).unwrap_err();
    notes.add(row(rules, "22", "00")).unwrap();
    let conflict = notes.add(row(rules, "11", "00")).unwrap_err();
    assert_eq!((conflict.row, conflict.suspects), (2, vec![1]));
    assert!(notes.undo().is_some() && notes.add(row(rules, "11", "00")).is_ok());

    let game = Game::new(Rules::BULLS_AND_COWS).unwrap();
    let mut notes = Notes::new(&game);
    notes.add(row(game.rules(), "4089", "0 0")).unwrap();
    assert_eq!(notes.knowledge().candidates().len(), 360);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_vector_scores_are_the_plain_ones_and_codes_read_back(game in any_game(), seed in any::<u64>(), junk in "\\PC{0,12}") {
        let rules = game.rules();
        let all = game.secrets();
        let secret = game.drawn(seed);
        game.rows(&[game.code(secret).unwrap()], &all, |feedbacks| {
            assert_eq!(feedbacks.len() as u64, rules.code_count());
            for (&guess, &feedback) in all.iter().zip(feedbacks) {
                assert_eq!(game.row_of((guess, feedback)).score, secret.score(game.pegs(guess)));
            }
        });
        prop_assert_eq!((rules.pegs_from(&rules.signs(secret)), rules.pegs_from(&rules.names(secret))), (Ok(secret), Ok(secret)));
        prop_assert!(rules.pegs_from(&junk).ok().is_none_or(|pegs| pegs.colours().len() == rules.pegs()));
        prop_assert!(rules.score_from(&junk).ok().is_none_or(|score| score.hits() <= rules.pegs()));
    }
}
