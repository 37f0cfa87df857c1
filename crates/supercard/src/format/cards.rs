//! Cards from TOML, CSV or xlsx.

use std::collections::HashMap;

use common::tables::{Cell, Table};
use common::words::{key, quote};

use super::document::Document;
use super::row::{COLUMNS, Row};
use crate::{Card, Deck, ErrorKind, Grade, InputError, Rules, Stats, numbers};

const MAX_CARDS: usize = 50_000;
const STATISTICS: [&str; 4] = ["pow", "tgh", "spd", "cha"];

impl Deck {
    /// The built-in catalogue. Its cards and figures are invented, except for John Cena's power.
    ///
    /// # Errors
    /// None at present: the catalogue is valid under all rules that can be written.
    pub fn built_in(rules: &Rules) -> Result<Self, InputError> {
        Reading::catalogue(rules).read(Source::Csv(include_str!("../../data/catalogue.csv")))
    }
}

/// The contents of a file of cards.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Source<'a> {
    /// `[[card]]` tables.
    Toml(&'a str),
    /// A table with commas, semicolons or tabs.
    Csv(&'a str),
    /// A workbook.
    Xlsx(&'a [u8]),
}

impl<'a> Source<'a> {
    /// Tells TOML from CSV by the file's lower-case `extension` or, if that does not say, by the text itself.
    pub fn detect(text: &'a str, extension: &str) -> Self {
        let begins_cards =
            |line: &str| line.trim_start().starts_with("[[") || line.replace(' ', "").starts_with("card=[");
        match extension {
            "toml" => Self::Toml(text),
            "csv" | "tsv" => Self::Csv(text),
            _ if text.lines().any(begins_cards) => Self::Toml(text),
            _ => Self::Csv(text),
        }
    }
}

/// What the statistics in a collection are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figures {
    /// Those of the weakest category at level 0, from which the card's are worked out.
    Base,
    /// Those printed on the card, at its own category and level.
    Printed,
}

/// How to read a file of cards. Each has a `name`, and perhaps `pow`, `tgh`, `spd`, `cha`,
/// `category`, `level`, `stats` (`base` or `printed`), `move` and `arrow`.
///
/// ```
/// use supercard::{Deck, Reading, Rules, Source};
///
/// let rules = Rules::default();
/// let catalogue = Deck::built_in(&rules)?;
/// let file = Source::Csv("name,category,level\nJohn Cena,Goliath,30");
/// let collection = Reading::collection(&rules, &catalogue).read(file)?;
/// assert_eq!(collection[0].stats().values()[0], 50_858);
/// # Ok::<(), supercard::InputError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reading<'a> {
    rules: &'a Rules,
    /// Where a card without statistics is looked up. It is `None` while a catalogue itself is read.
    catalogue: Option<&'a Deck>,
    figures: Option<Figures>,
    allows_repeats: bool,
}

impl<'a> Reading<'a> {
    /// For cards at the weakest category and level 0, each with its statistics.
    pub fn catalogue(rules: &'a Rules) -> Self {
        Self { rules, catalogue: None, figures: None, allows_repeats: false }
    }

    /// For cards at any grade. One without statistics has those of its name in `catalogue`.
    pub fn collection(rules: &'a Rules, catalogue: &'a Deck) -> Self {
        Self { catalogue: Some(catalogue), ..Self::catalogue(rules) }
    }

    /// For opponents. They are read as a collection is, except that names may repeat.
    pub fn field(rules: &'a Rules, catalogue: &'a Deck) -> Self {
        Self { allows_repeats: true, ..Self::collection(rules, catalogue) }
    }

    /// Says what the statistics are where the file does not.
    pub fn figures(self, figures: Figures) -> Self {
        Self { figures: Some(figures), ..self }
    }

