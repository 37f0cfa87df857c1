//! Today's game: weights, the lookahead, shares and lost games.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use wordle::guess::GuessingGame;
use wordle::weigh::Evidence;
use wordle::{Accents, Assistant, BuiltIn, Game, Host, Limits, Mode, Share, WordList};

use crate::{game, list, reference};

static CURRENT: LazyLock<Game> = LazyLock::new(|| Game::built_in(BuiltIn::Current));

/// The guesses that following the first suggestion takes. `chosen` remembers the choice after each list of rows.
fn guesses_for(game: &Game, answer: &str, chosen: &mut HashMap<String, String>) -> usize {
    let mut board = Assistant::new(game);
    while !board.is_won() {
        let rows: String = board.rows().iter().map(ToString::to_string).collect();
        let guess = chosen.entry(rows).or_insert_with(|| board.suggest_ahead(6, 5).unwrap()[0].word.to_owned());
        board.add(game.score(guess, answer).unwrap()).unwrap();
    }
    board.rows().len()
}

#[test]
fn answers_from_off_the_old_list_are_won_in_both_modes() {
    assert_eq!(CURRENT.code_count(), 14_855);
    for mode in [Mode::Normal, Mode::Hard] {
        let game = CURRENT.clone().in_mode(mode);
        let mut chosen = HashMap::new();
        for answer in ["mommy", "gofer", "guano", "watch", "pious"] {
            assert!(guesses_for(&game, answer, &mut chosen) <= 6, "{answer} in {mode:?}");
        }
    }
}

#[test]
fn common_words_are_likelier_and_past_answers_less_so() {
    let likely = |game: &Game, row| {
        let mut board = Assistant::new(game);
        board.add(game.read_row(row).unwrap()).unwrap();
        assert!((board.likely().iter().map(|word| word.chance).sum::<f64>() - 1.0).abs() < 1e-9);
        board.likely()[0].word.to_owned()
    };
    assert!(CURRENT.weight(CURRENT.code("pious").unwrap()) > 100.0 * CURRENT.weight(CURRENT.code("hiois").unwrap()));
    assert_eq!(likely(&CURRENT, "catch=BGGGG"), "batch");
    assert_eq!(likely(&CURRENT.clone().with_past(["BATCH", "hatch", "xxxxx"]), "catch=BGGGG"), "latch");
}

#[test]
fn a_proved_figure_counts_every_word_that_is_listed() {
    let mut board = Assistant::new(&CURRENT);
    board.add(CURRENT.read_row("catch=BGGGG").unwrap()).unwrap();
    let best = board.suggest_best(6, 1, &Limits::none()).solved().unwrap().remove(0);
    let mut groups: HashMap<String, usize> = HashMap::new();
    for word in board.candidates() {
        *groups.entry(CURRENT.score(best.word, word).unwrap().to_string()).or_default() += 1;
    }
    assert_eq!((best.groups, Some(best.worst)), (groups.len(), groups.into_values().max()));
}

#[test]
fn the_last_two_guesses_are_spent_on_not_losing() {
    let answers = WordList::read("batch,1000\nlatch,30\nmatch,30\npatch,30", None, Accents::Distinct).unwrap();
    let game = Game::new(&answers, &list("clamp")).unwrap();
    let first = |max_guesses| Assistant::new(&game).suggest_ahead(max_guesses, 1).unwrap().remove(0);
    assert_eq!((first(6).word, first(2).word, first(2).loss_chance), ("batch", "clamp", Some(0.0)));
}

#[test]
fn the_host_counts_guesses_and_knows_a_lost_game() {
    let game = game("batch catch", "");
    let mut host = Host::new(&game, "batch").unwrap();
    for left in (0..6).rev() {
        assert!(!host.is_over() && host.guess("xxxxx").is_err());
        host.guess("catch").unwrap();
        assert_eq!(host.guesses_left(), Some(left));
    }
    assert!(host.is_lost() && host.guess("batch").is_err());
}

