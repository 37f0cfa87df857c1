//! `reversi perft`.

use std::time::Instant;

use cli_common::Status;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use reversi::report::PerftReport;

use crate::games::Choice;
use crate::setup::{Processor, status};

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
pub struct Perft {
    /// The moves in a sequence. A pass is one, and a game that ends sooner counts once
    #[arg(default_value_t = 9, value_parser = clap::value_parser!(u32).range(..=128))]
    depth: u32,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    processor: Processor,
    #[command(flatten)]
    json: Json,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let board = self.choice.load()?.unwrap_or_default().board();
        let progress = Progress::spinner("counting");
        let started = Instant::now();
        let leaves = reversi::perft(&board, self.depth, self.processor.instructions()?, &watchdog.into_limits());
        let report = PerftReport::new(self.depth, leaves, started.elapsed());
        drop(progress);
        self.json.print(&report)?;
        Ok(status(report.outcome))
    }
}
