//! What the commands that make weights and books share.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use cli_common::arguments::{self, Json, Seed, TimeLimit};
use cli_common::file::{Checkpoint, Overwriting};
use cli_common::{Status, file, input, output};
use reversi::report::Completion;

use crate::setup::status;

/// The largest file of self-play that is read. It holds about ten million games.
pub const MAX_GAMES_BYTES: u64 = 2 << 30;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, and keep what is done")))]
pub struct Job {
    /// Write the result to this file
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Go on from this file, which may also be the output
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    #[command(flatten)]
    pub time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
}

impl Job {
    /// Reads the file of `--from`, if there is one.
    pub fn start<T>(&self, read: fn(&Path) -> anyhow::Result<T>) -> anyhow::Result<Option<T>> {
        input::replaceable(|| self.from.as_deref().map(read).transpose())
    }

    /// Refuses an output that would lose work. `continues` says whether this run keeps a file without `--resume`.
    pub fn checkpoint(&self, continues: impl Fn(&Path) -> bool) -> anyhow::Result<Checkpoint> {
        ensure!(self.output.as_os_str() != "-", "the result is not text, so --output must be a file");
        file::check([&self.output], self.json.get())?;
        Checkpoint::resumable(&self.output, self.overwriting, |path| self.starts_from(path) || continues(path))
    }

    pub fn starts_from(&self, path: &Path) -> bool {
        self.from.as_deref().is_some_and(|from| file::is_same(from, path))
    }

    /// Writes `contents` if the job has a result, and prints `report`.
    pub fn deliver(
        &self,
        contents: &[u8],
        checkpoint: Checkpoint,
        report: &(impl Display + serde::Serialize),
        outcome: Completion,
    ) -> anyhow::Result<Status> {
        let name = self.output.display();
        let mut summary = format!("Stopped too soon, so {name} was not written.");
        if outcome == Completion::Solved {
            file::write(&self.output, contents)?;
            checkpoint.discard();
            summary = format!("Wrote {name}: {report}.");
        }
        if self.json.get() { output::json(report) } else { output::line(summary) }?;
        Ok(status(outcome))
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed gives one result, whatever the threads").default_value("0")))]
pub struct Schedule {
    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    pub games: u64,
    /// How deep they are searched; the last 9 moves more than that are played perfectly
    #[arg(long, value_name = "PLIES", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    pub depth: u32,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub threads: arguments::Threads,
}