#[test]
fn a_share_is_read_in_every_theme_and_held_against_its_heading() {
    let slack = ":white_large_square::large_green_square::white_large_square::white_large_square::large_yellow_square:";
    for row in ["⬛🟩⬛⬛🟨", "⬜\u{fe0f}🟧⬜⬜🟦", "⬛ 🟩 ⬛ ⬛ 🟨", slack] {
        let share: Share = format!("Got it!\nWordle 1.234 2/6\n\n{row}\n🟩🟩🟩🟩🟩\nsee you").parse().unwrap();
        assert!(!share.is_hard && share.check(&CURRENT, &["moist", "pouty"], "pouty").is_ok(), "{row}");
        assert!(share.check(&CURRENT, &["crane", "pouty"], "pouty").unwrap_err().to_string().contains("row 1"));
    }
    let lost: Share = format!("Wordle 99 X/6*\n{}", "⬛🟩⬛⬛🟨\n".repeat(6)).parse().unwrap();
    assert!(lost.is_hard && !lost.is_won());
    assert!("Wordle 99 3/6\n🟩🟩🟩🟩🟩".parse::<Share>().unwrap_err().to_string().contains("3 rows, and it has 1"));
}

#[test]
fn a_review_adds_up_whether_the_game_was_won_or_lost() {
    let review = |guesses: &[&str]| {
        wordle::review_against(&CURRENT, guesses, "gofer", NonZeroUsize::MIN, &Limits::none())
            .unwrap()
            .solved()
            .unwrap()
    };
    let turns = review(&["tarse", "mover", "gofer"]);
    let total = turns[0].best_guesses + turns.iter().map(|turn| turn.inaccuracy - turn.luck).sum::<f64>();
    assert!((total - 3.0).abs() < 1e-6 && turns.iter().all(|turn| turn.inaccuracy >= 0.0), "{turns:?}");
    assert_eq!(review(&["tarse", "mover"]), turns[..2]);
}

#[test]
fn weights_follow_the_kinds_of_word_that_were_answers() {
    let words = list("crane pious mommy coats cakes hiois");
    let evidence = Evidence::default().counts("coat 9\ncake 8\ncoats 7\ncakes 7\npious 7\nmommy 7").unwrap();
    let weight = |past: &str, word: &str| {
        let weights = evidence.weigh(&words, &past.replace(' ', "\n").repeat(10)).unwrap();
        weights.words.into_iter().find(|(own, _)| own == word).unwrap().1
    };
    assert!(weight("crane crane pious ", "mommy") > 5.0 * weight("crane crane pious ", "cakes"));
    assert!(weight("crane crane coats ", "cakes") > 5.0 * weight("crane crane coats ", "mommy"));
}

/// `WORDLE_WEIGHTS` may name another table of weights, such as one that was fitted without 2025.
#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn the_answers_of_2025_stay_under_their_floors() {
    /// Ranking the openers takes most of the time, so with the past known, one is kept for this many days.
    const DAYS_PER_OPENER: usize = 30;
    let game = std::env::var_os("WORDLE_WEIGHTS").map_or(CURRENT.clone(), |path| {
        let words = WordList::read(&std::fs::read_to_string(path).unwrap(), None, Accents::Distinct).unwrap();
        Game::new(&words, &words).unwrap()
    });
    let history = reference("answers-2021-2025.csv");
    let days: Vec<(&str, &str)> = history.lines().skip(1).map(|line| line.split_once(',').unwrap()).collect();
    let first = days.iter().position(|(date, _)| date.starts_with("2025")).unwrap();
    for (mode, knows_past, floor) in [(Mode::Normal, false, 3.47), (Mode::Normal, true, 3.33), (Mode::Hard, false, 3.6)]
    {
        let game = game.clone().in_mode(mode);
        let mut chosen = HashMap::new();
        let mut lengths = Vec::new();
        for day in first..days.len() {
            let knowing = knows_past.then(|| game.clone().with_past(days[..day].iter().map(|&(_, word)| word)));
            chosen.retain(|rows: &String, _| !knows_past || (rows.is_empty() && (day - first) % DAYS_PER_OPENER > 0));
            lengths.push(guesses_for(knowing.as_ref().unwrap_or(&game), days[day].1, &mut chosen));
        }
        let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        let worst = *lengths.iter().max().unwrap();
        println!("{mode:?}, knowing the past {knows_past}: a mean of {mean:.3}, and {worst} at worst");
        assert!(lengths.len() == 365 && mean <= floor && worst <= 6);
    }
}
