//! The host, which scores guesses against a fixed answer or, in Absurdle, as an adversary.

use std::cmp::Reverse;

use common::InputError;
use common::words::quote;
use search_core::guess::{Code, Feedback, GuessingGame, Knowledge};
use search_core::local::Random;

use crate::rules::{Colour, Game, Pattern, Row, STANDARD_GUESSES};

/// One board that scores guesses, and counts them. It allows six, or any number in Absurdle.
///
/// ```
/// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
/// let mut host = wordle::Host::new(&game, "pouty")?;
/// assert_eq!(host.guess("moist")?.to_string(), "moist=BGBBY");
/// assert!(!host.is_over() && host.guesses_left() == Some(5));
/// # Ok::<(), wordle::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Host<'g> {
    /// The answers that are still possible. There is only one, except in Absurdle.
    open: Knowledge<'g, Game>,
    rows: Vec<Row>,
    max_guesses: Option<usize>,
}

impl<'g> Host<'g> {
    /// A board whose answer is `word`.
    ///
    /// # Errors
    /// If it is not on the guess list.
    pub fn new(game: &'g Game, word: &str) -> Result<Self, InputError> {
        let open = Knowledge::among(game, vec![game.code(word)?], Vec::new())
            .map_err(|error| InputError::invalid(error.to_string()))?;
        Ok(Self { open, rows: Vec::new(), max_guesses: Some(STANDARD_GUESSES) })
    }

    /// Up to `count` boards with different answers, drawn by `seed` from the answer list, each by its weight.
    /// Each board after the first adds a guess, as in Dordle and Quordle.
    pub fn drawn(game: &'g Game, count: usize, seed: u64) -> Vec<Self> {
        let mut answers = game.answers().to_vec();
        let mut random = Random::new(seed);
        random.shuffle(&mut answers);
        if game.is_weighted() {
            // An exponential race (Efraimidis and Spirakis, 2006) draws by weight without replacement.
            let mut timed: Vec<(f64, Code)> = answers
                .iter()
                .map(|&code| (-(1.0 - random.fraction()).ln() / f64::from(game.weight(code)), code))
                .collect();
            timed.sort_by(|a, b| a.0.total_cmp(&b.0));
            answers = timed.into_iter().map(|(_, code)| code).collect();
        }
        answers.truncate(count);
        let max_guesses = guesses_for_boards(answers.len());
        let host = |&answer| Self::new(game, game.word(answer)).ok();
        answers.iter().filter_map(host).map(|host| host.max_guesses(max_guesses)).collect()
    }

    /// Absurdle's adversarial host. It fixes no answer, and gives the colours that leave the most candidates.
    ///
    /// Among groups of equal size it takes the one with the fewest greens, then the fewest yellows, then the
    /// greyest from the left. So it concedes a win only when no other answer is left.
    pub fn absurdle(game: &'g Game) -> Self {
        Self { open: Knowledge::new(game), rows: Vec::new(), max_guesses: None }
    }

    /// Sets the number of guesses allowed.
    #[must_use]
    pub fn max_guesses(self, max_guesses: usize) -> Self {
        Self { max_guesses: Some(max_guesses), ..self }
    }

    /// Scores `word`.
    ///
    /// # Errors
    /// If the game is over, the word is not on the guess list, or the game's mode forbids it. That costs no turn.
    pub fn guess(&mut self, word: &str) -> Result<&Row, InputError> {
        if self.is_over() {
            return Err(InputError::invalid("the game is over"));
        }
        let game = self.open.game();
        let guess = game.code(word)?;
        if let Some(violation) = self.rows.iter().find_map(|row| row.violation(game.letters(guess), game.mode())) {
            return Err(InputError::invalid(format!(
                "{} is not allowed in {} mode: {violation}",
                quote(game.word(guess)),
                game.mode().name()
            )));
        }
        let feedback = self.least_helpful_feedback(guess);
        self.open.observe(guess, feedback).map_err(|error| InputError::invalid(error.to_string()))?;
        self.rows.push(game.row_of((guess, feedback)));
        Ok(&self.rows[self.rows.len() - 1])
    }

    pub(crate) fn game(&self) -> &'g Game {
        self.open.game()
    }

    /// The rows so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the answer has been guessed.
    pub fn is_won(&self) -> bool {
        self.rows.iter().any(|row| row.pattern.is_win())
    }

    /// The guesses that may still be made, or `None` if there is no limit.
    pub fn guesses_left(&self) -> Option<usize> {
        self.max_guesses.map(|max_guesses| max_guesses.saturating_sub(self.rows.len()))
    }

    /// Whether the guesses were used up without finding the answer.
    pub fn is_lost(&self) -> bool {
        !self.is_won() && self.guesses_left() == Some(0)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    /// How many answers are still possible, which is 1 except in Absurdle.
    pub fn answers_open(&self) -> usize {
        self.open.candidates().len()
    }

    /// The answer; for Absurdle, one that fits.
    pub fn answer(&self) -> &'g str {
        self.open.game().word(self.answer_code())
    }

    /// With a fixed answer there is only one group, so this is then the true feedback.
    fn least_helpful_feedback(&self, guess: Code) -> Feedback {
        let game = self.open.game();
        let chosen = self.open.split(guess).into_iter().min_by_key(|(feedback, group)| {
            let pattern = Pattern::new(*feedback, game.word_length());
            (Reverse(group.len()), pattern.count(Colour::Green), pattern.count(Colour::Yellow))
        });
        chosen.map_or_else(|| game.feedback(guess, self.answer_code()), |(feedback, _)| feedback)
    }

    fn answer_code(&self) -> Code {
        self.open.candidates()[0]
    }
}

/// The guesses that a game on `boards` boards allows.
pub(crate) fn guesses_for_boards(boards: usize) -> usize {
    STANDARD_GUESSES - 1 + boards
}
