//! The review of a game.

use std::fmt;

use common::display;
use serde::Serialize;

use super::completion::Completion;
use crate::score::signed;
use crate::{Colour, Move, Record, Verdict};

/// In discs. A smaller loss would print as 0.0, so the table shows none.
const MIN_SHOWN_LOSS: f64 = 0.05;

/// The result of a [`review`](crate::review()), with the total loss of each side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReviewReport {
    /// Whether any move was reviewed.
    pub outcome: Completion,
    /// Whether every move was.
    pub complete: bool,
    /// The discs that Black's moves lost in all.
    pub black_loss: f64,
    /// The same for White.
    pub white_loss: f64,
    /// The moves that were reviewed.
    pub moves: Vec<Verdict>,
    #[serde(skip)]
    depth: u32,
}

impl ReviewReport {
    /// Describes the `verdicts` that searches of `depth` gave on the moves of `record`.
    pub fn new(record: &Record, verdicts: Vec<Verdict>, depth: u32) -> Self {
        // An empty `sum` would be -0.0.
        let total_loss = |colour| {
            verdicts.iter().filter(|verdict| verdict.colour == colour).fold(0.0, |sum, verdict| sum + verdict.loss)
        };
        Self {
            outcome: Completion::solved_if(!verdicts.is_empty()),
            complete: verdicts.len() == record.moves().iter().filter(|&&played| played != Move::Pass).count(),
            black_loss: total_loss(Colour::Black),
            white_loss: total_loss(Colour::White),
            moves: verdicts,
            depth,
        }
    }
}

fn row(verdict: &Verdict) -> [String; 7] {
    let if_lost = |text: String| if verdict.loss < MIN_SHOWN_LOSS { String::new() } else { text };
    [
        verdict.number.to_string(),
        verdict.colour.name().to_owned(),
        verdict.played.to_string(),
        if_lost(signed(verdict.loss, verdict.is_exact).replace('+', "")),
        if_lost(verdict.best.to_string()),
        signed(verdict.black_discs, verdict.is_exact),
        if verdict.is_exact { "proved" } else { "" }.to_owned(),
    ]
}

impl fmt::Display for ReviewReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = [">#", "Side", "Move", ">Loss", "Better", ">For Black", ""];
        writeln!(f, "{}\n", display::table(&header, self.moves.iter().map(row)))?;
        write!(f, "Black lost {:.1} discs in all, and White {:.1}. ", self.black_loss, self.white_loss)?;
        write!(f, "Figures that are not proved are estimates from depth {}.", self.depth)
    }
}
