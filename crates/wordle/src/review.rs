//! The skill and the luck of a finished game, in guesses, as Alex Selby measures them.

use std::num::NonZeroUsize;

use common::InputError;
use search_core::guess::{Code, Contradiction, Exact, Forecast, GuessingGame, Knowledge, Lookahead, Plan};
use search_core::{Deadline, Limits, Outcome, Report, Stop};
use serde::Serialize;

use crate::optimal::QUICK_BREADTH;
use crate::rules::{Game, Row};

/// With more candidates than this, proving the best guess would keep the player waiting, so a quick search is used.
const MAX_CANDIDATES_FOR_PROOF: usize = 300;

/// The analysis of one turn.
///
/// The guesses used in a won game equal the first turn's `best_guesses`, plus all the inaccuracy, minus all the luck.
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
/// Words from outside the lists are added to them. In a [weighted](Game::is_weighted) game the figures are the estimates
/// of a [`Lookahead`], and otherwise they come from an exact search.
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
    let answer = guesses.last().ok_or(InputError::invalid("there are no guesses to review"))?;
    review_against(game, guesses, answer.as_ref(), threads, limits)
}

/// The same for a game that may have been lost, whose answer was `answer`.
///
/// # Errors
/// As [`review`].
pub fn review_against(
    game: &Game,
    guesses: &[impl AsRef<str>],
    answer: &str,
    threads: NonZeroUsize,
    limits: &Limits,
) -> Result<Outcome<Vec<Verdict>>, InputError> {
    let rows = checked_rows(game, guesses, answer)?;
    let words: Vec<String> = rows.iter().map(Row::guess).collect();
    let game = game.extended(&game.score(answer, answer)?.guess(), &words);
    let deadline = limits.deadline();
    let judge = Judge { game: &game, threads, limits: limits.clone().until(&deadline) };
    let is_won = rows.last().is_some_and(|row| row.pattern.is_win());
    let (turns, end) = replay(&game, rows, &deadline)?;

    let mut verdicts: Vec<Verdict> = Vec::new();
    let mut judge_all = || -> Result<(), Stop> {
        let mut guesses_after = if is_won { 0.0 } else { judge.best(&end)?.guesses };
        for turn in turns.iter().rev() {
            let verdict = judge.verdict(turn, guesses_after)?;
            guesses_after = verdict.best_guesses;
            verdicts.insert(0, verdict);
        }
        Ok(())
    };
    Ok(match judge_all() {
        Err(stop) if verdicts.is_empty() => Outcome::Stopped(stop),
        _ => Outcome::Solved(verdicts),
    })
}

struct PlayedTurn<'g> {
    /// The position before the guess.
    position: Knowledge<'g, Game>,
    guess: Code,
    row: Row,
    candidates_after: usize,
}

/// A guess, and the guesses that it needs on average.
#[derive(Clone, Copy)]
struct Valued {
    guess: Code,
    guesses: f64,
    is_exact: bool,
}

struct Judge<'g> {
    game: &'g Game,
    threads: NonZeroUsize,
    limits: Limits,
}

impl Judge<'_> {
    fn verdict(&self, turn: &PlayedTurn<'_>, guesses_after: f64) -> Result<Verdict, Stop> {
        /// The lookahead sums in single precision, so a guess is better only if it is by more than this.
        const ROUNDING: f64 = 1e-5;
        let played = self.after(&turn.position, turn.guess)?;
        let alternative = self.best(&turn.position)?;
        let best = if alternative.guesses < played.guesses - ROUNDING { alternative } else { played };
        Ok(Verdict {
            row: turn.row.clone(),
            before: turn.position.candidates().len(),
            after: turn.candidates_after,
            best: self.game.word(best.guess).to_owned(),
            best_guesses: best.guesses,
            inaccuracy: played.guesses - best.guesses,
            luck: played.guesses - 1.0 - guesses_after,
            is_exact: alternative.is_exact && played.is_exact,
        })
    }

    fn best(&self, position: &Knowledge<'_, Game>) -> Result<Valued, Stop> {
        if self.game.is_weighted() {
            return estimated(position, Lookahead::new(self.game.weights()).rank(position, 1)?.pop());
        }
        let is_small = position.candidates().len() <= MAX_CANDIDATES_FOR_PROOF;
        let search = if is_small { self.exact() } else { self.exact().breadth(QUICK_BREADTH) };
        searched(position, search.best(position))
    }

    fn after(&self, position: &Knowledge<'_, Game>, guess: Code) -> Result<Valued, Stop> {
        if self.game.is_weighted() {
            return estimated(position, Lookahead::new(self.game.weights()).after(position, guess)?);
        }
        searched(position, self.exact().after(position, guess))
    }

    fn exact(&self) -> Exact<'_, Game> {
        Exact::new(self.game).threads(self.threads).limits(self.limits.clone())
    }
}

/// Scores each guess against the answer, and checks that it was allowed.
fn checked_rows(game: &Game, guesses: &[impl AsRef<str>], answer: &str) -> Result<Vec<Row>, InputError> {
    let rows = guesses.iter().map(|guess| game.score(guess.as_ref(), answer)).collect::<Result<Vec<_>, _>>()?;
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

/// The turns, and the position after the last.
fn replay<'g>(
    game: &'g Game,
    rows: Vec<Row>,
    deadline: &Deadline,
) -> Result<(Vec<PlayedTurn<'g>>, Knowledge<'g, Game>), InputError> {
    let invalid = |error: Contradiction| InputError::invalid(error.to_string());
    let candidates = (0..game.code_count()).filter(|&code| game.weight(code) > 0.0).collect();
    let mut position =
        Knowledge::among(game, candidates, (0..game.code_count()).collect()).map_err(invalid)?.until(deadline);
    let mut turns = Vec::new();
    for row in rows {
        let guess = game.code(&row.guess())?;
        let before = position.clone();
        position.observe(guess, row.pattern.number).map_err(invalid)?;
        turns.push(PlayedTurn { position: before, guess, row, candidates_after: position.candidates().len() });
    }
    Ok((turns, position))
}

fn estimated(position: &Knowledge<'_, Game>, forecast: Option<Forecast>) -> Result<Valued, Stop> {
    // A ranking that the deadline cut short may have missed the best guess.
    position.overdue().map_or(Ok(()), Err)?;
    let Forecast { guess, expected_guesses, .. } = forecast.ok_or(Stop::BeamWidth)?;
    Ok(Valued { guess, guesses: expected_guesses, is_exact: position.candidates().len() <= 2 })
}

fn searched(position: &Knowledge<'_, Game>, report: Report<Plan>) -> Result<Valued, Stop> {
    match report.outcome {
        Outcome::Solved(Plan { tree, is_optimal, .. }) => {
            let guesses = tree.total() as f64 / position.candidates().len() as f64;
            Ok(Valued { guess: tree.opener(), guesses, is_exact: is_optimal })
        }
        Outcome::Stopped(stop) => Err(stop),
        // Only the exact search's own limit on the depth of a tree can make a game unwinnable here.
        Outcome::Unsolvable => Err(Stop::Depth),
    }
}