    /// Reads the cards.
    ///
    /// # Errors
    /// The first fault, with its line.
    pub fn read(&self, source: Source<'_>) -> Result<Deck, InputError> {
        // A catalogue needs the name and the four statistics, and any other file only the name.
        let required = &COLUMNS[..if self.catalogue.is_some() { 1 } else { 1 + STATISTICS.len() }];
        let mut deck = Deck::default();
        let mut reading = *self;
        let rows = match source {
            Source::Csv(text) => Row::from_table(&Table::from_csv(text, required, &COLUMNS)?, &mut deck.notices)?,
            Source::Xlsx(bytes) => Row::from_table(&Table::from_xlsx(bytes, required, &COLUMNS)?, &mut deck.notices)?,
            Source::Toml(text) => {
                let document = Document::parse(text, "card")?;
                for entry in document.settings(&["version", "stats"])? {
                    if let Some(cell) = document.scalar(&entry)?
                        && entry.key == "stats"
                    {
                        reading.figures = Some(figures(&cell.text).map_err(|error| error.on_line(cell.line))?);
                    }
                }
                Row::from_toml(&document)?
            }
        };
        if !(1..=MAX_CARDS).contains(&rows.len()) {
            let kind = if rows.is_empty() { ErrorKind::Invalid } else { ErrorKind::TooLarge };
            let message = format!("a file has 1 to 50,000 cards, and this one has {}", rows.len());
            return Err(InputError::of_kind(kind, message));
        }
        if matches!(source, Source::Xlsx(_)) {
            refuse_lost_zeros(&rows)?;
        }
        // The catalogue is indexed in reverse, so that the first of two cards with one name is kept.
        let listed: HashMap<_, _> = self
            .catalogue
            .into_iter()
            .flat_map(|deck| deck.iter().rev())
            .map(|card| (key(card.name()), card))
            .collect();
        let mut lines = HashMap::new();
        for row in &rows {
            let card = reading.card(row, &listed).map_err(|error| error.on_line(row.line))?;
            if let Some(first) = lines.insert(key(card.name()), row.line).filter(|_| !self.allows_repeats) {
                let message = format!(
                    "duplicate name {}, which is also on line {first}; give each copy its own name",
                    quote(card.name())
                );
                return Err(InputError::invalid(message).on_line(row.line));
            }
            if card.is_lowered() {
                deck.notices.push(format!("line {}: the level is above the highest, and counts as {card}", row.line));
            }
            deck.cards.push(card);
        }
        Ok(deck)
    }

    fn card(&self, row: &Row, listed: &HashMap<String, &Card>) -> Result<Card, InputError> {
        let name = row.text("name");
        let rules = self.rules;
        if name.is_empty() {
            return Err(InputError::new("this card has no name"));
        }
        if ["total", "totals", "sum"].contains(&key(name).as_str()) {
            return Err(InputError::new(format!(
                "{} looks like a row of sums; take it out, or give the card a longer name",
                quote(name)
            )));
        }
        let category = row.parsed("category", |name| rules.category(name))?.unwrap_or(0);
        let grade = Grade { category, level: row.parsed("level", numbers::level)?.unwrap_or(0) };
        let texts = STATISTICS.map(|key| row.text(key));
        let mut card = match (self.catalogue, row.parsed("stats", figures)?.or(self.figures)) {
            (None, _) if grade != Grade::default() => {
                return Err(InputError::invalid(
                    "a catalogue has its cards at the weakest category and level 0; this looks like a collection",
                ));
            }
            (Some(catalogue), _) if texts.iter().all(|text| text.is_empty()) => {
                let found = listed.get(&key(name)).copied().or_else(|| catalogue.find(name));
                found.ok_or_else(|| catalogue.unknown(name))?.at(grade, rules)?
            }
            (_, None) if grade != Grade::default() => {
                let advice = "say which with `stats`, as `base` or `printed`";
                return Err(InputError::new(format!(
                    "the statistics of {name} could be its base ones or those printed on it; {advice}"
                )));
            }
            (Some(_), Some(Figures::Printed)) if row.text("category").is_empty() || row.text("level").is_empty() => {
                return Err(InputError::new(format!(
                    "{name} has printed statistics, and so needs its category and level"
                )));
            }
            (_, Some(Figures::Printed)) => Card::printed(name, Stats::new(numbers::statistics(texts)?)?, grade, rules)?,
            _ => Card::new(name, Stats::new(numbers::statistics(texts)?)?, rules).at(grade, rules)?,
        };
        if numbers::whole(row.text("move"), "").is_ok() {
            return Err(InputError::new(
                "the move is a number, as if a comma had split a statistic; put quotes around those",
            ));
        }
        for (key, text) in [("move", &mut card.signature_move), ("arrow", &mut card.arrow)] {
            if let Some(cell) = row.cell(key) {
                text.clone_from(&cell.text);
            }
        }
        Ok(card)
    }
}

/// Refuses a workbook that mixes figures such as `11.634` with figures below 1,000. A spreadsheet that takes the dot
/// for a decimal point stores `12.000` as 12, and the lost zeros cannot be recovered.
fn refuse_lost_zeros(rows: &[Row]) -> Result<(), InputError> {
    let cells = || rows.iter().flat_map(|row| STATISTICS.into_iter().filter_map(|field| row.cell(field)));
    let is_short = |cell: &&Cell| cell.text.parse::<u64>().is_ok_and(|value| value < 1000);
    match (cells().find(|cell| cell.text.contains('.')), cells().find(is_short)) {
        (Some(dotted), Some(short)) => {
            let message = format!(
                "beside {}, {} may be thousands whose zeros the spreadsheet dropped; type the figures without dots",
                dotted.text, short.text
            );
            Err(InputError::new(message).on_line(short.line))
        }
        _ => Ok(()),
    }
}

fn figures(text: &str) -> Result<Figures, InputError> {
    match key(text).as_str() {
        "base" => Ok(Figures::Base),
        "printed" => Ok(Figures::Printed),
        _ => Err(InputError::new(format!("`stats` is {}, and must be `base` or `printed`", quote(text)))),
    }
}
