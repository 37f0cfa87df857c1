//! Cards from TOML, CSV or xlsx.

pub(crate) mod numbers;
pub(crate) mod rules;
mod sections;

use std::collections::HashMap;

use common::tables::{Column, Table};
use common::words::{key, quote};

use crate::{Card, Deck, Grade, InputError, Rules, Stats};
use sections::Section;

const MOST_CARDS: usize = 50_000;
const STATISTICS: [&str; 4] = ["pow", "tgh", "spd", "cha"];
const COLUMNS: [Column; 10] = [
    ("name", &["name", "card", "nombre", "carta"]),
    ("pow", &["pow", "power", "potencia"]),
    ("tgh", &["tgh", "toughness", "resistencia"]),
    ("spd", &["spd", "speed", "velocidad"]),
    ("cha", &["cha", "charisma", "carisma"]),
    ("category", &["category", "rarity", "tier", "categoría", "categoria", "rareza"]),
    ("level", &["level", "lvl", "nivel"]),
    ("stats", &["stats"]),
    ("move", &["move", "signature_move", "maniobra"]),
    ("arrow", &["arrow", "flecha"]),
];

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
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reading<'a> {
    rules: &'a Rules,
    /// `None` when a catalogue is what is read.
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

    /// As a collection, in which a name may come up again.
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
        let required = &COLUMNS[..if self.catalogue.is_some() { 1 } else { 5 }];
        let (mut deck, mut reading) = (Deck::default(), *self);
        let rows = match source {
            Source::Csv(text) => rows(Table::from_csv(text, required, &COLUMNS), &mut deck.notices)?,
            Source::Xlsx(bytes) => rows(Table::from_xlsx(bytes, required, &COLUMNS), &mut deck.notices)?,
            Source::Toml(text) => {
                let (top, cards) = sections::read(text, "card", &["version", "stats"], &COLUMNS.map(|(key, _)| key))?;
                reading.figures = top.parsed("stats", figures)?.or(self.figures);
                cards
            }
        };
        if !(1..=MOST_CARDS).contains(&rows.len()) {
            return Err(InputError::new(format!("a file has 1 to 50,000 cards, and this one has {}", rows.len())));
        }
        if matches!(source, Source::Xlsx(_)) {
            refuse_lost_zeros(&rows)?;
        }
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
                return Err(InputError::new(message).on_line(row.line));
            }
            deck.notices.extend(
                card.is_lowered()
                    .then(|| format!("line {}: the level is above the highest, and counts as {card}", row.line)),
            );
            deck.cards.push(card);
        }
        Ok(deck)
    }

    fn card(&self, row: &Section, listed: &HashMap<String, &Card>) -> Result<Card, InputError> {
        let (name, rules) = (row.text("name"), self.rules);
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
                return Err(InputError::new(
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
            row.all(key).for_each(|cell| text.clone_from(&cell.text));
        }
        Ok(card)
    }
}

/// A spreadsheet that takes `11.634` for a fraction turns `12.000` into 12, and nothing can bring that back.
fn refuse_lost_zeros(rows: &[Section]) -> Result<(), InputError> {
    let cells = || rows.iter().flat_map(|row| STATISTICS.into_iter().flat_map(|key| row.all(key)));
    let is_short = |cell: &&common::tables::Cell| cell.text.parse::<u64>().is_ok_and(|value| value < 1000);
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

fn rows(table: Result<Table, InputError>, notices: &mut Vec<String>) -> Result<Vec<Section>, InputError> {
    let table = table?;
    table.near_misses(&COLUMNS)?;
    table.refuse_totals(&COLUMNS[0])?;
    *notices = table.notices(&COLUMNS)?;
    let mut rows: Vec<_> =
        table.column(&COLUMNS[0])?.iter().map(|cell| Section { line: cell.line, fields: Vec::new() }).collect();
    for column in &COLUMNS {
        rows.iter_mut().zip(table.column(column)?).for_each(|(row, cell)| row.fields.push((column.0.to_owned(), cell)));
    }
    Ok(rows)
}
