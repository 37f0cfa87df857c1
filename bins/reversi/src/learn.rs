//! What the commands that make weights and books share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use cli_common::file::{Checkpoint, Overwriting};
use cli_common::{Status, arguments, file, input, output};

#[derive(clap::Args)]
pub struct Job {
    /// Write the result to this file
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Go on from this file, which may also be the output
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    /// Stop after this long, and keep what is done
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Job {
    /// What `read` makes of `--from`.
    pub fn start<T>(&self, read: fn(&Path) -> anyhow::Result<T>) -> anyhow::Result<Option<T>> {
        input::replaceable(|| self.from.as_deref().map(read).transpose())
    }

    /// Refuses an output that would lose work. `continues` says whether this run goes on from a file unasked.
    pub fn checkpoint(&self, continues: impl Fn(&Path) -> bool) -> anyhow::Result<Checkpoint> {
        ensure!(self.output.as_os_str() != "-", "the result is not text, so --output must be a file");
        file::check([&self.output], self.json)?;
        Checkpoint::resumable(&self.output, self.overwriting, |path| self.starts_from(path) || continues(path))
    }

    pub fn starts_from(&self, path: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        self.from.as_deref().and_then(real).is_some_and(|from| Some(from) == real(path))
    }

    /// Writes `contents`, unless nothing was done.
    pub fn deliver(
        &self,
        contents: Option<Vec<u8>>,
        checkpoint: Checkpoint,
        summary: &str,
        mut json: serde_json::Value,
    ) -> anyhow::Result<Status> {
        if let Some(contents) = &contents {
            file::write(&self.output, contents)?;
            checkpoint.discard();
        }
        json["outcome"] = if contents.is_some() { "solved" } else { "stopped" }.into();
        match (self.json, &contents) {
            (true, _) => output::json(&json),
            (_, Some(_)) => output::line(format_args!("Wrote {}: {summary}.", self.output.display())),
            (_, None) => output::line(format_args!("Stopped too soon, so {} was not written.", self.output.display())),
        }?;
        Ok(if contents.is_some() { Status::Answered } else { Status::Stopped })
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    pub games: u64,
    /// How deep they are searched; the last 9 moves more than that are played perfectly
    #[arg(long, value_name = "PLIES", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    pub depth: u32,
    /// One seed gives one result, whatever the threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: arguments::Threads,
}
