use wordle::chain::{self, Chain, Filter, FreshLetters, Link, SmartChoiceFirstWord, Step, Turn};
use wordle::guess::{Code, Knowledge};
use wordle::optimal::{self, Journal, Options};
use wordle::{Accents, Colour, Game, InputError, Limits, Outcome, Row, Shard, WordList, format};

use crate::{Checked, ONE, stored};

fn game() -> Result<Game, InputError> {
    let words = WordList::read(stored!("wordle/words.txt"), None, Accents::Distinct)?;
    assert!(words.words().eq(stored!("wordle/words.txt").lines()));
    Game::new(&words, &words)
}

#[test]
fn stored_files_open_whole() -> Checked {
    let game = game()?;
    for text in [stored!("wordle/selby.tree"), stored!("wordle/paths.txt")] {
        let tree = format::read_tree(&game, text)?;
        tree.check(&Knowledge::new(&game), 6)?;
        assert_eq!(tree.total(), 33);
    }
    let mut journal = Journal::new(&game, 6);
    journal.merge(stored!("wordle/journal-1.jsonl"))?;
    assert_eq!((journal.standing().settled, journal.standing().is_optimal), (16, true));
    assert_eq!(optimal::survey(&mut journal, Shard::default(), &Options::default(), |_: &str| ()), Outcome::Solved(()));
    assert_eq!(optimal::search(&game, &Options::default(), |_| ()).outcome.solved().unwrap().tree.total(), 33);

    let (name, chain) = &chain::read_chains(stored!("wordle/chains-1.toml"), &game)?[0];
    assert_eq!((name.as_str(), game.word(chain.choose_word(&game, &[])?.word)), ("own", "señal"));
    Ok(())
}

struct NoGreens;

impl Filter for NoGreens {
    const NAME: &'static str = "no-greens";

    fn keeps(&self, word: &[char], row: &Row) -> bool {
        row.tiles().zip(word).all(|((tried, colour), &letter)| colour != Colour::Green || tried != letter)
    }
}

struct Last;

impl Link for Last {
    fn name(&self) -> String {
        "last".to_owned()
    }

    fn handle(&self, words: Vec<Code>, _: &Turn<'_>) -> Step {
        words.last().map_or(Step::Pass(Vec::new()), |&word| Step::Choose(word))
    }
}

#[test]
fn a_chain_takes_links_of_ours_and_a_game_is_reviewed() -> Checked {
    let game = game()?;
    let chain = Chain::new().link(SmartChoiceFirstWord(0)).link(FreshLetters(0)).link(NoGreens).link(Last).threshold(0);
    let row = game.score("viñas", "piñas")?;
    assert_eq!(row.pattern().colours().len(), 5);
    assert_eq!(game.word(chain.choose_word(&game, &[row])?.word), "sueño");
    let verdicts = wordle::review(&game, &["viñas", "piñas"], ONE, &Limits::none())?.solved().unwrap();
    assert_eq!((verdicts[0].before, verdicts[1].after), (16, 1));
    Ok(())
}

#[test]
fn weights_json_and_a_share_open() -> Checked {
    let weighed = WordList::read(stored!("wordle/weights.csv"), None, Accents::Distinct)?;
    let game = Game::new(&weighed, &weighed)?;
    assert_eq!((game.weight(game.code("crane")?), game.weight(game.code("pious")?)), (1.0, 0.1777));

    let answers = WordList::read(stored!("wordle/words.json"), None, Accents::Distinct)?;
    let guesses =
        WordList::read_with(stored!("wordle/words.json"), &wordle::ListOptions::default().guesses_for(&answers))?;
    assert!(answers.words().eq(["shape", "share"]) && guesses.words().eq(["crane"]));

    let share: wordle::Share = stored!("wordle/share.txt").parse()?;
    assert!(share.is_hard && share.patterns.iter().map(ToString::to_string).eq(["BBBBB", "BGBBY", "GGGGG"]));
    Ok(())
}
