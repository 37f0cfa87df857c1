//! `reversi book`.

use std::path::PathBuf;

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use reversi::Options;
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
        let watchdog = Watchdog::start(self.job.time_limit);
        let start = self.job.start(setup::read_book)?;
        let options = self
            .weights
            .as_deref()
            .map(setup::read_weights)
            .transpose()?
            .into_iter()
            .fold(Options::default().threads(self.threads.get()), Options::weights);
        let mut checkpoint = self.job.checkpoint(|_| false)?;
        let mut book = checkpoint.load(setup::read_book)?.or(start).unwrap_or_default();
        let foreign = book.foreign_to(&options);
        if foreign > 0 {
            output::notice(format_args!(
                "searching {} again, not known to be scored by these weights",
                display::counted(foreign, "position")
            ));
        }
        let progress = Progress::steps(self.positions + foreign as u64);
        book.extend_with(self.positions, self.depth, &options, &watchdog.into_limits(), |so_far| {
            progress.advance();
            checkpoint.save_if_due(|| so_far.to_bytes());
        });
        drop(progress);
        if let Some(path) = book.is_mixed().then(|| checkpoint.save(book.to_bytes())).flatten() {
            output::notice(format_args!(
                "some positions are still to be searched again; --resume goes on from {}",
                path.display()
            ));
        }
        let is_usable = !book.is_empty() && book.foreign_to(&options) == 0;
        let json = json!({ "positions": book.len() });
        self.job.deliver(
            is_usable.then(|| book.to_bytes()),
            checkpoint,
            &display::counted(book.len(), "position"),
            json,
        )
    }
}
