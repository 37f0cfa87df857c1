//! `maze solve`.

use std::path::PathBuf;

use cli_common::arguments::{Json, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, display, file, output};
use maze::Algorithm;
use maze::record::{MAX_TRACE_LENGTH, Recorder};

use crate::problem::{self, Rules, Tuning};
use crate::screen;

const MAX_ROUTES: i64 = 1_000_000;

pub const EXAMPLES: &str = "\
Examples:
  maze solve                                  the built-in maze
  maze solve my.txt --algorithm bfs --animate
  maze solve my.txt --algorithm astar --trace --svg route.svg
  maze solve my.txt --count --routes 5        how many are shortest, and the best five
  maze solve arena.map --diagonal --start 1,11 --exit 47,40

In a text maze: # wall, . free, 1 to 9 free at that cost, S start, E exit.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
pub struct Arguments {
    /// A text maze, a MovingAI map or Prolog facts; - is standard input
    file: Option<PathBuf>,
    /// How to search; auto always finds a shortest route
    #[arg(long, short, default_value = "auto", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Draw the picture in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replay the search, in the terminal or in the SVG file
    #[arg(long)]
    animate: bool,
    /// List each expansion with its g, h and f
    #[arg(long)]
    trace: bool,
    /// Count the shortest routes
    #[arg(long)]
    count: bool,
    /// List the K cheapest routes without loops
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MAX_ROUTES))]
    routes: Option<u32>,
    #[command(flatten)]
    json: Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let (_, maze) = arguments.rules.load(arguments.file.as_deref())?;
    arguments.tuning.notice_unused(&[arguments.algorithm]);
    file::check(&arguments.svg, arguments.json.get())?;

    let mut recorder = Recorder::default();
    if arguments.animate {
        recorder = recorder.with_order();
    }
    if arguments.trace {
        recorder = recorder.with_trace();
    }
    if arguments.count {
        recorder = recorder.with_count();
    }
    if let Some(k) = arguments.routes {
        recorder = recorder.with_routes(k as usize);
    }
    let options = arguments.tuning.options(watchdog.limits()).algorithm(arguments.algorithm);
    let progress = Progress::spinner("searching");
    let recording = recorder.solve(&maze, arguments.rules.moves(), &options)?;
    drop((watchdog, progress));

    if let Some(fallback) = recording.fallback() {
        output::notice(fallback);
    }
    if recording.is_trace_truncated() {
        output::notice(format_args!("the trace holds the first {} expansions", display::count(MAX_TRACE_LENGTH)));
    }
    if let Some(path) = &arguments.svg {
        let picture = recording.picture();
        file::write(path, if arguments.animate { picture.animated_svg(recording.order()) } else { picture.svg() })?;
    }
    let report = recording.report();
    if arguments.json.get() {
        output::json(&report)?;
    } else if arguments.svg.as_ref().is_none_or(|path| path != "-") {
        if let Some(trace) = report.trace {
            output::line(trace)?;
        }
        match arguments.svg {
            None if arguments.animate => screen::animate(&maze, &recording)?,
            None => screen::draw(&recording.picture())?,
            Some(_) => {}
        }
        output::line(&report)?;
    }
    Ok(Status::from(&report.outcome))
}
