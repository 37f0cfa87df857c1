//! The assistant, the hosts and the review.

use std::num::NonZeroUsize;

use wordle::guess::Greedy;
use wordle::{Assistant, Conflict, Host, Limits, review, suggest_for_boards};

use crate::ORIGINAL;

fn after(rows: &str) -> Result<Assistant<'static>, Conflict> {
    let mut assistant = Assistant::new(&ORIGINAL);
    rows.split(' ').try_for_each(|row| assistant.add(ORIGINAL.row(&row[..5], &row[6..]).unwrap()))?;
    Ok(assistant)
}

#[test]
fn a_grey_copy_of_a_green_letter_loses_no_answer() {
    let mut assistant = after("slate=BYBBB broil=BBYBY lolly=BGGGG").unwrap();
    assert_eq!(assistant.candidates(), ["dolly", "folly", "golly", "holly", "jolly"]);
    assert_eq!(assistant.undo().unwrap().to_string(), "lolly=BGGGG");
    assert_eq!(assistant.candidates(), after("slate=BYBBB broil=BBYBY").unwrap().candidates());
}

#[test]
fn unlisted_guesses_are_taken_and_unlisted_answers_are_found() {
    let assistant = after("xxxxi=BBBBG emoxx=GGGBB").unwrap();
    assert_eq!((assistant.candidates().len(), assistant.less_likely()), (0, vec!["emoji"]));
    assert_eq!(assistant.suggest(Greedy::MostParts, 5).iter().map(|guess| guess.word).collect::<Vec<_>>(), ["emoji"]);
}

#[test]
fn the_row_at_fault_is_named() {
    assert_eq!(
        after("crane=BBBBB moist=BBBBB chump=GBBBB").unwrap_err().to_string(),
        "row 3 contradicts row 1: c in place 1 is green in only one of them"
    );
    assert!(
        after("crane=BBBBB pouch=BBBYB")
            .unwrap_err()
            .to_string()
            .ends_with("pouch=BBBYB shows 1 c, but crane=BBBBB allows 0")
    );
    assert!(matches!(after("crane=BBBBB qqqqx=GBBBG").unwrap_err(), Conflict::Unlisted { row: 2, .. }));
}

#[test]
fn the_best_guess_comes_first_with_its_average() {
    let suggestions = after("crane=BBBBB moist=BGBBY").unwrap().suggest_best(6, 3, &Limits::none()).solved().unwrap();
    assert_eq!(suggestions[0].expected_guesses, Some(2.0));
    assert!(suggestions.is_sorted_by_key(|guess| guess.expected_guesses));
}

#[test]
fn a_cancelled_suggestion_says_so() {
    let token = wordle::CancelToken::new();
    token.cancel();
    let outcome = after("xviii=BBBBB").unwrap().suggest_best(6, 3, &Limits::none().cancel_on(token));
    assert!(matches!(outcome, wordle::Outcome::Stopped(wordle::Stop::Cancelled)));
}

#[test]
fn absurdle_keeps_the_largest_group_and_concedes_last() {
    let mut host = Host::absurdle(&ORIGINAL);
    assert_eq!((host.guess("terns").unwrap().pattern().to_string().as_str(), host.answers_open()), ("BBBBB", 256));
    while !host.is_won() {
        let open = host.answers_open();
        assert_eq!(host.guess(host.answer()).unwrap().pattern().is_win(), open == 1);
    }
}

#[test]
fn the_assistant_wins_quordle() {
    for seed in 0..3 {
        let mut hosts = Host::drawn(&ORIGINAL, 4, seed);
        let mut boards = vec![Assistant::new(&ORIGINAL); 4];
        for turn in 0..9 {
            let suggested =
                if turn == 0 { Some("salet") } else { suggest_for_boards(&boards, 1).first().map(|guess| guess.word) };
            for (host, board) in hosts.iter_mut().zip(&mut boards).filter(|(host, _)| !host.is_won()) {
                board.add(host.guess(suggested.unwrap()).unwrap().clone()).unwrap();
            }
        }
        assert!(hosts.iter().all(Host::is_won), "seed {seed}");
    }
}

#[test]
fn a_review_has_selbys_figures_and_adds_up() {
    let threads = NonZeroUsize::new(2).unwrap();
    let turns = review(&ORIGINAL, &["crane", "moist", "pouty"], threads, &Limits::none()).unwrap().solved().unwrap();
    let figures: Vec<_> =
        turns.iter().map(|turn| format!("{:.4} {:.4} {}", turn.inaccuracy, turn.luck, turn.is_exact)).collect();
    assert_eq!(figures, ["0.0043 -0.3692 false", "0.0837 -0.1217 true", "0.2222 1.2222 true"]);

    let small = crate::game("batch catch hatch crane slate", "clamp");
    let turns =
        review(&small, &["xxxxx", "catch", "catch", "watch"], threads, &Limits::none()).unwrap().solved().unwrap();
    assert!(
        (turns[0].best_guesses + turns.iter().map(|turn| turn.inaccuracy - turn.luck).sum::<f64>() - 4.0).abs() < 1e-9
    );
    assert!(review(&small, &["catch", "crane", "catch"], threads, &Limits::none()).is_err());
}
