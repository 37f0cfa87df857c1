//! The one-step rules and the chains, against totals worked out elsewhere.

use std::num::NonZeroUsize;

use wordle::chain::{Chain, ConsiderRightHints, ConsiderWrongPlaceHints, DiscardTriedWords, Filter, read_chains};
use wordle::guess::Greedy;
use wordle::guess::{Knowledge, Strategy, Tally, Transcript, play, play_all};
use wordle::{Colour, Game, Limits, Mode, Row};

use crate::{ORIGINAL, game};

fn games(game: &Game, strategy: &dyn Strategy<Game>) -> Vec<Transcript> {
    play_all(&Knowledge::new(game), strategy, 20, NonZeroUsize::new(2).unwrap(), &Limits::none()).solved().unwrap()
}

fn chain(recipe: &str) -> Chain {
    Chain::parse(recipe, &ORIGINAL).unwrap()
}

#[test]
fn the_one_step_rules_have_their_totals() {
    let rules = [
        (Greedy::FirstCandidate, "aback", 10_069, 9),
        (Greedy::WorstCase, "arise", 8272, 6),
        (Greedy::ExpectedSize, "roate", 8059, 5),
        (Greedy::Entropy, "soare", 8020, 6),
        (Greedy::MostParts, "trace", 7949, 6),
    ];
    for (rule, opener, total, worst) in rules {
        let games = games(&ORIGINAL, &rule);
        let tally: Tally = games.iter().collect();
        assert_eq!(
            (ORIGINAL.word(games[0].turns[0].0), tally.total(), tally.worst(), tally.lost),
            (opener, total, worst, 0)
        );
    }
    assert_eq!(games(&ORIGINAL, &chain("first:salet,parts")).iter().collect::<Tally>().total(), 7937);
}

#[test]
fn the_chains_have_their_totals() {
    let chains = [
        ("", "", 12_562, 1764, 14),
        ("", ",below:11", 12_841, 1713, 14),
        ("", ",below:0", 10_164, 2255, 9),
        ("fresh:2,", "", 12_421, 1789, 16),
        ("fresh:3,", "", 12_267, 1922, 15),
    ];
    for (before, after, total, in_six, worst) in chains {
        let tally: Tally =
            games(&ORIGINAL, &chain(&format!("{before}tried,right,wrong-place,not-found{after}"))).iter().collect();
        assert_eq!(
            (tally.total(), tally.histogram[..6].iter().sum::<usize>(), tally.worst()),
            (total, in_six, worst),
            "{before}{after}"
        );
    }
    assert_eq!(games(&ORIGINAL, &chain("right,wrong-place,not-found,tried")).iter().collect::<Tally>().lost, 1256);
}

/// The tempting misreading of grey.
struct Absent;

impl Filter for Absent {
    const NAME: &'static str = "absent";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        row.tiles().all(|(letter, colour)| colour != Colour::Grey || !word.contains(&letter))
    }
}

#[test]
fn a_link_that_leaves_nothing_fails_the_strategy() {
    let careless =
        Chain::new().link(DiscardTriedWords).link(ConsiderRightHints).link(ConsiderWrongPlaceHints).link(Absent);
    let games = games(&ORIGINAL, &careless);
    assert_eq!(games.iter().collect::<Tally>().lost, 1334);
    let rows: Vec<_> =
        games.iter().find(|game| !game.is_won()).unwrap().turns.iter().map(|&turn| ORIGINAL.row_of(turn)).collect();
    assert_eq!(careless.choose_word(&ORIGINAL, &rows).unwrap_err().link, "absent");
}

#[test]
fn playing_all_at_once_is_playing_each_and_keeps_to_the_mode() {
    let game = game("batch catch hatch latch match patch watch crane slate", "clamp whelp").in_mode(Mode::Hard);
    for recipe in ["seed:3,fresh:2,tried,right", "entropy"] {
        let chain = Chain::parse(recipe, &game).unwrap();
        let start = Knowledge::new(&game);
        let games = games(&game, &chain);
        assert_eq!(games, game.answers().iter().map(|&answer| play(&start, &chain, answer, 20)).collect::<Vec<_>>());
        let paths = games.iter().map(|game| game.turns.iter().map(|&(guess, _)| guess).collect()).collect();
        assert_eq!(wordle::guess::Tree::new(paths).unwrap().check(&start, 20), Ok(()));
    }
}

#[test]
fn chains_come_from_toml() {
    let chains = read_chains(include_str!("../../../../fixtures/wordle/chains.toml"), &ORIGINAL).unwrap();
    assert_eq!(
        (chains[1].0.as_str(), ORIGINAL.word(chains[1].1.choose_word(&ORIGINAL, &[]).unwrap().word)),
        ("salet, then entropy", "salet")
    );
    let message = read_chains("[[chain]]\nlinks = ['rigth']", &ORIGINAL).unwrap_err().to_string();
    assert!(message.starts_with("line 2: `rigth` is not a link; did you mean `right`?"));
}

#[test]
fn a_link_that_takes_nothing_out_does_not_choose() {
    let game = game("batch catch hatch latch crane moist pouty", "");
    let chain = Chain::parse("fresh:2,tried,right", &game).unwrap();
    let games = games(&game, &chain);
    assert!(games.len() == 7 && games.iter().all(|game| game.is_won()));
}

#[test]
fn a_tree_survives_a_spreadsheet() {
    let game = game("batch catch crane", "");
    let read = |text| wordle::format::read_tree(&game, text).unwrap();
    for saved in
        ["batch;\n;\nbatch;catch\nbatch;crane", "\"batch\"\t\"\"\n\"batch\"\t\"catch\"\n\"batch\"\t\"crane\"\n"]
    {
        assert_eq!(read(saved), read("batch\nbatch,catch\nbatch,crane"));
    }
}

#[test]
fn a_chains_player_chooses_as_the_chain_does() {
    let recipes = [
        "tried,right,wrong-place,not-found",
        "fresh:2,tried,right,not-found,seed:3",
        "first:salet,tried,fits,below:0",
        "candidate",
    ];
    for game in [Mode::Normal, Mode::Hard].map(|mode| Game::built_in(wordle::BuiltIn::Original).in_mode(mode)) {
        for chain in recipes.map(chain) {
            assert!(games(&game, &chain.player(&game)) == games(&game, &chain), "{chain:?}");
        }
    }
}
