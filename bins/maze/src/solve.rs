//! `maze solve`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::bail;
use cli_common::arguments::TimeLimit;
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, display, output};
use maze::format::Document;
use maze::record::{MAX_TRACE_LENGTH, Recorder};
use maze::render::Picture;
use maze::report::AnyAngleReport;
use maze::{Algorithm, Cell, Map, Maze, Point, RulesError, SolveError, any_angle};

use crate::ground::cell;
use crate::problem::{self, Source, Tuning, Walker};
use crate::screen::{self, Drawing};

const MAX_ROUTES: i64 = 1_000_000;

/// The arguments that are about steps from cell to cell.
const ON_THE_GRID: [&str; 9] =
    ["algorithm", "size", "weight", "beam_width", "animate", "trace", "count", "routes", "smooth"];

pub const EXAMPLES: &str = "\
Examples:
  maze solve                                  the built-in maze
  maze solve my.txt --algorithm bfs --animate
  maze solve my.txt --algorithm astar --trace --svg route.svg
  maze solve my.txt --count --routes 5        how many are shortest, and the best five
  maze solve my.txt --any-angle
  maze solve my.txt --size 2 --cost '~=2.5' --diagonal --smooth
  maze solve arena.map --diagonal --start 1,11 --exit 47,40

In a text maze: # wall, . free, 1 to 9 free at that cost, S start, E exit.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
pub struct Arguments {
    /// A maze as text, CSV, PNG, PGM, a MovingAI map or Prolog facts; - is standard input
    file: Option<PathBuf>,
    /// How to search; auto always finds a shortest route
    #[arg(long, short, default_value = "auto", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    #[command(flatten)]
    walker: Walker,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    drawing: Drawing,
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
    /// Straighten the route with lines at any angle, which is not proved shortest
    #[arg(long)]
    smooth: bool,
    /// Find the shortest path at any angle, for a point that goes from the middle of the start to that of an exit
    #[arg(long, conflicts_with_all = ON_THE_GRID)]
    any_angle: bool,
    /// In place of the exits, go as near to this cell as is possible, even if it is a wall
    #[arg(long, value_name = "X,Y", value_parser = cell, conflicts_with = "exits")]
    toward: Option<Cell>,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let (name, mut document) = arguments.source.load(arguments.file.as_deref())?;
    if let Some(target) = arguments.toward {
        let nearest = nearest_reachable(&arguments.walker, &document, target);
        document.exits = nearest.map_err(|error| problem::explain(&name, &error, document.format))?;
    }
    let maze = arguments.walker.maze(&name, document)?;
    arguments.drawing.check()?;
    if arguments.any_angle { at_any_angle(arguments, &maze, watchdog) } else { on_the_grid(arguments, &maze, watchdog) }
}

fn nearest_reachable(walker: &Walker, document: &Document, target: Cell) -> Result<Vec<Cell>, RulesError> {
    let nearest = walker.map(document)?.nearest_reachable(document.start.ok_or(RulesError::NoStart)?, target)?;
    if nearest != [target] {
        output::notice(format_args!("{target} cannot be reached, so the nearest cells that can are the exits"));
    }
    Ok(nearest)
}

fn at_any_angle(arguments: &Arguments, maze: &Maze, watchdog: Watchdog) -> anyhow::Result<Status> {
    let progress = Progress::spinner("searching");
    let map = Map::of_maze(maze, arguments.walker.moves());
    let exits: Vec<_> = maze.exits().iter().copied().map(Point::centre).collect();
    let started = Instant::now();
    let solution = match any_angle::Solver::new().solve(&map, Point::centre(maze.start()), &exits, &watchdog.limits()) {
        Err(SolveError::Input(RulesError::NotAnyAngle)) => {
            bail!("--any-angle needs a maze without terrain costs; use --diagonal --smooth")
        }
        result => result?,
    };
    let report = AnyAngleReport::new(&solution, started.elapsed());
    drop((watchdog, progress));

    let mut picture = Picture::new(maze);
    solution.outcome.as_ref().solved().into_iter().for_each(|path| picture.show_polyline(path));
    arguments.toward.into_iter().for_each(|target| picture.show_target(target));
    arguments.drawing.deliver(&picture, &report)?;
    Ok(Status::from(&report.outcome))
}

fn on_the_grid(arguments: &Arguments, maze: &Maze, watchdog: Watchdog) -> anyhow::Result<Status> {
    arguments.tuning.notice_unused(&[arguments.algorithm]);
    if arguments.algorithm == Algorithm::Jps && maze.grid().has_thin_walls() {
        output::notice("jumps cannot see thin walls, so astar is used");
    }
    let mut recorder = Recorder::default();
    if arguments.animate {
        recorder = recorder.with_order();
    }
    if arguments.trace {
        recorder = recorder.with_trace();
    }
    if arguments.smooth {
        recorder = recorder.with_smoothing();
    }
    if arguments.count {
        recorder = recorder.with_count();
    }
    if let Some(k) = arguments.routes {
        recorder = recorder.with_routes(k as usize);
    }
    let options = arguments.tuning.options(watchdog.limits()).algorithm(arguments.algorithm);
    let progress = Progress::spinner("searching");
    let recording = recorder.solve(maze, arguments.walker.moves(), &options)?;
    drop((watchdog, progress));

    if recording.is_trace_truncated() {
        output::notice(format_args!("the trace holds the first {} expansions", display::count(MAX_TRACE_LENGTH)));
    }
    let report = recording.report();
    let mut picture = recording.picture();
    arguments.toward.into_iter().for_each(|target| picture.show_target(target));
    let svg = || if arguments.animate { picture.animated_svg(recording.order()) } else { picture.svg() };
    arguments.drawing.deliver_with(svg, &report, |has_picture| {
        report.trace.map_or(Ok(()), output::line)?;
        match has_picture {
            true if arguments.animate => screen::animate(maze, &recording),
            true => screen::draw(&picture),
            false => Ok(()),
        }
    })?;
    Ok(Status::from(&report.outcome))
}
