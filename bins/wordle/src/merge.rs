//! `wordle merge`.

use std::path::PathBuf;
use std::time::Instant;

use cli_common::input::Input;
use cli_common::{Status, file};
use wordle::Limits;
use wordle::optimal::Journal;

use crate::delivery::Delivery;
use crate::lists::{Lists, MOST_BYTES};
use crate::survey::conclude;

#[derive(clap::Args)]
pub struct Merge {
    /// The journals of `wordle optimal --journal`
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    #[command(flatten)]
    delivery: Delivery,
    #[command(flatten)]
    lists: Lists,
}

impl Merge {
    pub fn run(self) -> anyhow::Result<Status> {
        let (started, game) = (Instant::now(), self.lists.load()?);
        let mut journal = Journal::new(&game, self.delivery.max_guesses as usize);
        for path in &self.journals {
            Input::read(path, MOST_BYTES)?.parse(|text| journal.merge(text))?;
        }
        file::check(&self.delivery.trees, self.delivery.json)?;
        conclude(&game, &journal, &self.delivery, Limits::none().cancel_on(cli_common::cancel_on_ctrl_c()), started)
    }
}
