//! `reversi calibrate`.

use cli_common::progress::Progress;
use cli_common::{Status, display, output};
use reversi::Interval;
use reversi::calibrate::calibrate;
use serde_json::json;

use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Calibrate {
    /// The positions that each experiment is run on
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(3..))]
    runs: u16,
    /// Decides the positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn interval(Interval { mean, low, high, .. }: Interval) -> serde_json::Value {
    json!({ "mean": mean, "low": low, "high": high })
}

impl Calibrate {
    pub fn run(self) -> anyhow::Result<Status> {
        let progress = Progress::steps(self.runs.into());
        let found = calibrate(&self.setup.options()?, self.runs.into(), self.seed, || progress.advance());
        drop(progress);
        let figures = [
            ("backing_up", "Backing up from a deadline (µs)", found.backing_up, 1e6),
            ("ratio", "Forward time over that, at 20 ms", found.ratio, 1.0),
            ("without_clock", "Depth 8, never reading the clock (ms)", found.without_clock, 1e3),
            ("with_clock", "Depth 8, reading it at every node (ms)", found.with_clock, 1e3),
            ("reading", "One reading (ns)", found.reading, 1e9),
        ];
        let margin = found.safety_margin.as_secs_f64();
        if self.json {
            let mut object = json!({ "poll_interval": found.poll_interval, "safety_margin": margin, "too_noisy": found.is_too_noisy() });
            figures.into_iter().for_each(|(name, _, figure, _)| object[name] = interval(figure));
            output::json(&object)?;
        } else {
            let rows = figures.map(|(_, label, Interval { mean, low, high, .. }, scale)| {
                let range = if low > 0.0 {
                    format!("{:.2} to {:.2}", low * scale, high * scale)
                } else {
                    "too noisy".to_owned()
                };
                [label.to_owned(), format!("{:.2}", mean * scale), range]
            });
            let advice = if found.is_too_noisy() {
                "These figures are too noisy to give advice from. Give more --runs, while the machine is idle."
                    .to_owned()
            } else {
                format!(
                    "So on this machine, while it is no busier: --poll-interval {} --safety-margin {margin:.4}\n\
                     The default margin is larger, for a machine that is shared.",
                    found.poll_interval
                )
            };
            output::line(format_args!(
                "{}\n\n{advice}",
                display::table(&["Experiment", ">Mean", ">95% interval"], rows)
            ))?;
        }
        Ok(Status::Answered)
    }
}
