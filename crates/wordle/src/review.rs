//! The skill and the luck of a finished game, in guesses, as Alex Selby measures them.

use std::num::NonZeroUsize;

use common::InputError;
use search_core::guess::{Code, Exact, Knowledge, Plan};
use search_core::{Limits, Outcome, Report, Stop};
use serde::Serialize;

use crate::optimal::QUICK_BREADTH;
use crate::rules::{Game, Row};

/// With more candidates than this, proving the best guess would keep the player waiting, so a quick search is used.
const MAX_CANDIDATES_FOR_PROOF: usize = 300;

/// The analysis of one turn.
///
/// The guesses used in a game equal the first turn's `best_guesses`, plus all the inaccuracy, minus all the luck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The guess and its colours.
    #[serde(flatten)]
    pub row: Row,
    /// The number of candidates before the guess.
    pub before: usize,
    /// The number of candidates after it.
    pub after: usize,
    /// The best guess, which is the one played if no other is better.
    pub best: String,
    /// The expected number of guesses still needed with best play, this turn included.
    pub best_guesses: f64,
    /// How many more guesses the guess played needs on average.
    pub inaccuracy: f64,
    /// How many fewer guesses are needed after these colours than after average ones.
    pub luck: f64,
    /// Whether `best` and the figures are proved, rather than the best found.
    #[serde(rename = "exact")]
    pub is_exact: bool,
}

/// Reviews a game whose last guess was the answer, as if it could have had any number of guesses.
/// Words from outside the lists are added to them.
///
/// The last turns are the quickest, and are reviewed first: if `limits` stop a search, the result
/// has the turns after it.
///
/// ```
/// use wordle::{Accents, Game, Limits, WordList};
///
/// let words = WordList::read("batch\ncatch\ncrane", None, Accents::Distinct)?;
/// let game = Game::new(&words, &words)?;
/// let threads = std::num::NonZeroUsize::MIN;
/// let turns = wordle::review(&game, &["crane", "catch"], threads, &Limits::none())?.solved().unwrap();
/// assert_eq!((turns[0].before, turns[0].after, turns[0].inaccuracy), (3, 1, 0.0));
/// # Ok::<(), wordle::InputError>(())
/// ```
///
/// # Errors
/// If a guess is not a word of the game's length, breaks its mode, or comes after the answer.
pub fn review(
    game: &Game,
    guesses: &[impl AsRef<str>],
    threads: NonZeroUsize,
    limits: &Limits,
) -> Result<Outcome<Vec<Verdict>>, InputError> {
    let rows = checked_rows(game, guesses)?;
    let words: Vec<String> = rows.iter().map(Row::guess).collect();
    let game = game.extended(&words[words.len() - 1..], &words);
    let deadline = limits.deadline();
    let exact = || Exact::new(&game).threads(threads).limits(limits.clone().until(&deadline));

    let judge = |turn: PlayedTurn<'_>, guesses_after: f64| -> Result<Verdict, Stop> {
        let before = turn.position.candidates().len();
        let played = plan(exact().after(&turn.position, turn.guess))?;
        let search = if before <= MAX_CANDIDATES_FOR_PROOF { exact() } else { exact().breadth(QUICK_BREADTH) };
        let alternative = plan(search.best(&turn.position))?;
        let best = if alternative.tree.total() < played.tree.total() { &alternative } else { &played };
        let best_guesses = best.tree.total() as f64 / before as f64;
        let played_guesses = played.tree.total() as f64 / before as f64;
        Ok(Verdict {
            row: turn.row,
            before,
            after: turn.candidates_after,
            best: game.word(best.tree.opener()).to_owned(),
            best_guesses,
            inaccuracy: played_guesses - best_guesses,
            luck: played_guesses - 1.0 - guesses_after,
            is_exact: alternative.is_optimal && played.is_optimal,
        })
    };
    let mut verdicts: Vec<Verdict> = Vec::new();
    for turn in replay(&game, rows)?.into_iter().rev() {
        let guesses_after = verdicts.first().map_or(0.0, |next| next.best_guesses);
        match judge(turn, guesses_after) {
            Ok(verdict) => verdicts.insert(0, verdict),
            Err(stop) if verdicts.is_empty() => return Ok(Outcome::Stopped(stop)),
            Err(_) => break,
        }
    }
    Ok(Outcome::Solved(verdicts))
}

struct PlayedTurn<'g> {
    /// The position before the guess.
    position: Knowledge<'g, Game>,
    guess: Code,
    row: Row,
    candidates_after: usize,
}

/// Scores each guess against the last one, and checks that it was allowed.
fn checked_rows(game: &Game, guesses: &[impl AsRef<str>]) -> Result<Vec<Row>, InputError> {
    let answer = guesses.last().ok_or(InputError::invalid("there are no guesses to review"))?;
    let rows =
        guesses.iter().map(|guess| game.score(guess.as_ref(), answer.as_ref())).collect::<Result<Vec<_>, _>>()?;
    for (turn, row) in rows.iter().enumerate() {
        let violation = rows[..turn].iter().find_map(|earlier| {
            if earlier.pattern.is_win() {
                return Some("the game was already won".to_owned());
            }
            earlier.violation(&row.letters, game.mode())
        });
        if let Some(violation) = violation {
            let message = format!("guess {}, `{}`, was not allowed: {violation}", turn + 1, row.guess());
            return Err(InputError::invalid(message));
        }
    }
    Ok(rows)
}

fn replay(game: &Game, rows: Vec<Row>) -> Result<Vec<PlayedTurn<'_>>, InputError> {
    let mut position = Knowledge::new(game);
    let mut turns = Vec::new();
    for row in rows {
        let guess = game.code(&row.guess())?;
        let before = position.clone();
        position.observe(guess, row.pattern.number).map_err(|error| InputError::invalid(error.to_string()))?;
        turns.push(PlayedTurn { position: before, guess, row, candidates_after: position.candidates().len() });
    }
    Ok(turns)
}

fn plan(report: Report<Plan>) -> Result<Plan, Stop> {
    match report.outcome {
        Outcome::Solved(plan) => Ok(plan),
        Outcome::Stopped(stop) => Err(stop),
        // Only the exact search's own limit on the depth of a tree can make a game unwinnable here.
        Outcome::Unsolvable => Err(Stop::Depth),
    }
}
