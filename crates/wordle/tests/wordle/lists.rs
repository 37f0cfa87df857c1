//! Word lists, and the other files.

use proptest::prelude::*;
use wordle::guess::GuessingGame;
use wordle::optimal::Journal;
use wordle::{Accents, BuiltIn, Game, ListOptions, WordList, chain, format};

use crate::{ORIGINAL, game, list, seeded};

fn read(text: &str, length: Option<usize>, accents: Accents) -> Result<String, String> {
    WordList::read(text, length, accents)
        .map(|list| list.words().collect::<Vec<_>>().join(" "))
        .map_err(|error| error.to_string())
}

#[test]
fn the_built_in_lists_have_their_sizes() {
    let nyt = Game::built_in(BuiltIn::Nyt);
    assert_eq!(
        [&*ORIGINAL, &nyt].map(|game| (game.answers().len(), game.code_count())),
        [(2315, 12_972), (2309, 12_947)]
    );
}

#[test]
fn lists_are_read_as_people_save_them() {
    let text = "NIN\u{303}OS \n\n  ninos\nNiños\ncan't\n";
    assert_eq!(read(text, None, Accents::Distinct).unwrap(), "ninos niños");
    assert_eq!(read(text, None, Accents::Fold).unwrap(), "ninos");
    assert!(WordList::read(text, None, Accents::Fold).unwrap().notices()[0].contains("`can't` on line 5"));
}

#[test]
fn a_dictionary_is_sifted_but_a_mixed_list_is_refused() {
    let dictionary = "a\nto\ncat\nword\nParis\napple\napple's\nbanana\n".repeat(20);
    assert_eq!(read(&dictionary, None, Accents::Distinct).unwrap(), "apple");
    assert_eq!(read(&dictionary, Some(6), Accents::Distinct).unwrap(), "banana");
    assert!(read("apple\nbanana", None, Accents::Distinct).unwrap_err().starts_with("line 2: the list mixes lengths"));
    assert!(read(" \n12345", None, Accents::Distinct).unwrap_err().contains("no words"));
    assert!(read("cat\ndog", None, Accents::Distinct).unwrap_err().contains("4 to 11"));
    assert!(Game::new(&list("apple"), &list("banana")).is_err());
}

#[test]
fn published_forms_give_the_same_words_and_counts() {
    for text in [
        "3\nshare/MS\nshape\tpo:noun\ncat/S\n",
        r#"["share", "shape", null]"#,
        r#"{"solutions": ["share", "shape"], "herrings": ["crane"]}"#,
        "share, shape",
        "words\nshare\nshape",
        "words,notes\nshare,tough\nshape,tough",
        "puzzle,word\n17,share\n5,shape",
        "3\nshare/MS\nshape\nParis/M",
        "answer,notes\nshare,tough\nshape,\nshare,",
        r#"const words = ["share", "shape"];"#,
        "Word\n\"share\"\n\"shape\"",
        "date,word\n2024-01-01,share\n2024-01-02,shape",
    ] {
        assert_eq!(read(text, None, Accents::Distinct).as_deref(), Ok("shape share"), "{text}");
    }
    for text in [
        "share 4000\nshape 1000\nthe 90000",
        "   4000 share\n   1000 shape",
        "My list\nrank;Word;freq\n1;share;4.000\n2;shape;1.000",
        "word,count\nshare,\"3,000\"\nSHARE,1000\nshape,1000",
        "share\t0.004\nshape\t0.001",
        r#"{"share": 4.004, "shape": 1.001}"#,
        r#"[{"word": "share", "count": 4}, {"word": "shape", "count": 1}]"#,
        r#"[["share", 4], ["shape", 1]]"#,
    ] {
        let words = WordList::read(text, None, Accents::Distinct).unwrap();
        let game = Game::new(&words, &words).unwrap();
        assert_eq!((game.code_count(), game.weight(0), game.weight(1)), (2, 0.25, 1.0), "{text}");
    }
}

#[test]
fn a_row_of_totals_is_no_word_but_the_word_total_is() {
    let words = |total| read(&format!("word,count\nshare,40\nshape,10\nTotal,{total}"), None, Accents::Distinct);
    assert!(!words(50).unwrap().contains("total"));
    assert!(words(30).unwrap().contains("total"));
}

