//! The rules and decks of one player, and the lookup of cards by name.

use std::fmt;

use crate::{Card, Deck, Figures, InputError, Reading, Rules, Source, card};

/// Everything that a player brings to the table: the rules, a catalogue, and perhaps a collection.
///
/// ```
/// use supercard::{Rules, Source, Table};
///
/// let table = Table::new(Rules::default())?
///     .on_notice(|notice| eprintln!("{notice}"))
///     .collection("mine.csv", Source::Csv("name,level\nJohn Cena,30"))?;
/// assert_eq!(table.own("john cena")?.grade().level, 30);
/// assert_eq!(table.opponent("john cena")?.grade().level, 0);
/// # Ok::<(), supercard::InputError>(())
/// ```
#[must_use]
pub struct Table {
    rules: Rules,
    catalogue: Deck,
    collection: Option<Deck>,
    figures: Option<Figures>,
    notify: Box<dyn Fn(&str) + Send + Sync>,
}

impl Table {
    /// A table with the built-in catalogue and no collection. It discards its notices.
    ///
    /// # Errors
    /// As [`Deck::built_in`].
    pub fn new(rules: Rules) -> Result<Self, InputError> {
        let catalogue = Deck::built_in(&rules)?;
        Ok(Self { rules, catalogue, collection: None, figures: None, notify: Box::new(|_| {}) })
    }

    /// Passes each later notice to `notify`. A notice is a warning for the player, such as that a level was lowered.
    pub fn on_notice(self, notify: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { notify: Box::new(notify), ..self }
    }

    /// Says what the statistics are in the collections and fields that are read later, where a file does not say.
    pub fn figures(self, figures: Figures) -> Self {
        Self { figures: Some(figures), ..self }
    }

    /// Reads a catalogue to replace the built-in one. Call this before [`collection`](Self::collection), which
    /// looks cards up in it. Notices call the file `name`.
    ///
    /// # Errors
    /// As [`Reading::read`].
    pub fn catalogue(self, name: &str, source: Source<'_>) -> Result<Self, InputError> {
        Ok(Self { catalogue: self.read(Reading::catalogue(&self.rules), name, source)?, ..self })
    }

    /// Reads the player's own cards. Notices call the file `name`.
    ///
    /// # Errors
    /// As [`Reading::read`].
    pub fn collection(self, name: &str, source: Source<'_>) -> Result<Self, InputError> {
        let reading = self.with_figures(Reading::collection(&self.rules, &self.catalogue));
        Ok(Self { collection: Some(self.read(reading, name, source)?), ..self })
    }

    /// Reads a field of opponents. Notices call the file `name`.
    ///
    /// # Errors
    /// As [`Reading::read`].
    pub fn read_field(&self, name: &str, source: Source<'_>) -> Result<Deck, InputError> {
        self.read(self.with_figures(Reading::field(&self.rules, &self.catalogue)), name, source)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The cards that the player can choose from: the collection, or the catalogue if there is none. A `grade`,
    /// written as `CATEGORY[:LEVEL]`, puts every card at that grade.
    ///
    /// # Errors
    /// As [`Rules::grade`] and [`Card::at`].
    pub fn pool(&self, grade: Option<&str>) -> Result<Vec<Card>, InputError> {
        let deck = self.collection.as_ref().unwrap_or(&self.catalogue);
        let Some(grade) = grade else { return Ok(deck.to_vec()) };
        let grade = self.rules.grade(grade)?;
        let cards = deck.iter().map(|card| card.at(grade, &self.rules)).collect::<Result<Vec<_>, _>>()?;
        // All the cards have the same grade, so one notice about its level is enough.
        if let Some(first) = cards.first() {
            self.notice_if_lowered(first);
        }
        for card in &cards {
            self.notice_if_estimate(card);
        }
        Ok(cards)
    }

    /// Looks up one of the player's cards, first in the collection and then in the catalogue.
    ///
    /// # Errors
    /// As [`Deck::card`], which also describes `text`.
    pub fn own(&self, text: &str) -> Result<Card, InputError> {
        self.find(text, [self.collection.as_ref(), Some(&self.catalogue)])
    }

    /// Looks up an opponent's card, first in the catalogue and then in the collection.
    ///
    /// # Errors
    /// As [`Deck::card`], which also describes `text`.
    pub fn opponent(&self, text: &str) -> Result<Card, InputError> {
        self.find(text, [Some(&self.catalogue), self.collection.as_ref()])
    }

    /// Looks up several of the player's cards, or gives the whole [pool](Self::pool) if `texts` is empty.
    ///
    /// # Errors
    /// As [`own`](Self::own), or if a card is named twice.
    pub fn own_or_pool(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Card>, InputError> {
        if texts.is_empty() {
            return self.pool(None);
        }
        let cards = texts.iter().map(|text| self.own(text.as_ref())).collect::<Result<Vec<_>, _>>()?;
        for (index, card) in cards.iter().enumerate() {
            if cards[..index].iter().any(|earlier| earlier.is_same(card)) {
                return Err(InputError::invalid(format!("{} is named twice, and can play only once", card.name())));
            }
        }
        Ok(cards)
    }

    /// The first `count` cards of the catalogue, with a notice, for a player who gave no opponents.
    pub fn example_opponents(&self, count: usize) -> Vec<Card> {
        let cards: Vec<_> = self.catalogue.iter().take(count).cloned().collect();
        self.notice(&format!("no opponents were given, so this is an example: {}", card::join(&cards)));
        cards
    }

    pub(crate) fn notice(&self, text: &str) {
        (self.notify)(text);
    }

    fn with_figures<'a>(&self, reading: Reading<'a>) -> Reading<'a> {
        self.figures.map_or(reading, |figures| reading.figures(figures))
    }

    fn read(&self, reading: Reading<'_>, name: &str, source: Source<'_>) -> Result<Deck, InputError> {
        let deck = reading.read(source)?;
        for notice in deck.notices() {
            self.notice(&format!("{name}: {notice}"));
        }
        Ok(deck)
    }

    fn find(&self, text: &str, decks: [Option<&Deck>; 2]) -> Result<Card, InputError> {
        let decks = || decks.into_iter().flatten();
        let name = text.rsplit_once('@').map_or(text, |(name, _)| name);
        let card = match decks().find(|deck| deck.find(name).is_some()) {
            Some(deck) => deck.card(text, &self.rules)?,
            // Merging the decks lets the error suggest a name from either.
            None => decks().flat_map(|deck| deck.iter().cloned()).collect::<Deck>().card(text, &self.rules)?,
        };
        // A level that was lowered in a file was reported when the file was read.
        if name != text {
            self.notice_if_lowered(&card);
        }
        self.notice_if_estimate(&card);
        Ok(card)
    }

    fn notice_if_estimate(&self, card: &Card) {
        if card.is_estimate() {
            self.notice(&format!("the statistics of {card} are estimates from those printed on it"));
        }
    }

    fn notice_if_lowered(&self, card: &Card) {
        if card.is_lowered() {
            let level = card.grade().level;
            self.notice(&format!("{} has no level above {level}, so the level counts as {level}", card.category()));
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.rules)
            .field("catalogue", &self.catalogue)
            .field("collection", &self.collection)
            .finish_non_exhaustive()
    }
}
