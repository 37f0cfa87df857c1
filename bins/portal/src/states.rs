//! `portal states`.

use cli_common::Status;
use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use portal::report;

use crate::problem::{self, Problem};

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let (board, rules) = arguments.problem.load()?;
    let progress = Progress::spinner("counting");
    let report = report::states(&board, rules, &problem::within_memory(watchdog.limits()));
    drop((watchdog, progress));
    arguments.json.print(&report)?;
    Ok(Status::from(&report.outcome))
}
