//! Cards and rules, as they are listed.

use std::fmt;

use common::display::{count, table};
use serde::{Serialize, Serializer};

use crate::{Card, RULES};

/// A card has `name`, `category`, `level`, `pow`, `tgh`, `spd`, `cha`, `estimate`, `move` and `arrow`.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            name: &'a str,
            category: &'a str,
            level: u32,
            pow: u64,
            tgh: u64,
            spd: u64,
            cha: u64,
            estimate: bool,
            r#move: &'a str,
            arrow: &'a str,
        }
        let [pow, tgh, spd, cha] = self.stats().values();
        let fields = Fields {
            name: self.name(),
            category: self.category(),
            level: self.grade().level,
            pow,
            tgh,
            spd,
            cha,
            estimate: self.is_estimate(),
            r#move: self.signature_move(),
            arrow: self.arrow(),
        };
        fields.serialize(serializer)
    }
}

/// The statistics of one card.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct CardReport {
    /// The card.
    pub card: Card,
}

impl From<Card> for CardReport {
    fn from(card: Card) -> Self {
        Self { card }
    }
}

impl fmt::Display for CardReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tabulate(std::slice::from_ref(&self.card)))
    }
}

/// The statistics of several cards.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CardList {
    /// The cards, in the order given.
    pub cards: Vec<Card>,
}

impl From<Vec<Card>> for CardList {
    fn from(cards: Vec<Card>) -> Self {
        Self { cards }
    }
}

impl fmt::Display for CardList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tabulate(&self.cards))
    }
}

/// The built-in rules.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RulesReport {
    /// The text of the rules file.
    pub rules: &'static str,
}

impl Default for RulesReport {
    fn default() -> Self {
        Self { rules: RULES }
    }
}

impl fmt::Display for RulesReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules.trim_end())
    }
}

/// What follows a card whose statistics are estimates.
pub(super) fn estimate_mark(card: &Card) -> &'static str {
    if card.is_estimate() { " (estimate)" } else { "" }
}

fn tabulate(cards: &[Card]) -> String {
    let row = |card: &Card| {
        let name = format!("{}{}", card.name(), estimate_mark(card));
        let mut row = vec![name, card.category().to_owned(), card.grade().level.to_string()];
        row.extend(card.stats().values().map(count));
        row.extend([count(card.stats().total()), card.signature_move().to_owned(), card.arrow().to_owned()]);
        row
    };
    let header = ["Card", "Category", ">Level", ">POW", ">TGH", ">SPD", ">CHA", ">Total", "Move", "Arrow"];
    table(&header, cards.iter().map(row))
}
