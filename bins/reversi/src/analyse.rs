//! `reversi analyse`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, output};
use reversi::Engine;
use reversi::report::AnalysisReport;

use crate::games::Choice;
use crate::setup::{self, Setup, status};

const DEFAULT_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long [default: 2, unless there is a --depth]")))]
pub struct Analyse {
    #[command(flatten)]
    choice: Choice,
    /// How many of the best moves to score
    #[arg(long, value_name = "N", default_value = "3")]
    lines: NonZeroUsize,
    /// Search at most this deep
    #[arg(long, visible_alias = "max-depth", value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    setup: Setup,
}

impl Analyse {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let record = self.choice.load_or_example(20)?;
        let weights = setup::weights_or_default(self.setup.weights.as_deref())?;
        let mut engine = Engine::new(self.setup.options()?.depth(self.depth.unwrap_or(u32::MAX)));
        engine.set_move_time(self.time_limit.get().or(self.depth.is_none().then_some(DEFAULT_TIME)));
        let progress = Progress::spinner("searching");
        let started = Instant::now();
        let thought = engine.analyse(&record.board(), self.lines.get(), &watchdog.into_limits(), |iteration| {
            progress.say(format!("depth {}", iteration.depth))
        });
        let report = AnalysisReport::new(&record, &thought, &weights, started.elapsed()).style(output::style());
        drop(progress);
        self.json.print(&report)?;
        Ok(status(report.outcome))
    }
}
