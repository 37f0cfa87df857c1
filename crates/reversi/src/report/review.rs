//! The review of a game.

use std::fmt;

use common::display;
use serde::Serialize;

use crate::completion::Completion;
use crate::score::signed;
use crate::{Colour, Move, Record, Verdict, story};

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
    /// The number of the mistake after which the game kept its result, if there is one.
    pub turning_point: Option<usize>,
    /// The number of the first move after which that result is proved, and is never given away.
    pub certain_from: Option<usize>,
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
            turning_point: story::turning_point(&verdicts).map(|verdict| verdict.number),
            certain_from: story::certain_from(&verdicts).map(|verdict| verdict.number),
            moves: verdicts,
            depth,
        }
    }

    /// The story of the game, in a few sentences.
    pub fn summary(&self) -> Vec<String> {
        let Self { black_loss, white_loss, depth, .. } = self;
        let mut sentences = vec![format!("Black lost {black_loss:.1} discs in all, and White {white_loss:.1}.")];
        sentences.extend(story::turning_point(&self.moves).map(|verdict| {
            let Verdict { number, colour, played, best, .. } = verdict;
            let (side, loss) = (colour.name(), verdict.shown_loss());
            format!("The game turned at move {number}, where {side}'s {played} lost {loss} against {best}.")
        }));
        let result = match story::leader(&self.moves) {
            Some(1) => "Black's win",
            Some(-1) => "White's win",
            _ => "The draw",
        };
        sentences.extend(self.certain_from.map(|number| format!("{result} is proved from move {number} on.")));
        sentences.push(format!("Figures that are not proved are estimates from depth {depth}."));
        sentences
    }
}

fn row(verdict: &Verdict) -> [String; 7] {
    let if_lost = |text: String| if verdict.has_visible_loss() { text } else { String::new() };
    [
        verdict.number.to_string(),
        verdict.colour.name().to_owned(),
        verdict.played.to_string(),
        if_lost(verdict.shown_loss()),
        if_lost(verdict.line.to_string()),
        signed(verdict.black_discs, verdict.is_exact),
        if verdict.is_exact { "proved" } else { "" }.to_owned(),
    ]
}

impl fmt::Display for ReviewReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = [">#", "Side", "Move", ">Loss", "Better", ">For Black", ""];
        writeln!(f, "{}\n", display::table(&header, self.moves.iter().map(row)))?;
        write!(f, "{}", self.summary().join("\n"))
    }
}
