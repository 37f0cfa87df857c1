//! `wordle weigh`.

use std::path::PathBuf;

use cli_common::input::Input;
use cli_common::{Status, file, output};
use wordle::weigh::Evidence;
use wordle::{ListOptions, WordList};

use crate::lists::{self, MAX_BYTES};

pub const EXAMPLES: &str = "\
Example:
  wordle weigh words.txt --past answers.csv --counts counts.txt -o weights.csv
  wordle suggest --answers weights.csv";

#[derive(clap::Args)]
pub struct Weigh {
    /// The words that the game accepts
    words: PathBuf,
    /// The game's answers so far, the oldest first
    #[arg(long, value_name = "FILE")]
    past: PathBuf,
    /// Words of any length, with how often each is used
    #[arg(long, value_name = "FILE")]
    counts: Option<PathBuf>,
    /// A dictionary; may be repeated, since several sizes grade how common a word is
    #[arg(long, value_name = "FILE")]
    dictionary: Vec<PathBuf>,
    /// Write the table of weights to this file
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Weigh {
    pub fn run(self) -> anyhow::Result<Status> {
        let options = ListOptions::default().count_column("none");
        let words = lists::read(&self.words, |text| WordList::read_with(text, &options))?;
        let mut evidence = Evidence::default();
        if let Some(path) = &self.counts {
            evidence = Input::read(path, MAX_BYTES)?.parse(|text| evidence.counts(text))?;
        }
        for path in &self.dictionary {
            evidence = Input::read(path, MAX_BYTES)?.parse(|text| evidence.dictionary(text))?;
        }
        let past = Input::read(&self.past, MAX_BYTES)?;
        file::check([&self.output], false)?;
        let weights = past.parse(|text| evidence.weigh(&words, text))?;
        file::write(&self.output, weights.to_string())?;
        for (feature, factor) in &weights.factors {
            output::notice(format_args!("{feature}: a factor of {factor:.4}"));
        }
        Ok(Status::Answered)
    }
}
