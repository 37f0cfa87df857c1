//! Ranks guesses when the secrets are not equally likely, and a game can be lost.
//!
//! It is a beam search over the rest of the game, with branch and bound. Unlike [`Exact`](super::Exact) it proves
//! nothing, and its work is bounded by counting, so that it answers at once and always gives the same result.

mod search;
mod shortlist;

use std::collections::HashSet;

use super::game::{Code, GuessingGame};
use super::knowledge::Knowledge;
use super::matrix::{Element, Matrix, with_element_type};
use crate::{Limits, Stop};
use search::{Search, Value};
use shortlist::Node;

/// More guesses than any game needs, which stands for no limit.
const UNLIMITED: usize = 250;
/// The search's feedback matrix takes at most this many bytes, unless that leaves too few secrets.
const MAX_MATRIX_BYTES: usize = 52 << 20;
/// This many secrets are always searched, however unlikely.
const MIN_SECRETS: usize = 64;
/// The least likely secrets are left out while they hold less than this share of the chance. To fit the matrix, up to
/// the second share is left out. Beyond that, the secrets are sampled.
const NEGLIGIBLE_SHARE: f32 = 0.003;
const MAX_DROPPED_SHARE: f32 = 0.05;
/// The first guesses that are searched are this many, divided by the number of secrets, and within these bounds.
const ROOT_WORK: usize = 12_000;
const ROOT_BREADTHS: (usize, usize) = (5, 40);
/// While the best guess may lose, those that split its trap are searched too, until this much work has been done in all.
const MAX_WORK: usize = 5_000_000;
const MAX_TRAPS: usize = 4;
/// A guess that has less than this share of the greatest weight is obscure. Players prefer a guess that they know, so
/// an obscure one must be better by this many guesses to be ranked higher.
const OBSCURE_SHARE: f32 = 0.01;
const OBSCURITY_COST: f32 = 0.002;

/// What is expected of a guess, if the play after it is as good as the search's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The guess.
    pub guess: Code,
    /// The expected number of guesses, this one included. A lost game counts one more than it was allowed.
    pub expected_guesses: f64,
    /// The probability that the guesses run out.
    pub loss_chance: f64,
}

/// A search for the guess that needs the fewest guesses on average, under a prior over the secrets.
///
/// ```
/// # use search_core::guess::{Code, Feedback, GuessingGame};
/// # struct HighLow;
/// # impl GuessingGame for HighLow {
/// #     fn code_count(&self) -> u32 { 7 }
/// #     fn feedback_count(&self) -> u32 { 3 }
/// #     fn feedback(&self, guess: Code, secret: Code) -> Feedback { (secret.cmp(&guess) as i32 + 1) as Feedback }
/// # }
/// use search_core::guess::{Knowledge, Lookahead};
///
/// // The secret is a number from 0 to 6, and is most often 0.
/// let weights = [20.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0];
/// let start = Knowledge::new(&HighLow);
/// assert_eq!(Lookahead::new(&weights).rank(&start, 1)?[0].guess, 0);
/// // Only halving is sure to find it in three guesses.
/// assert_eq!(Lookahead::new(&weights).max_guesses(3).rank(&start, 1)?[0].guess, 3);
/// # Ok::<(), search_core::Stop>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lookahead<'a> {
    weights: &'a [f32],
    max_guesses: usize,
    loss_cost: f32,
}

/// Which first guesses to search.
#[derive(Clone, Copy)]
enum Roots {
    AtLeast(usize),
    Only(Code),
}

impl<'a> Lookahead<'a> {
    /// A search in which each code's chance of being the secret is in proportion to its weight. A weight that is
    /// missing or not positive counts as next to nothing, so with no weights all are equally likely.
    pub fn new(weights: &'a [f32]) -> Self {
        Self { weights, max_guesses: UNLIMITED, loss_cost: 30.0 }
    }

