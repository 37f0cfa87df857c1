//! `reversi selfplay`.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use reversi::Shard;
use reversi::learn::{Games, SelfPlay};
use serde_json::json;

use crate::learn::Schedule;
use crate::setup;

/// About ten million games.
pub const MOST_BYTES: u64 = 2 << 30;

#[derive(clap::Args)]
pub struct Record {
    /// Add the games to this file; those that it has already are not played again
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Play only part K of N of the games, which are dealt out by the hundred
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// The weights that play, from `reversi train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
    /// Stop after this long, and keep what is done
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

/// Reads what the file has, and leaves it ready for more.
fn open(path: &Path, done: &mut Games) -> anyhow::Result<File> {
    let (mut log, held) = file::open_log(path, MOST_BYTES)?;
    log.set_len(done.read(&held)? as u64)?;
    log.seek(SeekFrom::End(0))?;
    Ok(log)
}

impl Record {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let weights = self.weights.as_deref().map(setup::read_weights).transpose()?.unwrap_or_default();
        let (Schedule { games, depth, seed, threads }, name) = (self.schedule, self.output.display());
        let run = SelfPlay::new(weights, games, depth).seed(seed).shard(self.shard.unwrap_or_default());
        file::check([&self.output], self.json)?;
        let mut done = Games::default();
        let mut log = open(&self.output, &mut done).context(name.to_string())?;
        let (missing, mut played) = (run.missing(&done), 0);
        let progress = Progress::spinner("playing");
        let run = run.threads(threads.get());
        let written = run.run(&done, &watchdog.into_limits(), |parcel, games| {
            played += games;
            progress.say(format!("{} of {} games", display::count(played), display::count(missing)));
            log.write_all(parcel)
        });
        drop(progress);
        written.with_context(|| format!("cannot write {name}"))?;
        let is_answered = played > 0 || missing == 0;
        if played < missing {
            output::notice("stopped before the end; the same command goes on from here");
        }
        if self.json {
            let outcome = if is_answered { "solved" } else { "stopped" };
            output::json(&json!({ "outcome": outcome, "games": played, "complete": played == missing }))?;
        } else {
            output::line(format_args!("Added {} to {name}.", display::counted(played, "game")))?;
        }
        Ok(if is_answered { Status::Answered } else { Status::Stopped })
    }
}
