//! `portal states`.

use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use portal::Outcome;
use serde::Serialize;

use crate::problem::{self, Problem};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    outcome: &'static str,
    states: Option<u64>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = Watchdog::start(arguments.time_limit);
    let (board, rules) = arguments.problem.load()?;
    let progress = Progress::spinner("counting");
    let report = portal::count_states(&board, rules, &problem::within_memory(watchdog.limits()));
    drop((watchdog, progress));
    let positions = display::counted(report.stats.peak_stored, "position");
    match report.outcome {
        _ if arguments.json => {
            output::json(&Json { outcome: report.outcome.name(), states: report.outcome.clone().solved() })?;
        }
        Outcome::Stopped(stop) => output::line(format_args!("Stopped after {positions}, because {stop}."))?,
        _ => output::line(format_args!("{positions} in reach, neither won nor lost."))?,
    }
    Ok(Status::from(&report.outcome))
}
