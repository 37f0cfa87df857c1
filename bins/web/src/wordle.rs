//! The bindings of the Wordle page.

// Every error is a message for the user, which the page catches as an exception.
#![allow(clippy::missing_errors_doc)]

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web::{Reply, reply};
use wordle::{Assistant, BuiltIn, Game, Limits, Mode, Rule, Share};

const SUGGESTIONS: usize = 5;
/// More would not be read.
const LIKELY_WORDS: usize = 300;
const RANKING_TIME: Duration = Duration::from_secs(10);

fn main() {}

fn game(is_hard: bool) -> &'static Game {
    static NORMAL: LazyLock<Game> = LazyLock::new(|| Game::built_in(BuiltIn::Current));
    static HARD: LazyLock<Game> = LazyLock::new(|| Game::built_in(BuiltIn::Current).in_mode(Mode::Hard));
    if is_hard { &HARD } else { &NORMAL }
}

/// A guess, with a letter for the colour of each tile: `G` green, `Y` yellow or `B` grey.
#[derive(Serialize, Deserialize, Tsify)]
struct Row {
    word: String,
    colours: String,
}

/// The rows so far.
#[derive(Deserialize, Tsify)]
pub struct Puzzle {
    rows: Vec<Row>,
    is_hard: bool,
}

#[derive(Serialize, Tsify)]
struct Suggestion {
    word: String,
    win_chance: f64,
    expected_guesses: Option<f64>,
    expected_left: f64,
}

#[derive(Serialize, Tsify)]
struct Likely {
    word: String,
    chance: f64,
}

/// What fits, and what to try next.
#[derive(Serialize, Tsify)]
pub struct Advice {
    is_won: bool,
    candidates: usize,
    likely: Vec<Likely>,
    suggestions: Vec<Suggestion>,
    caveat: Option<String>,
}

/// The likely answers and the best guesses. It throws the reason if no word fits.
#[wasm_bindgen]
pub fn advise(puzzle: Ts<Puzzle>) -> Reply<Advice> {
    let puzzle = puzzle.to_rust()?;
    let game = game(puzzle.is_hard);
    let mut board = Assistant::new(game);
    for row in &puzzle.rows {
        board.add(game.row(&row.word, &row.colours)?)?;
    }
    let limits = Limits::none().timeout(RANKING_TIME);
    let ranking = wordle::rank(std::slice::from_ref(&board), Rule::usual_for(game), SUGGESTIONS, &limits);
    let suggestion = |guess: &wordle::Suggestion<'_>| Suggestion {
        word: guess.word.to_owned(),
        win_chance: guess.win_chance,
        expected_guesses: guess.expected_guesses,
        expected_left: guess.expected_left,
    };
    let likely = board.likely();
    reply(Advice {
        is_won: board.is_won(),
        candidates: likely.len(),
        likely: likely.iter().take(LIKELY_WORDS).map(|it| Likely { word: it.word.into(), chance: it.chance }).collect(),
        suggestions: ranking.suggestions.iter().map(suggestion).collect(),
        caveat: ranking.caveat.map(|caveat| caveat.to_string()),
    })
}

/// The colours of a game, without its words.
#[derive(Serialize, Tsify)]
pub struct SharedResult {
    colours: Vec<String>,
    is_hard: bool,
    is_won: bool,
}

/// Reads the squares of a shared result.
#[wasm_bindgen]
pub fn read_share(text: &str) -> Reply<SharedResult> {
    let share: Share = text.parse()?;
    let colours = share.patterns.iter().map(ToString::to_string).collect();
    reply(SharedResult { colours, is_hard: share.is_hard, is_won: share.is_won() })
}

/// A game to review.
#[derive(Deserialize, Tsify)]
pub struct FinishedGame {
    words: Vec<String>,
    answer: String,
    is_hard: bool,
    /// A shared result to check the words against.
    share: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Turn {
    row: Row,
    before: usize,
    after: usize,
    best: String,
    best_guesses: f64,
    inaccuracy: f64,
    luck: f64,
    is_exact: bool,
}

/// The verdicts on a whole game.
#[derive(Serialize, Tsify)]
pub struct Review {
    turns: Vec<Turn>,
}

/// The skill and the luck of each turn.
#[wasm_bindgen]
pub fn review(finished: Ts<FinishedGame>) -> Reply<Review> {
    let FinishedGame { words, answer, is_hard, share } = finished.to_rust()?;
    let game = game(is_hard);
    if let Some(share) = share {
        share.parse::<Share>()?.check(game, &words, &answer)?;
    }
    let outcome = wordle::review_against(game, &words, &answer, NonZeroUsize::MIN, &Limits::none())?;
    let turn = |verdict: wordle::Verdict| Turn {
        row: Row { word: verdict.row.guess(), colours: verdict.row.pattern().to_string() },
        before: verdict.before,
        after: verdict.after,
        best: verdict.best,
        best_guesses: verdict.best_guesses,
        inaccuracy: verdict.inaccuracy,
        luck: verdict.luck,
        is_exact: verdict.is_exact,
    };
    let verdicts = outcome.solved().ok_or_else(|| JsError::new("the review ran out of memory"))?;
    reply(Review { turns: verdicts.into_iter().map(turn).collect() })
}
