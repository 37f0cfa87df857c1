//! Cards under their names: a catalogue, a collection, or a field of opponents.

use std::ops::Deref;

use common::words::{key, quote, suggestion};

use crate::format::numbers;
use crate::rules::loose;
use crate::{Card, InputError, Reading, Rules, Source, Stats};

/// Some cards, in their order. Read one with [`Reading`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub(crate) cards: Vec<Card>,
    pub(crate) notices: Vec<String>,
}

impl Deck {
    /// The built-in catalogue. Its cards and figures are invented, but for John Cena's power.
    ///
    /// # Errors
    /// Not with any rules that exist today.
    pub fn built_in(rules: &Rules) -> Result<Self, InputError> {
        Reading::catalogue(rules).read(Source::Csv(include_str!("../data/catalogue.csv")))
    }

    /// What its owner should know about how it was read.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The card with this name, in any case; accents and punctuation count only where they tell two apart.
    pub fn find(&self, name: &str) -> Option<&Card> {
        let (exact, alike) = (key(name), loose(name));
        let mut similar = self.iter().filter(|card| loose(card.name()) == alike);
        self.iter()
            .find(|card| key(card.name()) == exact)
            .or_else(|| similar.next().filter(|_| similar.next().is_none()))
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
        InputError::new(format!("there is no card {}{}", quote(name), suggestion(name, self.iter().map(Card::name))))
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
