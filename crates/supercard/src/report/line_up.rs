//! The best assignment of cards to opponents.

use std::fmt;

use common::display::{counted, table};
use serde::Serialize;

use super::duel::{Winner, score};
use crate::{Card, Duel, SolveError, advice, card};

/// A different card for each opponent, with the best record over all the duels.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LineUpReport {
    /// Always `solved`.
    pub outcome: &'static str,
    /// Always true, because the assignment is exact.
    pub optimal: bool,
    /// The number of duels that are won.
    pub wins: usize,
    /// The contests that are taken, minus those that are lost.
    pub margin: i64,
    /// The duels, in the order of the opponents.
    pub duels: Vec<Pairing>,
}

/// One duel of a line-up.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pairing {
    /// The card to play.
    pub card: Card,
    /// The card that it meets.
    pub opponent: Card,
    /// The number of contests that each takes.
    pub wins: [u32; 2],
    /// The winner, where the first side is `card`.
    #[serde(skip)]
    pub winner: Option<Winner>,
}

impl LineUpReport {
    /// Finds the line-up.
    ///
    /// # Errors
    /// As [`advice::line_up`].
    pub fn new(cards: &[Card], opponents: &[Card]) -> Result<Self, SolveError> {
        let (chosen, record) = advice::line_up(cards, &card::stats_of(opponents))?;
        let mut duels = Vec::new();
        for (index, opponent) in chosen.into_iter().zip(opponents) {
            let card = cards[index].clone();
            let duel = Duel::between(card.stats(), opponent.stats());
            duels.push(Pairing { card, opponent: opponent.clone(), wins: duel.wins(), winner: Winner::of(duel) });
        }
        Ok(Self { outcome: "solved", optimal: true, wins: record.wins, margin: record.margin, duels })
    }
}

impl fmt::Display for LineUpReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |duel: &Pairing| {
            let result = match duel.winner {
                Some(Winner::First) => "win",
                Some(Winner::Second) => "loss",
                None => "undecided",
            };
            [duel.opponent.to_string(), duel.card.to_string(), score(duel.wins), result.to_owned()]
        };
        let rows = table(&["Against", "Play", ">Contests", "Result"], self.duels.iter().map(row));
        write!(f, "{rows}\n\n{} of {}: checked, and proved the most.", counted(self.wins, "win"), self.duels.len())
    }
}
