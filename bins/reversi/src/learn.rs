//! `reversi train` and `reversi book`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, output, table};
use reversi::eval::Trainer;
use reversi::{Book, Settings};
use serde_json::json;

use crate::setup;

#[derive(clap::Args)]
struct Job {
    /// Write the result to this file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Go on from this file, which may also be the output
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Stop after this long, and keep what is done
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Job {
    fn check<'a>(&'a self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> anyhow::Result<()> {
        anyhow::ensure!(self.output.as_os_str() != "-", "the result is not text, so --output must be a file");
        file::check_outputs([&self.output], inputs)
    }

    /// Writes `contents`, unless nothing was done.
    fn deliver(&self, contents: Option<Vec<u8>>, summary: &str, mut json: serde_json::Value) -> anyhow::Result<Status> {
        contents.iter().try_for_each(|contents| file::write(&self.output, contents))?;
        json["outcome"] = if contents.is_some() { "solved" } else { "stopped" }.into();
        match (self.json, &contents) {
            (true, _) => output::json(&json),
            (_, Some(_)) => output::line(format_args!("Wrote {}: {summary}.", self.output.display())),
            (_, None) => output::line("Stopped before anything was done, so nothing was written."),
        }?;
        Ok(if contents.is_some() { Status::Answered } else { Status::Stopped })
    }
}

#[derive(clap::Args)]
pub struct Train {
    /// The games to learn from
    #[arg(long, value_name = "N", default_value = "100000")]
    games: NonZeroUsize,
    /// How deep they are searched; the last 8 moves more than that are played perfectly
    #[arg(long, value_name = "PLIES", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    depth: u32,
    /// One seed gives one result, whatever the threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    job: Job,
}

impl Train {
    pub fn run(self) -> anyhow::Result<Status> {
        self.job.check([])?;
        let trainer =
            Trainer::new(self.games.get(), self.depth).seed(self.seed).threads(arguments::threads_or_all(self.threads));
        let trainer =
            self.job.from.as_deref().map(setup::read_weights).transpose()?.into_iter().fold(trainer, Trainer::start);
        let (progress, mut last) = (Progress::spinner("playing"), (0, 0.0));
        let weights = trainer.run(&cli_common::cancel_after(self.job.time_limit), |games, error| {
            last = (games, error);
            progress.say(format!(
                "{} of {} games; mean error {error:.2} discs",
                table::count(games),
                table::count(self.games.get())
            ));
        });
        drop(progress);
        let summary =
            format!("{}, with a mean error of {:.2} discs on the last", table::counted(last.0, "game"), last.1);
        self.job.deliver(
            (last.0 > 0).then(|| weights.to_bytes()),
            &summary,
            json!({ "games": last.0, "error": last.1 }),
        )
    }
}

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
    job: Job,
}

impl Build {
    pub fn run(self) -> anyhow::Result<Status> {
        self.job.check(&self.weights)?;
        let mut book: Book = self.job.from.as_deref().map(setup::read_book).transpose()?.unwrap_or_default();
        let settings = self
            .weights
            .as_deref()
            .map(setup::read_weights)
            .transpose()?
            .into_iter()
            .fold(Settings::default(), Settings::weights);
        let progress = Progress::steps(self.positions);
        book.extend(self.positions, self.depth, &settings, &cli_common::cancel_after(self.job.time_limit), || {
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
