//! The results of training, self-play and book building. Each prints as a phrase, such as `200 positions`.

use std::fmt;

use common::display;
use serde::Serialize;

use crate::completion::Completion;
use crate::{Book, Options};

/// What a [`Trainer`](crate::learn::Trainer) has learnt from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TrainingReport {
    /// Whether the weights have learnt from any game, and so are worth saving.
    pub outcome: Completion,
    /// The games that they have learnt from, including those of a run that was resumed.
    pub games: u64,
    /// The mean absolute error on this run's last batch, in discs.
    pub error: Option<f64>,
    /// Whether the run reached its end.
    pub complete: bool,
}

impl TrainingReport {
    /// Describes a run by these fields.
    pub fn new(games: u64, error: Option<f64>, complete: bool) -> Self {
        Self { outcome: Completion::solved_if(games > 0), games, error, complete }
    }
}

impl fmt::Display for TrainingReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&display::counted(self.games, "game"))?;
        if let Some(error) = self.error {
            write!(f, ", with a mean error of {error:.2} discs on the last")?;
        }
        Ok(())
    }
}

/// What a [`SelfPlay`](crate::learn::SelfPlay) has added.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SelfPlayReport {
    /// Whether it played any game, or had none left to play.
    pub outcome: Completion,
    /// The games that it played.
    pub games: u64,
    /// Whether none is missing now.
    pub complete: bool,
}

impl SelfPlayReport {
    /// Describes a run that has `played` so many of the games that were `missing`.
    pub fn new(played: u64, missing: u64) -> Self {
        Self { outcome: Completion::solved_if(played > 0 || missing == 0), games: played, complete: played == missing }
    }
}

impl fmt::Display for SelfPlayReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&display::counted(self.games, "game"))
    }
}

/// The state of a book after [`Book::extend`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BookReport {
    /// Whether the book is ready for use: it has positions, and none of them is stale.
    pub outcome: Completion,
    /// The number of its positions.
    pub positions: usize,
}

impl BookReport {
    /// Describes `book`, which was extended with `options`.
    pub fn new(book: &Book, options: &Options) -> Self {
        let is_usable = !book.is_empty() && book.stale_positions(options) == 0;
        Self { outcome: Completion::solved_if(is_usable), positions: book.len() }
    }
}

impl fmt::Display for BookReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&display::counted(self.positions, "position"))
    }
}
