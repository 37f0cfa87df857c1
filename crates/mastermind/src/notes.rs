//! The rows of a game whose scores come from a person, who may make mistakes.

use std::collections::BTreeSet;

use search_core::guess::{Code, GuessingGame, Knowledge};

use crate::game::Game;
use crate::rules::{Pegs, Row, Rules};

/// The rows of a game so far. At least one code is always consistent with them.
///
/// ```
/// use mastermind::{Game, Notes, Row, Rules};
///
/// let rules = Rules::COURSE;
/// let game = Game::new(rules)?;
/// let mut notes = Notes::new(&game);
/// notes.add(Row { guess: rules.pegs_from("1234")?, score: rules.score_of(0, 0)? })?;
/// assert_eq!(notes.knowledge().candidates().len(), 24);
/// assert!(notes.add(Row { guess: rules.pegs_from("5678")?, score: rules.score_of(0, 0)? }).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notes<'g>(Knowledge<'g, Game>);

/// No code fits once this row is added. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no code fits after row {row}: {}", blame(*.row, .suspects, *.fits_with_repeats))]
#[non_exhaustive]
pub struct Conflict {
    /// The row that was added.
    pub row: usize,
    /// Each earlier row without which some code would fit.
    pub suspects: Vec<usize>,
    /// Whether a code that repeats a colour would fit all the rows, in a game that allows none.
    pub fits_with_repeats: bool,
}

fn blame(row: usize, suspects: &[usize], fits_with_repeats: bool) -> String {
    let others: String = suspects.iter().map(|suspect| format!(", or that of row {suspect}")).collect();
    if fits_with_repeats {
        return format!(
            "the score of row {row} is wrong{others}, or the secret repeats a colour. With --repeats, these scores fit"
        );
    }
    format!("the score of row {row} is wrong{others}. Each peg of the secret counts for one peg of the guess at most")
}

/// Whether some code with repeats fits `rows`. It is false if those codes are too many to list.
fn fits_with_repeats(rules: Rules, rows: &[Row]) -> bool {
    let fits = |game: Game| {
        (0..game.code_count()).any(|code| rows.iter().all(|row| row.guess.score(game.pegs(code)) == row.score))
    };
    !rules.repeats() && Game::new(rules.with_repeats()).is_ok_and(fits)
}

impl<'g> Notes<'g> {
    /// No rows yet.
    pub fn new(game: &'g Game) -> Self {
        Self(Knowledge::new(game))
    }

    /// Adds a row.
    ///
    /// # Errors
    /// If no code would fit. The row is not kept then.
    pub fn add(&mut self, row: Row) -> Result<(), Conflict> {
        let game = self.0.game();
        if game.turn_of(row).is_some_and(|(guess, feedback)| self.0.observe(guess, feedback).is_ok()) {
            return Ok(());
        }
        // An earlier row is a suspect if some code fits the new row and every earlier row but that one.
        let rows = self.rows();
        let fits = |code: Code, row: &Row| row.guess.score(game.pegs(code)) == row.score;
        let mut suspects = BTreeSet::new();
        for code in (0..game.code_count()).filter(|&code| fits(code, &row)) {
            let mut violated = (1..).zip(&rows).filter(|(_, earlier)| !fits(code, earlier));
            if let (Some((number, _)), None) = (violated.next(), violated.next()) {
                suspects.insert(number);
            }
        }
        let fits_with_repeats = fits_with_repeats(game.rules(), &[&rows[..], &[row]].concat());
        Err(Conflict { row: rows.len() + 1, suspects: suspects.into_iter().collect(), fits_with_repeats })
    }

    /// Scores `guess` against `secret`, and adds the row. Both must be codes of the game, and all the earlier rows must
    /// have been scored against the same secret.
    pub(crate) fn add_scored(&mut self, guess: Pegs, secret: Pegs) -> Row {
        let row = Row { guess, score: guess.score(secret) };
        self.add(row).expect("the secret fits its own scores");
        row
    }

    /// Takes back the last row, and returns it.
    pub fn undo(&mut self) -> Option<Row> {
        self.rows().pop().filter(|_| self.0.undo())
    }

    /// The rows so far.
    pub fn rows(&self) -> Vec<Row> {
        self.0.history().iter().map(|&turn| self.0.game().row_of(turn)).collect()
    }

    /// The position, for a player to choose in.
    pub fn knowledge(&self) -> &Knowledge<'g, Game> {
        &self.0
    }
}
