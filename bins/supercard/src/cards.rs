//! `supercard cards` and `supercard stats`.

use cli_common::{Status, output};
use supercard::report::{CardList, CardReport};

use crate::files::Files;

pub const EXAMPLE: &str = "John Cena@Goliath:30";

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
        self.files.json.print(&CardList::from(cards))?;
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
        self.files.json.print(&CardReport::from(card))?;
        Ok(Status::Answered)
    }
}
