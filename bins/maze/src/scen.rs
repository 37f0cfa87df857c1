//! `maze scen`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, output};
use maze::{Algorithm, Map, Moves, Outcome, Scenario, ScenarioReport, format};
use serde::Serialize;

use crate::problem::{self, MOST_BYTES, Tuning};

pub const EXAMPLES: &str = "\
Examples:
  maze scen arena.map arena.map.scen
  maze scen arena.map arena.map.scen --algorithm astar --json

Moves are eight-way, as in the benchmarks. The status is 1 if a length differs.";

const MOST_MISMATCHES_SHOWN: usize = 10;

#[derive(clap::Args)]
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
    /// Answer this many queries at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = arguments::threads)]
    threads: NonZeroUsize,
    /// Stop the whole run after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    outcome: &'static str,
    queries: usize,
    mismatches: usize,
    stopped: usize,
    mean_micros: f64,
    preprocess_millis: f64,
    expanded: u64,
    lengths: Vec<Option<f64>>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = Watchdog::start(arguments.time_limit);
    let grid = Input::read(&arguments.map, MOST_BYTES)?.parse(format::read)?.grid;
    let scenario = Input::read(&arguments.scen, MOST_BYTES)?.parse(|text| format::read_scenario(text, &grid))?;
    arguments.tuning.notice_unused(&[arguments.algorithm]);

    let (progress, started) = (Progress::steps(scenario.queries().len() as u64), Instant::now());
    let uses_preparation = matches!(arguments.algorithm, Algorithm::Auto | Algorithm::Jps);
    let map = if uses_preparation { Map::prepared(grid, Moves::Eight) } else { Map::new(grid, Moves::Eight) };
    let preparation = started.elapsed();
    let options = arguments.tuning.options(arguments.algorithm, watchdog.into_limits());
    let report = scenario.run(&map, &options, arguments.threads, || progress.advance())?;
    drop(progress);

    let (queries, mismatches) = (report.lengths.len(), report.mismatches.len());
    let stopped = report.lengths.iter().filter(|length| matches!(length, Outcome::Stopped(_))).count();
    let mean = report.search_time.div_f64((queries - stopped).max(1) as f64);
    if arguments.json {
        output::json(&Json {
            outcome: if stopped == 0 { "solved" } else { "stopped" },
            queries,
            mismatches,
            stopped,
            mean_micros: report.search_time.as_secs_f64() * 1e6 / (queries - stopped).max(1) as f64,
            preprocess_millis: preparation.as_secs_f64() * 1e3,
            expanded: report.expanded,
            lengths: report.lengths.into_iter().map(Outcome::solved).collect(),
        })?;
    } else {
        print_mismatches(&scenario, &report)?;
        let [queries, right, wrong] = [queries, queries - stopped - mismatches, mismatches].map(display::count);
        let unanswered = if stopped == 0 { String::new() } else { format!(", {} stopped", display::count(stopped)) };
        output::line(format_args!(
            "Queries: {queries}. Checked routes of the stated length: {right}. Mismatches: {wrong}{unanswered}."
        ))?;
        let (mean, preparation) = (display::time(mean), display::time(preparation));
        output::line(format_args!("{} took {mean} a query, after {preparation} of preparation.", arguments.algorithm))?;
    }
    Ok(match (mismatches, stopped) {
        (0, 0) => Status::Answered,
        (0, _) => Status::Stopped,
        _ => Status::Refuted,
    })
}

fn print_mismatches(scenario: &Scenario, report: &ScenarioReport) -> anyhow::Result<()> {
    if report.mismatches.is_empty() {
        return Ok(());
    }
    let row = |&position: &usize| {
        let query = scenario.queries()[position];
        let found =
            report.lengths[position].clone().solved().map_or("no route".to_owned(), |length| format!("{length:.4}"));
        [query.line.to_string(), query.start.to_string(), query.goal.to_string(), format!("{:.4}", query.length), found]
    };
    let rows = report.mismatches.iter().take(MOST_MISMATCHES_SHOWN).map(row);
    output::line(display::table(&[">Line", "Start", "Goal", ">Stated", ">Found"], rows))?;
    match report.mismatches.len().saturating_sub(MOST_MISMATCHES_SHOWN) {
        0 => output::line(""),
        more => output::line(format_args!("and {} more\n", display::count(more))),
    }
}
