//! The rows of a game whose scores come from a person, who may slip.

use search_core::guess::{Code, GuessingGame, Knowledge};

use crate::{Game, Row};

/// Rows that some code fits.
#[derive(Clone, Debug)]
pub struct Notes<'g>(Knowledge<'g, Game>);

/// No code fits once this row is added. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no code fits after row {row}: {}", blame(*.row, .suspects))]
#[non_exhaustive]
pub struct Conflict {
    /// The row that was added.
    pub row: usize,
    /// Each earlier row without which some code would fit.
    pub suspects: Vec<usize>,
}

fn blame(row: usize, suspects: &[usize]) -> String {
    let others: String = suspects.iter().map(|suspect| format!(", or that of row {suspect}")).collect();
    format!("the score of row {row} is wrong{others}. Each peg of the secret counts for one peg of the guess at most")
}

impl<'g> Notes<'g> {
    /// No rows yet.
    pub fn new(game: &'g Game) -> Self {
        Self(Knowledge::new(game))
    }

    /// Takes in a row.
    ///
    /// # Errors
    /// If no code would fit. The row is not kept then.
    pub fn add(&mut self, row: Row) -> Result<(), Conflict> {
        let (game, rows) = (self.0.game(), self.rows());
        if game.turn_of(row).is_some_and(|(guess, feedback)| self.0.observe(guess, feedback).is_ok()) {
            return Ok(());
        }
        let fits = |code: Code, row: &Row| row.guess.score(game.pegs(code)) == row.score;
        let lone_misfit =
            |code: Code| match (1..).zip(&rows).filter(|(_, earlier)| !fits(code, earlier)).collect::<Vec<_>>()[..] {
                [(number, _)] => Some(number),
                _ => None,
            };
        let suspects: std::collections::BTreeSet<_> =
            (0..game.code_count()).filter(|&code| fits(code, &row)).filter_map(lone_misfit).collect();
        Err(Conflict { row: rows.len() + 1, suspects: suspects.into_iter().collect() })
    }

    /// Takes back the last row, and gives it.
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