#[test]
fn a_doubt_is_named_with_the_flag_that_settles_it() {
    for (text, flag, options) in [
        ("en,de\nshare,Anteil\nshape,Form", "--column", ListOptions::default().column("en")),
        (r#"{"a": ["share", "shape"], "b": ["crane"]}"#, "--column", ListOptions::default().column("a")),
        ("share,crane\nshape,moist", "--column", ListOptions::default().column("1")),
        ("word,score\nshare,17\nshape,5", "--count-column", ListOptions::default().count_column("score")),
        ("share 17\nshape 250", "--count-column", ListOptions::default().count_column("none")),
        ("share 3\nshape 2\nshare 1", "--count-column", ListOptions::default().count_column("2")),
        ("share 17 5\nshape 2 8", "--count-column", ListOptions::default().count_column("3")),
    ] {
        assert!(read(text, None, Accents::Distinct).unwrap_err().contains(flag), "{text}");
        assert!(WordList::read_with(text, &options).unwrap().words().eq(["shape", "share"]), "{text}");
    }
}

#[test]
fn data_is_not_taken_for_a_header_or_for_counts() {
    let first_column = ListOptions::default().column("1");
    assert_eq!(WordList::read_with("about,adverb\nwords,noun\nlemon,noun", &first_column).unwrap().words().len(), 3);
    let numbered = WordList::read("1. share\n2. shape\n3. shade", None, Accents::Distinct).unwrap();
    assert!(!Game::new(&numbered, &numbered).unwrap().is_weighted());
    assert!(read("word,weight\nshare,1.250\nshade,2", None, Accents::Distinct).unwrap_err().contains("a fraction"));
}

#[test]
fn a_plain_list_tells_of_its_heading_and_of_an_unused_column() {
    assert_eq!(read("words\nworld", None, Accents::Distinct).unwrap(), "words world");
    assert!(WordList::read("words\nshare", None, Accents::Distinct).unwrap().notices()[0].contains("heading `words`"));
    let options = ListOptions::default().column("mots");
    let titled = WordList::read_with("Mots\nshare", &options).unwrap();
    assert!(titled.words().eq(["share"]) && titled.notices().is_empty());
    for text in ["share\nshape", r#"["share"]"#, "1\nshare/S"] {
        assert_eq!(
            WordList::read_with(text, &options).unwrap().notices(),
            ["it has no columns, so --column is not used"]
        );
    }
}

#[test]
fn a_letter_is_what_its_script_counts_as_one() {
    let colours = |guess, answer| wordle::score(guess, answer, Accents::Distinct).unwrap().pattern().to_string();
    assert_eq!(colours("SINIR", "sınıf"), "GGGGB");
    assert_eq!(colours("SİNİR", "sınır"), "GBGBG");
    assert_eq!(colours("מלכות", "ילדים"), "YGBBB");
    assert_eq!(colours("सरकारी", "बरसाती"), "BGBB");
    assert_eq!(colours("வணக்கம்", "மயக்கம்"), "BBGGG");
    assert_eq!(read("ΛΟΓΟΣ\nλογοσ", None, Accents::Distinct).unwrap(), "λογος");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaged_files_are_read_or_refused_with_a_line_that_exists(
        sample in 0..4_usize,
        edits in proptest::collection::vec((any::<usize>(), 0..6_usize, "[ -~\t\r\né€]{0,3}|9{1,22}"), 1..4),
    ) {
        let game = game("abcd abce", "");
        let journal = Journal::new(&game, 6).header() + "\n{\"opener\":\"abcd\",\"total\":3}\n";
        let samples = ["abcd\nabcd,abce\n", "abcd GGGB1 abce GGGG2\n     GGGG1\n", "[[chain]]\nlinks = ['fresh:2', 'first:abcd']\n", &journal];
        let mut characters: Vec<char> = samples[sample].chars().collect();
        for (at, removed, added) in edits {
            let at = at % (characters.len() + 1);
            characters.splice(at..characters.len().min(at + removed), added.chars());
        }
        let text: String = characters.into_iter().collect();
        let errors = [
            WordList::read(&text, None, Accents::Fold).err(),
            format::read_tree(&game, &text).err(),
            chain::read_chains(&text, &game).err(),
            Journal::new(&game, 6).merge(&text).err(),
        ];
        for line in errors.into_iter().flatten().filter_map(|error| error.line()) {
            prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
        }
    }
}
