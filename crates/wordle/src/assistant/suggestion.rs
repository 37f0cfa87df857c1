//! The figures that describe a guess.

use search_core::guess::{Code, Knowledge};
use serde::Serialize;

use crate::rules::Game;

/// This many guesses are described even after the deadline, so that a stopped ranking still has a table to show.
const MIN_DESCRIBED: usize = 5;

/// A recommended guess, and how it partitions the candidates.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suggestion<'g> {
    /// The guess.
    pub word: &'g str,
    /// Whether it could be the answer of at least one board.
    pub can_win: bool,
    /// The probability that it is the answer, summed over the boards.
    pub win_chance: f64,
    /// The number of different patterns that it can get, summed over the boards.
    pub groups: usize,
    /// The largest number of candidates that it can leave on a board.
    pub worst: usize,
    /// The expected number of candidates that it leaves, summed over the boards. A win leaves none.
    pub expected_left: f64,
    /// The entropy of its pattern, which is the expected information in bits, summed over the boards.
    pub bits: f64,
    /// The expected number of guesses with good play, this one included. Only a search gives it.
    pub expected_guesses: Option<f64>,
    /// Whether that number is proved to be the least after this guess, rather than estimated.
    #[serde(rename = "proved")]
    pub is_proved: bool,
    /// The estimated probability that the guesses run out. Only the lookahead gives it.
    pub loss_chance: Option<f64>,
}

/// The weight of a word that fits. If only words of no weight fit, they are equally likely.
pub(super) fn weight(game: &Game, code: Code) -> f64 {
    game.weight(code).max(f32::MIN_POSITIVE).into()
}

impl<'g> Suggestion<'g> {
    /// Describes `guess` over `positions`, of which there is one for each open board and at least one.
    pub(super) fn new(guess: Code, positions: &[Knowledge<'g, Game>]) -> Self {
        let word = positions[0].game().word(guess);
        let mut sum = Self {
            word,
            can_win: false,
            win_chance: 0.0,
            groups: 0,
            worst: 0,
            expected_left: 0.0,
            bits: 0.0,
            expected_guesses: None,
            is_proved: false,
            loss_chance: None,
        };
        for position in positions {
            let weight = |codes: &[Code]| codes.iter().map(|&code| weight(position.game(), code)).sum::<f64>();
            let total = weight(position.candidates());
            for (_, group) in position.split(guess) {
                let probability = weight(&group) / total;
                let is_win = group == [guess];
                let left = if is_win { 0 } else { group.len() };
                sum.can_win |= is_win;
                sum.win_chance += if is_win { probability } else { 0.0 };
                sum.groups += 1;
                sum.worst = sum.worst.max(left);
                sum.expected_left += probability * left as f64;
                sum.bits += probability * probability.recip().log2();
            }
        }
        sum
    }

    /// Describes each of `guesses`. A long list is cut short at the positions' deadline.
    pub(super) fn list(guesses: impl Iterator<Item = Code>, positions: &[Knowledge<'g, Game>]) -> Vec<Self> {
        let mut suggestions = Vec::new();
        for guess in guesses {
            if suggestions.len() >= MIN_DESCRIBED && positions[0].overdue().is_some() {
                break;
            }
            suggestions.push(Self::new(guess, positions));
        }
        suggestions
    }

    /// Whether the guess can win or gives any information.
    pub(super) fn is_useful(&self) -> bool {
        self.can_win || self.groups > 1
    }
}
