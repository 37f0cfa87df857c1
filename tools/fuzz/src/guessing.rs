//! mastermind and wordle.

use std::sync::LazyLock;

use wordle::chain::{self, Chain};
use wordle::format::{self, Format};
use wordle::guess::Knowledge;
use wordle::optimal::Journal;
use wordle::weigh::Evidence;
use wordle::{Accents, Assistant, Game, ListOptions, WordList};

static GAME: LazyLock<Game> = LazyLock::new(|| {
    let words = WordList::read(include_str!("../../compatibility/stored/wordle/words.txt"), None, Accents::Distinct);
    words.and_then(|words| Game::new(&words, &words)).expect("a valid list")
});

pub fn mastermind(text: &str) {
    use mastermind::Rules;
    for rules in [Rules::COURSE, Rules::BULLS_AND_COWS].into_iter().chain(Rules::new(3, 26, true)) {
        let _ = rules.score_from(text);
        let _ = rules.adopting(text, &[]).row_from(text);
        if let Ok(pegs) = rules.pegs_from(text) {
            assert_eq!([rules.signs(pegs), rules.names(pegs)].map(|text| rules.pegs_from(&text)), [Ok(pegs), Ok(pegs)]);
        }
    }
}

pub fn words(text: &str) {
    let (first, rest) = text.split_once(['\n', '=']).unwrap_or((text, ""));
    let _ = GAME.row(first, rest).map(|row| Assistant::new(&GAME).add(row));
    for accents in [Accents::Distinct, Accents::Fold] {
        let _ = wordle::score(first, rest, accents).map(|row| row.remarks());
        let Ok(game) = WordList::read(text, None, accents).and_then(|list| Game::new(&list, &list)) else { continue };
        game.answers().iter().for_each(|&code| assert_eq!(game.code(game.word(code)), Ok(code)));
    }
}

/// The first line names a column, and the whole text is tried too, so that the stored lists are seeds.
pub fn tables(text: &str) {
    let (column, rest) = text.split_once('\n').unwrap_or(("1", text));
    for (column, table) in [(column, rest), ("1", text)] {
        let options = ListOptions::default().column(column);
        for options in [options.clone().count_column("2"), options] {
            let _ = WordList::read_with(table, &options).and_then(|list| Game::new(&list, &list));
        }
        let _ = GAME.read_past(table, Some(column));
    }
    let _ = GAME.read_past(text, None).map(|past| GAME.clone().with_past(past.words()));
}

pub fn evidence(text: &str) {
    let words = WordList::read("coats\ncrane\npious\ntried", None, Accents::Distinct).expect("a valid list");
    let counted = Evidence::default().counts(text).unwrap_or_default();
    let evidence = counted.clone().dictionary(text).unwrap_or(counted);
    for weights in [text, "pious"].into_iter().flat_map(|past| evidence.weigh(&words, past)) {
        let again = WordList::read(&weights.to_string(), None, Accents::Distinct).expect("a valid table");
        assert!(again.words().eq(words.words()));
    }
}

pub fn wordle_files(text: &str) {
    let _ = text.parse::<wordle::Share>();
    let chains = chain::read_chains(text, &GAME).into_iter().flatten().map(|(_, chain)| chain);
    chains.chain(Chain::parse(text, &GAME)).for_each(|chain| drop(chain.choose_word(&GAME, &[])));
    let mut journal = Journal::new(&GAME, 6);
    if journal.merge(text).is_ok() {
        assert!(journal.standing().settled <= journal.standing().openers);
    }
    let Ok(tree) = format::read_tree(&GAME, text) else { return };
    if tree.check(&Knowledge::new(&*GAME), 250).is_ok() {
        for to in [Format::Paths, Format::Selby] {
            assert_eq!(format::read_tree(&GAME, &format::write_tree(&GAME, &tree, to)).as_ref(), Ok(&tree));
        }
    }
}
