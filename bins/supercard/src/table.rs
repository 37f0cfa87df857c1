//! What is on the table: the rules, the catalogue, the player's cards and the opponents'.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use cli_common::input::{self, Contents, Input};
use cli_common::{Watchdog, arguments, output};
use supercard::{Card, Deck, Figures, Reading, Rules, Source, Stats};

const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Those of the weakest category at level 0
    Base,
    /// Those on the card, at its own category and level
    Printed,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cards and output")]
pub struct Files {
    /// Your cards, with their categories and levels: TOML, CSV or xlsx [default: the catalogue]
    #[arg(long, value_name = "FILE")]
    collection: Option<PathBuf>,
    /// Other cards than the built-in ones, with the columns name, pow, tgh, spd and cha
    #[arg(long, alias = "catalog", value_name = "FILE")]
    catalogue: Option<PathBuf>,
    /// What the statistics in a collection or a field are, where the file does not say
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true)]
    stats: Option<Kind>,
    /// Other categories, caps, percentages and prices; see `supercard rules`
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

pub struct Table {
    pub rules: Rules,
    catalogue: Deck,
    collection: Option<Deck>,
    figures: Option<Figures>,
}

impl Files {
    pub fn load(&self) -> anyhow::Result<Table> {
        let rules = self
            .rules
            .as_deref()
            .map(|path| Input::read(path, MOST_BYTES)?.parse(str::parse))
            .transpose()?
            .unwrap_or_default();
        let catalogue = match &self.catalogue {
            Some(path) => read(path, Reading::catalogue(&rules))?,
            None => Deck::built_in(&rules)?,
        };
        let figures = self.stats.map(|kind| [Figures::Base, Figures::Printed][kind as usize]);
        let reading = figures.into_iter().fold(Reading::collection(&rules, &catalogue), Reading::figures);
        let collection = self.collection.as_deref().map(|path| read(path, reading)).transpose()?;
        Ok(Table { rules, catalogue, collection, figures })
    }
}

fn read(path: &Path, reading: Reading<'_>) -> anyhow::Result<Deck> {
    let is_toml = |text: &str| match input::extension(path).as_str() {
        "toml" => true,
        "csv" | "tsv" => false,
        _ => {
            text.lines().any(|line| line.trim_start().starts_with("[[") || line.replace(' ', "").starts_with("card=["))
        }
    };
    let name = input::name_of(path);
    let deck = match input::read_contents(path, MOST_BYTES)? {
        Contents::Workbook(bytes) => reading.read(Source::Xlsx(&bytes)),
        Contents::Text(text) if is_toml(&text) => reading.read(Source::Toml(&text)),
        Contents::Text(text) => reading.read(Source::Csv(&text)),
    };
    let deck = deck.context(name.clone())?;
    deck.notices().iter().for_each(|notice| output::notice(format_args!("{name}: {notice}")));
    Ok(deck)
}

impl Table {
    /// The collection or else the catalogue, with every card at `grade` if there is one.
    pub fn pool(&self, grade: Option<&str>) -> anyhow::Result<Vec<Card>> {
        let deck = self.collection.as_ref().unwrap_or(&self.catalogue);
        let Some(grade) = grade.map(|grade| self.rules.grade(grade)).transpose()? else { return Ok(deck.to_vec()) };
        let cards = deck.iter().map(|card| card.at(grade, &self.rules)).collect::<Result<Vec<_>, _>>()?;
        cards.iter().take(1).for_each(notice_cap);
        cards.iter().for_each(notice_estimate);
        Ok(cards)
    }

    /// A card of the collection, or else of the catalogue.
    pub fn own(&self, text: &str) -> anyhow::Result<Card> {
        self.find(text, [self.collection.as_ref(), Some(&self.catalogue)])
    }

    /// A card of the catalogue, or else of the collection.
    pub fn opponent(&self, text: &str) -> anyhow::Result<Card> {
        self.find(text, [Some(&self.catalogue), self.collection.as_ref()])
    }

    fn find(&self, text: &str, decks: [Option<&Deck>; 2]) -> anyhow::Result<Card> {
        let all: Deck = decks.into_iter().flatten().flat_map(|deck| deck.iter().cloned()).collect();
        let name = text.rsplit_once('@').map_or(text, |(name, _)| name);
        let holder = decks.into_iter().flatten().find(|deck| deck.find(name).is_some());
        let card = holder.unwrap_or(&all).card(text, &self.rules)?;
        if name != text {
            notice_cap(&card);
        }
        notice_estimate(&card);
        Ok(card)
    }
}

fn notice_estimate(card: &Card) {
    if card.is_estimate() {
        output::notice(format_args!("the statistics of {card} are estimates from those printed on it"));
    }
}

fn notice_cap(card: &Card) {
    if card.is_lowered() {
        output::notice(format_args!(
            "{} has no level above {1}, so the level counts as {1}",
            card.category(),
            card.grade().level
        ));
    }
}

#[derive(clap::Args)]
pub struct Opponents {
    /// The opponents' cards
    #[arg(value_name = "OPPONENT")]
    named: Vec<String>,
    /// More of them, from a file like a collection
    #[arg(long, value_name = "FILE")]
    field: Option<PathBuf>,
}

impl Opponents {
    /// Perhaps none.
    pub fn given(&self, table: &Table) -> anyhow::Result<Vec<Card>> {
        let mut cards = self.named.iter().map(|text| table.opponent(text)).collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.field {
            let reading =
                table.figures.into_iter().fold(Reading::field(&table.rules, &table.catalogue), Reading::figures);
            cards.extend_from_slice(&read(path, reading)?);
        }
        Ok(cards)
    }

    /// Those given or, with a notice, the first `count` of the catalogue.
    pub fn or_example(&self, table: &Table, count: usize) -> anyhow::Result<Vec<Card>> {
        let mut cards = self.given(table)?;
        if cards.is_empty() {
            cards.extend(table.catalogue.iter().take(count).cloned());
            output::notice(format_args!("no opponents were given, so this is an example: {}", names(&cards)));
        }
        Ok(cards)
    }
}

pub fn names<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect::<Vec<_>>().join(" and ")
}

/// Each two cards as one duo.
pub fn duos(cards: &[Card]) -> anyhow::Result<Vec<Stats>> {
    let (pairs, odd) = cards.as_chunks::<2>();
    ensure!(odd.is_empty(), "each two opponents make a duo, and {} is left over", names(odd));
    Ok(pairs.iter().map(|[first, second]| first.duo(second)).collect::<Result<_, _>>()?)
}

#[derive(clap::Args)]
pub struct Patience {
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl Patience {
    pub fn watchdog(&self) -> Watchdog {
        Watchdog::start(self.time_limit)
    }
}
