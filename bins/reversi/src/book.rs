//! `reversi book`.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, display, output};
use reversi::Options;
use reversi::report::BookReport;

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
        let watchdog = self.job.time_limit.watchdog();
        let start = self.job.start(setup::read_book)?;
        let weights = setup::weights_or_default(self.weights.as_deref())?;
        let options = Options::default().threads(self.threads.get()).weights(weights);
        let mut checkpoint = self.job.checkpoint(|_| false)?;
        let read_earlier = |path: &Path| {
            ensure!(
                start.is_none() || self.job.starts_from(path) || self.job.starts_from(&self.job.output),
                "{} holds earlier work, so --from would be ignored; leave out --from to continue that work, \
                 or give --force in place of --resume to replace it",
                path.display()
            );
            setup::read_book(path)
        };
        let mut book = checkpoint.load(read_earlier)?.or(start).unwrap_or_default();
        if let stale @ 1.. = book.stale_positions(&options) {
            let stale = display::counted(stale, "position");
            output::notice(format_args!("searching {stale} again, not known to be scored by these weights"));
        }
        let progress = Progress::steps(self.positions);
        book.extend(self.positions, self.depth, &options, &watchdog.into_limits(), |so_far| {
            progress.show(so_far.positions);
            checkpoint.save_if_due(|| so_far.book.to_bytes());
        });
        drop(progress);
        if book.is_mixed()
            && let Some(path) = checkpoint.save(book.to_bytes()).map(|path| path.display())
        {
            output::notice(format_args!("some positions are still to be searched again; --resume goes on from {path}"));
        }
        let report = BookReport::new(&book, &options);
        self.job.deliver(&book.to_bytes(), checkpoint, &report, report.outcome)
    }
}
