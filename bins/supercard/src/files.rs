//! The flags that name files and opponents, and the reading of those files.

use std::path::{Path, PathBuf};

use anyhow::Context;
use cli_common::arguments::Json;
use cli_common::input::{self, Contents, Input};
use cli_common::output;
use supercard::{Card, Figures, InputError, Rules, Source, Table};

const MAX_BYTES: u64 = 16 << 20;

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
    /// Your cards, with their categories and levels: TOML, CSV, xlsx or ods [default: the catalogue]
    #[arg(long, value_name = "FILE")]
    collection: Option<PathBuf>,
    /// Other cards than the built-in ones, with the columns name, pow, tgh, spd and cha
    #[arg(long, visible_alias = "catalog", value_name = "FILE")]
    catalogue: Option<PathBuf>,
    /// What the statistics in a collection or a field are, where the file does not say
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true)]
    stats: Option<Kind>,
    /// Other categories, caps, percentages and prices; see `supercard rules`
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    pub json: Json,
}

impl Files {
    pub fn load(&self) -> anyhow::Result<Table> {
        let rules = match &self.rules {
            Some(path) => Input::read(path, MAX_BYTES)?.parse(str::parse)?,
            None => Rules::default(),
        };
        let mut table = Table::new(rules)?.on_notice(|notice| output::notice(notice));
        if let Some(kind) = self.stats {
            table = table.figures(match kind {
                Kind::Base => Figures::Base,
                Kind::Printed => Figures::Printed,
            });
        }
        if let Some(path) = &self.catalogue {
            table = read(path, |name, source| table.catalogue(name, source))?;
        }
        if let Some(path) = &self.collection {
            table = read(path, |name, source| table.collection(name, source))?;
        }
        Ok(table)
    }
}

/// Passes the name and the contents of a file of cards to `parse`.
fn read<T>(path: &Path, parse: impl FnOnce(&str, Source<'_>) -> Result<T, InputError>) -> anyhow::Result<T> {
    let name = input::name_of(path);
    let parsed = match input::read_contents(path, MAX_BYTES)? {
        Contents::Workbook(bytes) => parse(&name, Source::Xlsx(&bytes)),
        Contents::Text(text) => parse(&name, Source::detect(&text, &input::extension(path))),
    };
    parsed.context(name)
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
    /// The opponents that were named, followed by those of the field. There may be none.
    pub fn given(&self, table: &Table) -> anyhow::Result<Vec<Card>> {
        let mut cards = self.named.iter().map(|text| table.opponent(text)).collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.field {
            cards.extend_from_slice(&read(path, |name, source| table.read_field(name, source))?);
        }
        Ok(cards)
    }

    /// The opponents that were given, or else an example of `count` cards.
    pub fn or_example(&self, table: &Table, count: usize) -> anyhow::Result<Vec<Card>> {
        let cards = self.given(table)?;
        Ok(if cards.is_empty() { table.example_opponents(count) } else { cards })
    }
}
