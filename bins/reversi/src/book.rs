//! `reversi book`.

use std::path::PathBuf;

use cli_common::progress::Progress;
use cli_common::{Status, arguments, table};
use reversi::{Book, Options};
use serde_json::json;

use crate::learn::Job;
use crate::setup;

#[derive(clap::Args)]
pub struct Build {
    /// How many of the likeliest positions it should have
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    positions: u64,
    /// How deep each is searched
    #[arg(long, value_name = "PLIES", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// Weights from `reversi train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    threads: arguments::Threads,
    #[command(flatten)]
    job: Job,
}

impl Build {
    pub fn run(self) -> anyhow::Result<Status> {
        self.job.check(&self.weights)?;
        let mut book: Book = self.job.from.as_deref().map(setup::read_book).transpose()?.unwrap_or_default();
        let options = self
            .weights
            .as_deref()
            .map(setup::read_weights)
            .transpose()?
            .into_iter()
            .fold(Options::default().threads(self.threads.get()), Options::weights);
        let progress = Progress::steps(self.positions);
        book.extend(self.positions, self.depth, &options, &cli_common::limits(self.job.time_limit), || {
            progress.advance()
        });
        drop(progress);
        self.job.deliver(
            (!book.is_empty()).then(|| book.to_bytes()),
            &table::counted(book.len(), "position"),
            json!({ "positions": book.len() }),
        )
    }
}
