//! The best cards or duos against a field.

use std::fmt;

use common::display::{count, table};
use search_core::Limits;
use serde::Serialize;

use crate::{Card, InputError, Record, SolveError, advice, card};

/// The cards or duos with the best records against a field.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestSides {
    /// Always `solved`.
    pub outcome: &'static str,
    /// Whether it is proved that no other side does better.
    pub optimal: bool,
    /// The number of opposing cards or duos.
    pub opponents: usize,
    /// The sides, the best first.
    pub best: Vec<Side>,
}

/// A card or a duo, and its record.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// Its one or two cards.
    pub cards: Vec<Card>,
    /// The number of opponents that it beats.
    pub wins: usize,
    /// The contests that it takes, minus those that it loses.
    pub margin: i64,
}

impl Side {
    fn new(pool: &[Card], indices: &[usize], record: Record) -> Self {
        let cards = indices.iter().map(|&index| pool[index].clone()).collect();
        Self { cards, wins: record.wins, margin: record.margin }
    }
}

impl BestSides {
    /// Finds the `top` cards against `opponents`, by [`advice::counters`].
    pub fn counters(cards: &[Card], opponents: &[Card], top: usize) -> Self {
        let ranked = advice::counters(cards, &card::stats_of(opponents));
        let best = ranked.into_iter().take(top).map(|(index, record)| Side::new(cards, &[index], record)).collect();
        Self { outcome: "solved", optimal: true, opponents: opponents.len(), best }
    }

    /// Finds the `top` duos against `opponents`, of which each two make a duo.
    ///
    /// # Errors
    /// As [`advice::pair_up`] and [`advice::best_duos`], or if there are fewer than two `cards`.
    pub fn duos(cards: &[Card], opponents: &[Card], top: usize, limits: &Limits) -> Result<Self, SolveError> {
        let field = advice::pair_up(opponents)?;
        if cards.len() < 2 {
            return Err(InputError::invalid("a duo takes two cards, and there is only one").into());
        }
        let duos = advice::best_duos(cards, &field, top, limits)?;
        let best = duos.best.into_iter().map(|(pair, record)| Side::new(cards, &pair, record)).collect();
        Ok(Self { outcome: "solved", optimal: duos.is_optimal, opponents: field.len(), best })
    }
}

impl fmt::Display for BestSides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |side: &Side| {
            let beats = format!("{} of {}", count(side.wins), count(self.opponents));
            [card::join(&side.cards), beats, format!("{:+}", side.margin)]
        };
        let rows = table(&["Play", ">Beats", ">Margin"], self.best.iter().map(row));
        let verdict = if self.optimal { "and proved best" } else { "but stopped before they were proved best" };
        write!(f, "{rows}\n\nChecked, {verdict}: by wins, and then by contests taken less those lost.")?;
        if self.best.iter().all(|side| side.wins == 0) {
            f.write_str(" None wins; see `supercard upgrade`.")?;
        }
        Ok(())
    }
}
