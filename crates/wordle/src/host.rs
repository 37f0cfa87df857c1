//! The side of the game that knows the answer, or pretends to.

use search_core::guess::{Code, GuessingGame, Knowledge};
use search_core::local::Random;

use crate::{Game, InputError, Row};
use common::words::quote;

/// One board that scores guesses.
#[derive(Clone, Debug)]
pub struct Host<'g> {
    /// The answers that the host still keeps open: one, unless it is Absurdle.
    open: Knowledge<'g, Game>,
    rows: Vec<Row>,
}

impl<'g> Host<'g> {
    /// A board whose answer is `word`.
    ///
    /// # Errors
    /// If it is not on the guess list.
    pub fn new(game: &'g Game, word: &str) -> Result<Self, InputError> {
        let open = Knowledge::among(game, vec![game.code(word)?], Vec::new())
            .map_err(|error| InputError::new(error.to_string()))?;
        Ok(Self { open, rows: Vec::new() })
    }

    /// Up to `count` boards with different answers, drawn by `seed`.
    pub fn drawn(game: &'g Game, count: usize, seed: u64) -> Vec<Self> {
        let mut answers = game.answers().to_vec();
        Random::new(seed).shuffle(&mut answers);
        answers.into_iter().take(count).filter_map(|answer| Self::new(game, game.word(answer)).ok()).collect()
    }

    /// Absurdle's host, which settles on no answer, and gives the colours that keep the most open.
    /// Of equal groups it takes the one with the fewest greens, then the fewest yellows, then the
    /// greyest from the left; so it concedes only when nothing else is left.
    pub fn absurdle(game: &'g Game) -> Self {
        Self { open: Knowledge::new(game), rows: Vec::new() }
    }

    /// Scores `word`.
    ///
    /// # Errors
    /// If it is not on the guess list, or the game's mode forbids it. That costs no turn.
    pub fn guess(&mut self, word: &str) -> Result<&Row, InputError> {
        let game = self.open.game();
        let guess = game.code(word)?;
        if let Some(objection) = self.rows.iter().find_map(|row| row.objection(game.letters(guess), game.mode())) {
            return Err(InputError::new(format!(
                "{} is not allowed in {} mode: {objection}",
                quote(game.word(guess)),
                game.mode().name()
            )));
        }
        let help = |feedback| {
            let colours = game.row_of((guess, feedback)).pattern.colours();
            [crate::Colour::Green, crate::Colour::Yellow]
                .map(|wanted| colours.clone().filter(|&colour| colour == wanted).count())
        };
        let groups = self.open.split(guess).into_iter();
        let chosen = groups.min_by_key(|(feedback, group)| (std::cmp::Reverse(group.len()), help(*feedback)));
        let feedback = chosen.map_or_else(|| game.feedback(guess, self.answer_code()), |(feedback, _)| feedback);
        self.open.observe(guess, feedback).map_err(|error| InputError::new(error.to_string()))?;
        self.rows.push(game.row_of((guess, feedback)));
        Ok(&self.rows[self.rows.len() - 1])
    }

    /// The rows so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the answer has been guessed.
    pub fn is_won(&self) -> bool {
        self.rows.iter().any(|row| row.pattern.is_win())
    }

    /// How many answers it still keeps open.
    pub fn answers_open(&self) -> usize {
        self.open.candidates().len()
    }

    /// The answer; for Absurdle, one that fits.
    pub fn answer(&self) -> &'g str {
        self.open.game().word(self.answer_code())
    }

    fn answer_code(&self) -> Code {
        self.open.candidates()[0]
    }
}
