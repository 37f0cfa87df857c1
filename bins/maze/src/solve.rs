//! `maze solve`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use maze::render::Picture;
use maze::{Algorithm, Cell, Expansion, Map, Outcome, Route, Solution, Solver};
use serde::{Serialize, Serializer};

use crate::problem::{self, Rules, Tuning};
use crate::screen;

pub const EXAMPLES: &str = "\
Examples:
  maze solve                                  the built-in maze
  maze solve my.txt --algorithm bfs --animate
  maze solve my.txt --algorithm astar --trace --svg route.svg
  maze solve arena.map --diagonal --start 1,11 --exit 47,40

In a text maze: # wall, . free, 1 to 9 free at that cost, S start, E exit.";

/// A trace keeps this many expansions; iterative deepening can make billions.
const LONGEST_TRACE: usize = 1_000_000;

#[derive(clap::Args)]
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
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Draw the picture in this SVG file instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replay the search, in the terminal or in the SVG file
    #[arg(long)]
    animate: bool,
    /// List each expansion with its g, h and f
    #[arg(long)]
    trace: bool,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = Watchdog::start(arguments.time_limit);
    let (_, maze) = arguments.rules.load(arguments.file.as_deref())?;
    arguments.tuning.notice_unused(&[arguments.algorithm]);
    file::check(&arguments.svg, arguments.json)?;
    let map = Map::new(maze.grid().clone(), arguments.rules.moves());

    let (mut picture, mut explored, mut trace) = (Picture::new(&maze), Vec::new(), Vec::new());
    let watch = |expansion: Expansion| {
        if picture.explore(expansion.cell) && arguments.animate {
            explored.push(expansion.cell);
        }
        if arguments.trace && trace.len() < LONGEST_TRACE {
            trace.push(expansion);
        }
    };
    let options = arguments.tuning.options(arguments.algorithm, watchdog.limits());
    let (progress, started) = (Progress::spinner("searching"), Instant::now());
    let solution = Solver::new().solve_watched(&map, maze.start(), maze.exits(), &options, watch)?;
    let elapsed = started.elapsed();
    drop((watchdog, progress));
    picture.show(&solution);

    problem::notice_substitute(arguments.algorithm, solution.algorithm);
    if arguments.trace && solution.stats.expanded > trace.len() as u64 {
        output::notice(format_args!("the trace holds the first {} expansions", display::count(trace.len())));
    }
    if let Some(path) = &arguments.svg {
        file::write(path, if arguments.animate { picture.animated_svg(&explored) } else { picture.svg() })?;
    }
    if arguments.json {
        output::json(&Json::new(&solution, elapsed, arguments.trace.then_some(&trace[..])))?;
    } else if arguments.svg.as_ref().is_none_or(|path| path.as_os_str() != "-") {
        if arguments.trace {
            print_trace(&trace)?;
        }
        match (&arguments.svg, arguments.animate) {
            (None, true) => screen::animate(Picture::new(&maze), &explored, &picture)?,
            (None, false) => screen::draw(&picture)?,
            (Some(_), _) => {}
        }
        output::line(summary(&solution, elapsed))?;
    }
    Ok(Status::from(&solution.outcome))
}

fn print_trace(trace: &[Expansion]) -> anyhow::Result<()> {
    let has_rounds = trace.last().is_some_and(|last| last.round > 1);
    output::stream(|out| {
        let mut row = |number: &str, round: &str, [x, y, g, h, f]: [String; 5]| {
            let round = if has_rounds { format!(" {round:>6}") } else { String::new() };
            writeln!(out, "{number:>7}{round} {x:>5} {y:>5} {g:>9} {h:>9} {f:>9}")
        };
        row("#", "round", ["x", "y", "g", "h", "f"].map(str::to_owned))?;
        for (number, &Expansion { cell, g, h, f, round, .. }) in (1_u64..).zip(trace) {
            let figures =
                [cell.x.to_string(), cell.y.to_string(), display::cost(g), display::cost(h), display::cost(f)];
            row(&number.to_string(), &round.to_string(), figures)?;
        }
        writeln!(out)
    })
}

fn summary(solution: &Solution, elapsed: Duration) -> String {
    let verdict = match &solution.outcome {
        Outcome::Solved(route) => format!(
            "{} to the exit at {}, cost {}: checked, {}.",
            display::counted(route.steps(), "step"),
            route.end(),
            display::cost(route.cost()),
            if route.is_optimal() { "and proved shortest" } else { "but not proved shortest" },
        ),
        Outcome::Unsolvable => "No exit can be reached: proved, and checked.".to_owned(),
        Outcome::Stopped(stop) => format!("Stopped without an answer, because {stop}. A route may still exist."),
    };
    let what = if solution.algorithm == Algorithm::Jps { "jump point" } else { "cell" };
    let (expanded, memory) =
        (display::counted(solution.stats.expanded, what), display::bytes(solution.stats.peak_bytes));
    format!("{verdict}\n{} expanded {expanded} in {}, using {memory}.", solution.algorithm, display::time(elapsed))
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'static str,
    optimal: bool,
    steps: Option<usize>,
    cost: Option<serde_json::Value>,
    algorithm: &'static str,
    expanded: u64,
    generated: u64,
    peak_bytes: u64,
    micros: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(serialize_with = "cells")]
    path: Option<&'a Route>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    cell: [u32; 2],
    g: f64,
    h: f64,
    f: f64,
    round: u64,
}

impl<'a> Json<'a> {
    fn new(solution: &'a Solution, elapsed: Duration, trace: Option<&[Expansion]>) -> Self {
        let route = solution.outcome.as_ref().solved();
        // A whole cost is written as an integer, for readers that tell the two kinds of number apart.
        let number = |cost: f64| if cost.fract() == 0.0 { (cost as u64).into() } else { cost.into() };
        let step =
            |&Expansion { cell, g, h, f, round, .. }: &Expansion| Step { cell: [cell.x, cell.y], g, h, f, round };
        Self {
            outcome: solution.outcome.name(),
            optimal: route.is_some_and(Route::is_optimal),
            steps: route.map(Route::steps),
            cost: route.map(|route| number(route.cost())),
            algorithm: solution.algorithm.name(),
            expanded: solution.stats.expanded,
            generated: solution.stats.generated,
            peak_bytes: solution.stats.peak_bytes,
            micros: elapsed.as_nanos() as f64 / 1e3,
            reason: if let Outcome::Stopped(stop) = solution.outcome { Some(stop.to_string()) } else { None },
            path: route,
            trace: trace.map(|trace| trace.iter().map(step).collect()),
        }
    }
}

/// Streams the route, which can have millions of cells.
fn cells<S: Serializer>(route: &Option<&Route>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(route.iter().flat_map(|route| route.cells()).map(|Cell { x, y }| [x, y]))
}
