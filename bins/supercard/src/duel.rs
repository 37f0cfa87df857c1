//! `supercard duel` and `supercard duo`.

use anyhow::ensure;
use cli_common::{Status, output};
use supercard::report::DuelQuery;

use crate::cards;
use crate::files::Files;

pub const DUEL_EXAMPLES: &str = "\
Examples:
  supercard duel \"John Cena@Goliath:30\" \"La Marea@Gothic:20\"
  supercard duel _ \"John Cena\"             which cards beat him
  supercard duel \"John Cena\" _@Monster     which he beats, of those at Monster";

pub const DUO_EXAMPLES: &str = "\
Examples:
  supercard duo \"John Cena\" \"Comet Kid\" \"Big Tundra\" \"Glitter Gale\"
  supercard duo \"John Cena\" _ \"Big Tundra\" \"Glitter Gale\"    which partners let him win";

#[derive(clap::Args)]
pub struct Single {
    /// The first card, and the second
    #[arg(value_names = ["A", "B"], num_args = 2)]
    cards: Vec<String>,
    #[command(flatten)]
    files: Files,
}

impl Single {
    pub fn run(self) -> anyhow::Result<Status> {
        let cards = or_example(&self.cards, [cards::EXAMPLE, "La Marea@Gothic:14"])?;
        self.files.json.print(&DuelQuery::single(&self.files.load()?, cards)?)?;
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct Double {
    /// The first duo, and the second
    #[arg(value_names = ["A", "B", "C", "D"], num_args = 4)]
    cards: Vec<String>,
    #[command(flatten)]
    files: Files,
}

impl Double {
    pub fn run(self) -> anyhow::Result<Status> {
        let cards = or_example(&self.cards, ["John Cena", "Comet Kid", "Big Tundra", "Glitter Gale"])?;
        self.files.json.print(&DuelQuery::duo(&self.files.load()?, cards)?)?;
        Ok(Status::Answered)
    }
}

fn or_example<'a, const N: usize>(given: &'a [String], example: [&'a str; N]) -> anyhow::Result<[&'a str; N]> {
    if given.is_empty() {
        output::notice("no cards were given, so this is an example");
        return Ok(example);
    }
    ensure!(given.len() == N, "this takes {N} cards, and {} were given", given.len());
    Ok(std::array::from_fn(|index| given[index].as_str()))
}