    /// Allows a game this many guesses, counting those in a position's history. By default there is no limit.
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses: max_guesses.min(UNLIMITED), ..self }
    }

    /// Sets how many more guesses a lost game is as bad as. The default of 30 gives up 0.3 of a guess on average to
    /// avoid a risk of 1%.
    pub fn loss_cost(self, guesses: f32) -> Self {
        Self { loss_cost: guesses.max(0.0), ..self }
    }

    /// The `count` best guesses that it finds, best first. Guesses that can neither win nor tell candidates apart are
    /// left out. At the position's [deadline](Knowledge::until), it ranks those that it has searched.
    ///
    /// # Errors
    /// If the deadline passes before it has searched one, or the game has too many guesses for its memory.
    pub fn rank<G: GuessingGame>(&self, position: &Knowledge<'_, G>, count: usize) -> Result<Vec<Forecast>, Stop> {
        let mut forecasts = with_element_type!(position.game(), forecast(self, position, Roots::AtLeast(count)))?;
        forecasts.truncate(count);
        Ok(forecasts)
    }

    /// The forecast for one `guess`, or `None` if that is not legal.
    ///
    /// # Errors
    /// As [`rank`](Self::rank).
    pub fn after<G: GuessingGame>(&self, position: &Knowledge<'_, G>, guess: Code) -> Result<Option<Forecast>, Stop> {
        Ok(with_element_type!(position.game(), forecast(self, position, Roots::Only(guess)))?.pop())
    }

    fn weight(&self, code: Code) -> f32 {
        self.weights.get(code as usize).copied().filter(|weight| weight.is_finite()).unwrap_or(0.0).max(0.0)
    }

    /// At most `room` candidates that stand for all, the likeliest first, with their chances.
    fn secrets(&self, candidates: &[Code], room: usize) -> (Vec<Code>, Vec<f32>) {
        /// The share of the greatest weight that stands for next to nothing.
        const MIN_SHARE: f32 = 1e-9;
        let mut codes = candidates.to_vec();
        codes.sort_by(|&a, &b| self.weight(b).total_cmp(&self.weight(a)));
        let greatest = self.weight(codes[0]);
        let share = |&code: &Code| if greatest > 0.0 { (self.weight(code) / greatest).max(MIN_SHARE) } else { 1.0 };
        let shares: Vec<f32> = codes.iter().map(share).collect();
        let needed = shortlist::holding(shares.iter().copied(), 1.0 - NEGLIGIBLE_SHARE).max(MIN_SECRETS);
        let essential = shortlist::holding(shares.iter().copied(), 1.0 - MAX_DROPPED_SHARE);
        codes.truncate(if essential <= room { needed.min(room) } else { essential });
        let codes: Vec<Code> = codes.iter().copied().step_by(codes.len().div_ceil(room)).collect();
        let total: f32 = codes.iter().map(share).sum();
        let chances = codes.iter().map(|code| share(code) / total).collect();
        (codes, chances)
    }
}

fn forecast<G: GuessingGame, T: Element>(
    options: &Lookahead<'_>,
    position: &Knowledge<'_, G>,
    roots: Roots,
) -> Result<Vec<Forecast>, Stop> {
    let deadline = position.deadline().cloned().unwrap_or_else(|| Limits::none().deadline());
    let room = (MAX_MATRIX_BYTES / size_of::<T>() / position.legal().len()).max(MIN_SECRETS);
    let (secrets, chances) = options.secrets(position.candidates(), room);
    let matrix = Matrix::<T>::new(position.game(), secrets, position.legal().to_vec(), &deadline)?;
    let guesses_left = options.max_guesses.saturating_sub(position.history().len()).max(1);
    let root = Node { matrix: &matrix, chances: &chances, set: &matrix.all_rows(), guesses_left, turns_applied: 0 };
    let mut search = Search::new(position.game(), options.loss_cost, chances.len(), &deadline);

    let greatest = options.weights.iter().copied().fold(0.0, f32::max);
    let obscurity = |guess: Code| if options.weight(guess) < OBSCURE_SHARE * greatest { OBSCURITY_COST } else { 0.0 };
    let (wanted, mut columns) = match roots {
        Roots::Only(guess) => {
            (1, matrix.guesses.binary_search(&guess).map(|column| column as u32).into_iter().collect())
        }
        Roots::AtLeast(count) => {
            let breadth = (ROOT_WORK / chances.len()).clamp(ROOT_BREADTHS.0, ROOT_BREADTHS.1).max(count);
            let handicaps: Vec<f32> = matrix.guesses.iter().map(|&guess| obscurity(guess)).collect();
            (count, search.shortlister.first_guesses(root, breadth, &handicaps, &deadline)?)
        }
    };
    let mut searched = HashSet::new();
    // The best first, each with its cost.
    let mut ranked: Vec<(f32, Code, Value)> = Vec::new();
    'traps: for _ in 0..=MAX_TRAPS {
        for column in columns.into_iter().filter(|&column| searched.insert(column)) {
            let budget = wanted.checked_sub(1).and_then(|last| ranked.get(last)).map_or(f32::INFINITY, |last| last.0);
            match search.first_guess(root, column, budget) {
                Ok(None) => {}
                Ok(Some(value)) => {
                    let guess = matrix.guesses[column as usize];
                    let cost = search.cost(&value) + obscurity(guess);
                    ranked.insert(ranked.partition_point(|other| other.0 <= cost), (cost, guess, value));
                }
                Err(stop) if ranked.is_empty() => return Err(stop),
                Err(_) => break 'traps,
            }
            if search.work > MAX_WORK && ranked.len() >= wanted {
                break 'traps;
            }
        }
        let best = ranked.first().filter(|_| matches!(roots, Roots::AtLeast(_)));
        let Some(promises) = best.and_then(|(_, _, value)| search.against_trap(root, value, ROOT_BREADTHS.0 * 2))
        else {
            break;
        };
        columns = promises.iter().map(|promise| promise.column).collect();
    }
    let forecast = |(_, guess, value): (f32, Code, Value)| Forecast {
        guess,
        expected_guesses: value.guesses.into(),
        loss_chance: value.lost.into(),
    };
    Ok(ranked.into_iter().map(forecast).collect())
}
