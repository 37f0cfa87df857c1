//! `supercard cards` and `supercard stats`.

use cli_common::display::{count, table as render};
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::Card;

use crate::table::Files;

pub const EXAMPLE: &str = "John Cena@Goliath:30";

pub fn describe(card: &Card) -> Value {
    let [pow, tgh, spd, cha] = card.stats().values();
    json!({
        "name": card.name(), "category": card.category(), "level": card.grade().level,
        "pow": pow, "tgh": tgh, "spd": spd, "cha": cha,
        "estimate": card.is_estimate(), "move": card.signature_move(), "arrow": card.arrow(),
    })
}

fn print(cards: &[Card]) -> anyhow::Result<()> {
    let row = |card: &Card| {
        let name = format!("{}{}", card.name(), if card.is_estimate() { " (estimate)" } else { "" });
        let figures = card.stats().values().into_iter().chain([card.stats().total()]).map(count);
        let before = [name, card.category().to_owned(), card.grade().level.to_string()];
        before.into_iter().chain(figures).chain([card.signature_move().to_owned(), card.arrow().to_owned()])
    };
    let header = ["Card", "Category", ">Level", ">POW", ">TGH", ">SPD", ">CHA", ">Total", "Move", "Arrow"];
    output::line(render(&header, cards.iter().map(row)))
}

#[derive(clap::Args)]
pub struct List {
    /// Show every card at this category and level
    #[arg(long, value_name = "CATEGORY[:LEVEL]")]
    at: Option<String>,
    #[command(flatten)]
    files: Files,
}

impl List {
    pub fn run(self) -> anyhow::Result<Status> {
        let cards = self.files.load()?.pool(self.at.as_deref())?;
        if self.files.json {
            output::json(&json!({ "cards": cards.iter().map(describe).collect::<Value>() }))
        } else {
            print(&cards)
        }?;
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct Show {
    /// NAME[@CATEGORY[:LEVEL]]
    card: Option<String>,
    #[command(flatten)]
    files: Files,
}

impl Show {
    pub fn run(self) -> anyhow::Result<Status> {
        if self.card.is_none() {
            output::notice(format_args!("no card was given, so this is the example {EXAMPLE}"));
        }
        let card = self.files.load()?.own(self.card.as_deref().unwrap_or(EXAMPLE))?;
        if self.files.json { output::json(&describe(&card)) } else { print(&[card]) }?;
        Ok(Status::Answered)
    }
}
