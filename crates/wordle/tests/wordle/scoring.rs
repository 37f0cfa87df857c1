//! Colours, and the modes' rules.

use proptest::prelude::*;
use wordle::guess::GuessingGame;
use wordle::{Accents, Game, Host, Mode, Pattern, WordList, score};

use crate::{ORIGINAL, game, seeded};

#[test]
fn repeated_letters_are_scored_as_in_the_real_game() {
    let table = "geese those BBBGG, added dread YYBYG, error elder GBBBG, balsa float BYYBB, sease essay YYYYB, lolly dolly BGGGG, \
        mamma prova BBBBG, speed abide BBYBY, speed erase YBYYB, speed steal GBGBB, speed crepe BYGYB, silly hotel BBYBB, \
        adore award GYBGB, prora prova GGGBG";
    for case in table.split(", ") {
        assert_eq!(
            score(&case[..5], &case[6..11], Accents::Distinct).unwrap().pattern().to_string(),
            case[12..],
            "{case}"
        );
    }
    assert_eq!(
        score("balsa", "float", Accents::Distinct).unwrap().remarks(),
        ["The answer has exactly 1 a, so any further a is grey."]
    );
}

#[test]
fn colours_are_read_as_letters_digits_or_emoji() {
    for text in ["gybbg", "21002", "🟩🟨⬛⬜\u{fe0f}🟩", "🟧🟦⬛⬛🟧", "GY..G"] {
        assert_eq!(text.parse::<Pattern>().unwrap().to_string(), "GYBBG");
    }
}

#[test]
fn bad_rows_are_explained() {
    let cases = [
        ("title", "BYYYG", "did you mean YYBYG?"),
        ("crane", "GGGGY", "the yellow e has nowhere else to go"),
        ("crane", "GGGG", "5 letters, but GGGG has 4 colours"),
        ("crane", "GGRGG", "'R' in `GGRGG` is not a colour"),
        ("cranes", "GGGGG", "has 6 letters, and 5 are needed"),
        ("cr4ne", "GGGGG", "'4' is not a letter"),
    ];
    for (guess, colours, expected) in cases {
        let message = ORIGINAL.row(guess, colours).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_row_is_accepted_exactly_when_some_word_gives_it() {
    let game = game("aaaa", "");
    let spell = |number: usize, alphabet: &str| {
        (0..4)
            .map(|at| alphabet.as_bytes()[number / alphabet.len().pow(at) % alphabet.len()] as char)
            .collect::<String>()
    };
    for guess in (0..256).map(|number| spell(number, "abcd")) {
        let possible: Vec<_> =
            (0..625).map(|number| game.score(&guess, &spell(number, "abcde")).unwrap().pattern().to_string()).collect();
        for colours in (0..81).map(|number| spell(number, "BYG")) {
            assert_eq!(game.row(&guess, &colours).is_ok(), possible.contains(&colours), "{guess} {colours}");
        }
    }
}

fn allows(game: &Game, answer: &str, first: &str, second: &str) -> bool {
    let mut host = Host::new(game, answer).unwrap();
    host.guess(first).unwrap();
    host.guess(second).is_ok()
}

#[test]
fn hard_mode_demands_no_more_and_no_less_than_the_real_one() {
    let hard = ORIGINAL.clone().in_mode(Mode::Hard);
    let strict = ORIGINAL.clone().in_mode(Mode::Strict);
    assert!(!allows(&hard, "circa", "cecum", "candy") && allows(&hard, "circa", "cecum", "cecum"));
    assert!(!allows(&hard, "skill", "alley", "slows") && allows(&hard, "skill", "alley", "falls"));
    assert!(allows(&hard, "label", "carse", "pagle") && !allows(&strict, "label", "carse", "pagle"));

    let folded = WordList::read("irmão\nórgão\nfalam", None, Accents::Fold).unwrap();
    assert!(allows(&Game::new(&folded, &folded).unwrap().in_mode(Mode::Hard), "falam", "irmão", "falam"));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_vector_paths_agree_with_the_plain_ones(
        words in (4..=11_usize, proptest::sample::select(vec!["abc", "a-z", "añßя", "一-龥"])).prop_flat_map(|(length, letters)| {
            proptest::collection::vec(proptest::string::string_regex(&format!("[{letters}]{{{length}}}")).unwrap(), 1..150)
        }),
        mode in proptest::sample::select(Mode::ALL),
    ) {
        let game = game(&words.join(" "), "").in_mode(mode);
        let all = game.secrets();
        for guesses in [&all[..], &all[all.len() / 3..]] {
            let mut secrets = all.iter();
            game.rows(&all, guesses, |row| {
                let secret = *secrets.next().unwrap();
                assert!(row.iter().copied().eq(guesses.iter().map(|&guess| game.feedback(guess, secret))));
            });
            let feedback = game.feedback(0, all[all.len() / 2]);
            let one_by_one = guesses.iter().map(|&guess| game.restrict(0, feedback, &[guess])).collect::<Option<Vec<_>>>();
            prop_assert_eq!(game.restrict(0, feedback, guesses), one_by_one.map(|kept| kept.concat()));
        }
    }
}
