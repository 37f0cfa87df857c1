//! The review of a finished game.

use std::fmt;

use common::display;
use search_core::Outcome;
use serde::Serialize;

use crate::review::Verdict;

/// The skill and the luck of each turn of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// `solved`, or `stopped` if no turn was reviewed.
    pub outcome: &'static str,
    /// Whether every turn was reviewed.
    pub complete: bool,
    /// The turns that were reviewed. In an incomplete review, they are the last ones.
    pub turns: Vec<Verdict>,
}

impl Review {
    /// The report on what [`review`](crate::review()) found for a game of this many `guesses`.
    pub fn new(outcome: Outcome<Vec<Verdict>>, guesses: usize) -> Self {
        let name = outcome.name();
        let turns = outcome.solved().unwrap_or_default();
        Self { outcome: name, complete: turns.len() == guesses, turns }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.turns.first() else { return f.write_str("Stopped before the review was done.") };
        let header = ["Guess", "Colours", ">Answers", ">Inaccuracy", ">Luck", "Best guess"];
        f.write_str(&display::table(&header, self.turns.iter().map(cells)))?;
        if !self.complete {
            return Ok(());
        }
        let inaccuracy: f64 = self.turns.iter().map(|turn| turn.inaccuracy).sum();
        let luck: f64 = self.turns.iter().map(|turn| turn.luck).sum();
        let total = if self.turns.iter().any(|turn| turn.row.pattern().is_win()) {
            format!("{} in all", self.turns.len())
        } else {
            format!("the answer would have taken {:.3} in all", first.best_guesses + inaccuracy - luck)
        };
        write!(
            f,
            "\n\nBest play needs {:.3} guesses on average. Your choices added {inaccuracy:.3}, and {} {:.3}: \
             {total}.",
            first.best_guesses,
            if luck < 0.0 { "bad luck added" } else { "luck saved" },
            luck.abs(),
        )
    }
}

fn cells(turn: &Verdict) -> [String; 6] {
    [
        turn.row.guess(),
        turn.row.pattern().to_string(),
        format!("{} to {}", turn.before, turn.after),
        format!("{:.3}", turn.inaccuracy),
        format!("{:+.3}", turn.luck),
        format!("{}{}", turn.best, if turn.is_exact { "" } else { " (best found, not proved)" }),
    ]
}
