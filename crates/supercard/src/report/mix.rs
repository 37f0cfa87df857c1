//! An equilibrium, with its cards.

use std::fmt;

use common::display::table;
use search_core::Limits;
use serde::Serialize;

use crate::{Card, Mix, Payoff, SolveError};

/// The mixed strategies of both sides.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MixReport {
    /// Always `solved`.
    pub outcome: &'static str,
    /// Whether the strategies are an equilibrium.
    pub optimal: bool,
    /// As [`Mix::value`].
    pub value: f64,
    /// As [`Mix::exploitability`].
    pub exploitability: f64,
    /// The player's strategy, with the likeliest card first.
    pub mix: Vec<Pick>,
    /// The opponent's strategy.
    pub opponent_mix: Vec<Pick>,
    /// Whether the opponent picks from the player's own cards.
    #[serde(skip)]
    pub is_symmetric: bool,
}

/// A card in the support of a mixed strategy.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pick {
    /// The card.
    pub card: Card,
    /// The probability of playing it.
    pub probability: f64,
}

impl MixReport {
    /// Finds an equilibrium. If there are no `opponents`, both sides pick from `cards`.
    ///
    /// # Errors
    /// As [`Mix::between`].
    pub fn new(cards: &[Card], opponents: &[Card], payoff: Payoff, limits: &Limits) -> Result<Self, SolveError> {
        let is_symmetric = opponents.is_empty();
        let opponents = if is_symmetric { cards } else { opponents };
        let mix = Mix::between(cards, opponents, payoff, limits)?;
        let picks = |strategy: &[(usize, f64)], pool: &[Card]| {
            strategy.iter().map(|&(index, probability)| Pick { card: pool[index].clone(), probability }).collect()
        };
        Ok(Self {
            outcome: "solved",
            optimal: mix.is_optimal(),
            value: mix.value,
            exploitability: mix.exploitability,
            mix: picks(&mix.ours, cards),
            opponent_mix: picks(&mix.theirs, opponents),
            is_symmetric,
        })
    }
}

impl fmt::Display for MixReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |pick: &Pick| [pick.card.to_string(), format!("{:.1}%", 100.0 * pick.probability)];
        writeln!(f, "{}\n", table(&["You play", ">Chance"], self.mix.iter().map(row)))?;
        if !self.is_symmetric {
            writeln!(f, "{}\n", table(&["They play", ">Chance"], self.opponent_mix.iter().map(row)))?;
        }
        let whose = if self.is_symmetric { "of the same cards" } else { "of theirs" };
        let verdict =
            if self.optimal { "an equilibrium, checked against every card" } else { "not yet an equilibrium" };
        writeln!(f, "Whichever {whose} is played, you gain {:+.3} or more on average.", self.value)?;
        write!(f, "Exploitability {:.6}: {verdict}.", self.exploitability)
    }
}
