//! `reversi selfplay`.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, display, file, output};
use reversi::Shard;
use reversi::learn::{Games, SelfPlay};
use reversi::report::SelfPlayReport;

use crate::learn::{MAX_GAMES_BYTES, Schedule};
use crate::setup::{self, status};

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, and keep what is done")))]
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
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
}

/// Reads the games of the file, cuts off an unfinished parcel, and leaves the file ready for appending.
fn open(path: &Path, done: &mut Games) -> anyhow::Result<File> {
    let (mut log, held) = file::open_log(path, MAX_GAMES_BYTES)?;
    log.set_len(done.read(&held)? as u64)?;
    log.seek(SeekFrom::End(0))?;
    Ok(log)
}

impl Record {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let weights = setup::weights_or_default(self.weights.as_deref())?;
        let Schedule { games, depth, seed, threads } = self.schedule;
        let selfplay = SelfPlay::new(weights, games, depth).seed(seed.get()).shard(self.shard.unwrap_or_default());
        file::check([&self.output], self.json.get())?;
        let name = self.output.display();
        let mut done = Games::default();
        let mut log = open(&self.output, &mut done).context(name.to_string())?;
        let missing = selfplay.missing(&done);
        let mut played = 0;
        let progress = Progress::spinner("playing");
        let written = selfplay.threads(threads.get()).run(&done, &watchdog.into_limits(), |parcel| {
            played += parcel.games;
            progress.say(format!("{} of {} games", display::count(played), display::count(missing)));
            log.write_all(parcel.bytes)
        });
        drop(progress);
        written.with_context(|| format!("cannot write {name}"))?;
        let report = SelfPlayReport::new(played, missing);
        if !report.complete {
            output::notice("stopped before the end; the same command goes on from here");
        }
        if self.json.get() { output::json(&report) } else { output::line(format_args!("Added {report} to {name}.")) }?;
        Ok(status(report.outcome))
    }
}
