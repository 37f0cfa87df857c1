//! The skill and the luck of a finished game, in guesses, as Alex Selby measures them.

use std::num::NonZeroUsize;

use search_core::guess::{Exact, Knowledge, Plan};
use search_core::{Limits, Outcome, Report, Stop};

use crate::{Game, InputError, Row};

/// Above this many candidates, the best alternative is only searched for among the likeliest guesses.
const MOST_FOR_PROOF: usize = 300;
const BREADTH: NonZeroUsize = NonZeroUsize::new(12).unwrap();

/// What one turn was worth. Guesses used = the first turn's `best_guesses` + all inaccuracy − all luck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The guess and its colours.
    pub row: Row,
    /// The answers that fitted before it.
    pub before: usize,
    /// And after it.
    pub after: usize,
    /// The best guess; the one played, if none is better.
    pub best: String,
    /// The guesses to come on average from the best guess on.
    pub best_guesses: f64,
    /// How many more the guess played needs on average.
    pub inaccuracy: f64,
    /// How many fewer are needed after these colours than after average ones.
    pub luck: f64,
    /// Whether `best` and the figures are proved, rather than the best found.
    pub is_exact: bool,
}

/// Reviews a game whose last guess was the answer, as if it could have had any number of guesses.
/// Words from outside the lists are added to them.
///
/// The last turns are the quickest, and are reviewed first: if `limits` stop a search, the result
/// has the turns after it.
///
/// # Errors
/// If a guess is not a word of the game's length, breaks its mode, or comes after the answer.
pub fn review(
    game: &Game,
    guesses: &[impl AsRef<str>],
    threads: NonZeroUsize,
    limits: &Limits,
) -> Result<Outcome<Vec<Verdict>>, InputError> {
    let answer = guesses.last().ok_or(InputError::new("there are no guesses to review"))?;
    let rows =
        guesses.iter().map(|guess| game.score(guess.as_ref(), answer.as_ref())).collect::<Result<Vec<_>, _>>()?;
    for (turn, row) in rows.iter().enumerate() {
        let objection = rows[..turn].iter().find_map(|earlier| match earlier.pattern.is_win() {
            true => Some("the game was already won".to_owned()),
            false => earlier.objection(&row.letters, game.mode()),
        });
        if let Some(objection) = objection {
            return Err(InputError::new(format!(
                "guess {}, `{}`, was not allowed: {objection}",
                turn + 1,
                row.guess()
            )));
        }
    }
    let words: Vec<String> = rows.iter().map(Row::guess).collect();
    let game = game.widened(&words[words.len() - 1..], &words);
    let (deadline, mut position) = (limits.deadline(), Knowledge::new(&game));
    let exact = || Exact::new(&game).threads(threads).limits(limits.clone().until(&deadline));

    let mut turns = Vec::new();
    for row in rows {
        let (guess, before) = (game.code(&row.guess())?, position.clone());
        position.observe(guess, row.pattern.number).map_err(|error| InputError::new(error.to_string()))?;
        turns.push((row, guess, before, position.candidates().len()));
    }
    let mut verdicts: Vec<Verdict> = Vec::new();
    for (row, guess, position, after) in turns.into_iter().rev() {
        let before = position.candidates().len();
        let search = || if before <= MOST_FOR_PROOF { exact() } else { exact().breadth(BREADTH) };
        let plans =
            plan(exact().after(&position, guess)).and_then(|played| Ok((plan(search().best(&position))?, played)));
        let (best, played) = match plans {
            Ok(plans) => plans,
            Err(stop) if verdicts.is_empty() => return Ok(Outcome::Stopped(stop)),
            Err(_) => break,
        };
        let is_exact = best.is_optimal && played.is_optimal;
        let best = if best.tree.total() < played.tree.total() { &best } else { &played };
        let [best_guesses, played_guesses] = [best, &played].map(|plan| plan.tree.total() as f64 / before as f64);
        let luck = played_guesses - 1.0 - verdicts.first().map_or(0.0, |next| next.best_guesses);
        let (best, inaccuracy) = (game.word(best.tree.opener()).to_owned(), played_guesses - best_guesses);
        verdicts.insert(0, Verdict { row, before, after, best, best_guesses, inaccuracy, luck, is_exact });
    }
    Ok(Outcome::Solved(verdicts))
}

fn plan(report: Report<Plan>) -> Result<Plan, Stop> {
    match report.outcome {
        Outcome::Solved(plan) => Ok(plan),
        Outcome::Stopped(stop) => Err(stop),
        Outcome::Unsolvable => Err(Stop::Depth),
    }
}
