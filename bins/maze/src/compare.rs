//! `maze compare`.

use std::path::PathBuf;

use cli_common::comparison::Destinations;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, output};
use maze::Algorithm;
use maze::compare::{self, DEFAULT_TIME_PER_RUN, Problem};
use maze::render::Picture;

use crate::problem::{self, Source, Tuning, Walker};
use crate::screen;

pub const EXAMPLES: &str = "\
Examples:
  maze compare                                every algorithm on the built-in maze
  maze compare a.txt b.txt --algorithm iddfs,idastar,astar
  maze compare *.txt --csv figures.csv --chart figures.svg

With no time given, each run gets 5 seconds.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Mazes, in any form that `solve` reads; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithms to run; may be repeated, or joined by commas [default: all but auto]
    #[arg(long = "algorithm", short, value_name = "ALGORITHM", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = problem::algorithm())]
    algorithms: Vec<Algorithm>,
    #[command(flatten)]
    walker: Walker,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    time: arguments::SharedTime,
    #[command(flatten)]
    destinations: Destinations,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time.watchdog();
    let load = |file| {
        let (name, document) = arguments.source.load(file)?;
        let maze = arguments.walker.maze(&name, document)?;
        anyhow::Ok(Problem::new(name, maze, arguments.walker.moves()))
    };
    let problems = match &arguments.files[..] {
        [] => vec![load(None)?],
        files => files.iter().map(|file| load(Some(file))).collect::<Result<_, _>>()?,
    };
    let algorithms = match &arguments.algorithms[..] {
        [] => compare::default_algorithms(),
        chosen => chosen.to_vec(),
    };
    if algorithms.contains(&Algorithm::Jps) && problems.iter().any(|problem| problem.maze().grid().has_thin_walls()) {
        output::notice("jumps cannot see thin walls, so on such a maze jps is astar");
    }
    arguments.tuning.notice_unused(&algorithms);
    arguments.destinations.check()?;

    let options = arguments.tuning.options(watchdog.into_limits());
    let time_each = arguments.time.each(DEFAULT_TIME_PER_RUN);
    let progress = Progress::steps(0);
    let results = compare::compare(&problems, &algorithms, &options, time_each, |next| {
        progress.say(next.problem);
        progress.show(next.runs);
    })?;
    drop(progress);

    if problems.len() == 1 && arguments.destinations.is_for_people() {
        let mut picture = Picture::new(problems[0].maze());
        if let Some(best) = &results.best[0] {
            picture.show(best);
        }
        screen::draw(&picture)?;
        output::line("")?;
    }
    arguments.destinations.deliver(&results.comparison)
}
