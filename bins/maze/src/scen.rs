//! `maze scen`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, output};
use maze::Algorithm;
use maze::benchmark::{Benchmark, BenchmarkReport};
use maze::format::{self, Document, Reader};

use crate::ground::{self, MAX_FILE_BYTES};
use crate::problem::{self, Tuning};

pub const EXAMPLES: &str = "\
Examples:
  maze scen arena.map arena.map.scen
  maze scen arena.map arena.map.scen --algorithm astar --json
  maze scen arena.map any-angle.scen --any-angle
  maze scen dynamic.scen                      a map that patches change

Moves are eight-way, as in the benchmarks. The status is 1 if a length differs.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop the whole run after this long")))]
#[command(mut_arg("threads", |flag| flag.help("Answer this many queries at once").default_value("1")))]
pub struct Arguments {
    /// The map, or a dynamic scenario; - is standard input
    map: PathBuf,
    /// The map's scenario file
    scen: Option<PathBuf>,
    /// How to search; auto always finds a shortest route
    #[arg(long, short, default_value = "auto", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    /// Find the shortest paths at any angle, between the top left corners of the cells
    #[arg(long, requires = "scen", conflicts_with_all = ["algorithm", "weight", "beam_width"])]
    any_angle: bool,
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
    arguments.tuning.notice_unused(&[arguments.algorithm]);
    let report = match &arguments.scen {
        Some(scen) => on_a_fixed_map(arguments, scen, watchdog)?,
        None => on_a_changing_map(arguments, watchdog)?,
    };
    if let (Some(line), true) = (report.passed_over.first(), arguments.json.get()) {
        let count = report.passed_over.len();
        output::notice(format_args!(
            "passed over {count} of the queries, the first on line {line}, for {}",
            report.why_passed_over()
        ));
    }
    arguments.json.print(&report)?;
    Ok(if report.mismatches.is_empty() { Status::from(&report.outcome) } else { Status::Refuted })
}

fn on_a_fixed_map(arguments: &Arguments, scen: &Path, watchdog: Watchdog) -> anyhow::Result<BenchmarkReport> {
    let Document { grid, water, .. } = ground::read(&arguments.map, &Reader::default())?;
    let scenario = Input::read(scen, MAX_FILE_BYTES)?.parse(|text| format::read_scenario(text, &grid))?;
    let progress = Progress::steps(scenario.queries().len() as u64);
    let benchmark = if arguments.any_angle {
        Benchmark::prepare_any_angle(grid)
    } else {
        Benchmark::prepare(grid, arguments.algorithm)
    };
    let benchmark = water.into_iter().fold(benchmark, Benchmark::with_water);
    let options = arguments.tuning.options(watchdog.into_limits());
    let report = benchmark.run(&scenario, &options, arguments.threads.get(), |queries| progress.show(queries))?;
    anyhow::ensure!(
        report.passed_over.len() < scenario.queries().len(),
        "every query has {}; is this its map?",
        report.why_passed_over()
    );
    Ok(report)
}

fn on_a_changing_map(arguments: &Arguments, watchdog: Watchdog) -> anyhow::Result<BenchmarkReport> {
    let input = Input::read(&arguments.map, MAX_FILE_BYTES)?;
    let script = input.parse(format::read_dynamic)?;
    let patches =
        Input::read(&arguments.map.with_file_name(script.patch_file()), MAX_FILE_BYTES)?.parse(format::read_patches)?;
    let scenario = script.with_patches(patches).context(input.name)?;
    if arguments.threads.get().get() > 1 {
        output::notice("--threads has no effect on a dynamic scenario, whose events come in order");
    }
    let progress = Progress::steps(scenario.events().len() as u64);
    let options = arguments.tuning.options(watchdog.limits()).algorithm(arguments.algorithm);
    Ok(Benchmark::run_dynamic(&scenario, &options, |events| progress.show(events))?)
}
