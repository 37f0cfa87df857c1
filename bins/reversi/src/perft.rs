//! `reversi perft`.

use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};

use crate::games::Choice;
use crate::setup::Processor;

#[derive(clap::Args)]
pub struct Perft {
    /// The moves in a sequence. A pass is one, and a game that ends sooner counts once
    #[arg(default_value_t = 9, value_parser = clap::value_parser!(u32).range(..=128))]
    depth: u32,
    #[command(flatten)]
    choice: Choice,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    processor: Processor,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let board = self.choice.load()?.unwrap_or_default().board();
        let (progress, started) = (Progress::spinner("counting"), Instant::now());
        let leaves = reversi::perft(&board, self.depth, self.processor.instructions()?, &watchdog.into_limits());
        let elapsed = started.elapsed();
        drop(progress);
        let Some(leaves) = leaves.solved() else {
            let stopped = serde_json::json!({ "outcome": "stopped", "depth": self.depth, "leaves": null });
            return if self.json { output::json(&stopped) } else { output::line("Stopped before the count was done.") }
                .map(|()| Status::Stopped);
        };
        if self.json {
            output::json(&serde_json::json!({
                "outcome": "solved",
                "depth": self.depth,
                "leaves": leaves,
                "seconds": elapsed.as_secs_f64(),
            }))?;
        } else {
            output::line(format_args!(
                "{} at depth {}, in {}.",
                display::counted(leaves, "sequence"),
                self.depth,
                display::time(elapsed)
            ))?;
        }
        Ok(Status::Answered)
    }
}
