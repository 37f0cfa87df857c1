//! `maze scen`.

use std::path::PathBuf;

use cli_common::Status;
use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::input::Input;
use cli_common::progress::Progress;
use maze::benchmark::Benchmark;
use maze::{Algorithm, format};

use crate::problem::{self, MAX_FILE_BYTES, Tuning};

pub const EXAMPLES: &str = "\
Examples:
  maze scen arena.map arena.map.scen
  maze scen arena.map arena.map.scen --algorithm astar --json

Moves are eight-way, as in the benchmarks. The status is 1 if a length differs.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop the whole run after this long")))]
#[command(mut_arg("threads", |flag| flag.help("Answer this many queries at once").default_value("1")))]
pub struct Arguments {
    /// The map; - is standard input
    map: PathBuf,
    /// Its scenario file
    scen: PathBuf,
    /// How to search; auto always finds a shortest route
    #[arg(long, short, default_value = "auto", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    json: Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let grid = Input::read(&arguments.map, MAX_FILE_BYTES)?.parse(format::read)?.grid;
    let scenario = Input::read(&arguments.scen, MAX_FILE_BYTES)?.parse(|text| format::read_scenario(text, &grid))?;
    arguments.tuning.notice_unused(&[arguments.algorithm]);

    let progress = Progress::steps(scenario.queries().len() as u64);
    let benchmark = Benchmark::prepare(grid, arguments.algorithm);
    let options = arguments.tuning.options(watchdog.into_limits());
    let report = benchmark.run(&scenario, &options, arguments.threads.get(), |queries| progress.show(queries))?;
    drop(progress);

    arguments.json.print(&report)?;
    Ok(if report.mismatches.is_empty() { Status::from(&report.outcome) } else { Status::Refuted })
}
