//! Cards under their names: a catalogue, a collection, or a field of opponents.

use std::ops::Deref;

use common::words::{key, quote, suggestion};

use crate::names::fold_name;
use crate::{Card, InputError, Rules, Stats, numbers};

/// An ordered list of cards that can be looked up by name. Read one with [`Reading`](crate::Reading).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub(crate) cards: Vec<Card>,
    pub(crate) notices: Vec<String>,
}

impl Deck {
    /// Warnings from reading the file, such as a level that had to be lowered.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The card with this name, in any case; accents and punctuation count only where they tell two apart.
    pub fn find(&self, name: &str) -> Option<&Card> {
        let exact = key(name);
        if let Some(card) = self.iter().find(|card| key(card.name()) == exact) {
            return Some(card);
        }
        let folded = fold_name(name);
        let mut similar = self.iter().filter(|card| fold_name(card.name()) == folded);
        let first = similar.next()?;
        similar.next().is_none().then_some(first)
    }

    /// Reads `NAME[@CATEGORY[:LEVEL]]`, or a nameless card as `POW/TGH/SPD/CHA`. Without `@`, a card
    /// is as the deck has it.
    ///
    /// # Errors
    /// If there is no such card or category, a number is not a whole one from 0, or a statistic overflows.
    pub fn card(&self, text: &str, rules: &Rules) -> Result<Card, InputError> {
        if let Some(card) = self.iter().find(|card| key(card.name()) == key(text)) {
            return Ok(card.clone());
        }
        let (name, grade) = text.rsplit_once('@').map_or((text, None), |(name, grade)| (name, Some(grade)));
        let card = match (self.find(name), &name.split('/').collect::<Vec<_>>()[..]) {
            (Some(card), _) => card.clone(),
            (None, &[pow, tgh, spd, cha]) => {
                Card::new("", Stats::new(numbers::statistics([pow, tgh, spd, cha])?)?, rules)
            }
            (None, _) => return Err(self.unknown(name)),
        };
        grade.map_or(Ok(card.clone()), |grade| card.at(rules.grade(grade)?, rules))
    }

    pub(crate) fn unknown(&self, name: &str) -> InputError {
        InputError::unknown_name(format!(
            "there is no card {}{}",
            quote(name),
            suggestion(name, self.iter().map(Card::name))
        ))
    }
}

impl Deref for Deck {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards
    }
}

/// Of two cards with one name, the first is the one that is found.
impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self { cards: cards.into_iter().collect(), notices: Vec::new() }
    }
}
