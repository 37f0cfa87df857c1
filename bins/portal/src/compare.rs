//! `portal compare`.

use std::path::PathBuf;

use cli_common::comparison::Destinations;
use cli_common::progress::Progress;
use cli_common::{Status, arguments};
use portal::compare::{self, DEFAULT_TIME_PER_RUN, Problem};
use portal::{Algorithm, Options};

use crate::problem::{self, Goal, Variant};

pub const EXAMPLES: &str = "\
Examples:
  portal compare --bonus                every algorithm on the built-in board
  portal compare *.txt --algorithm bfs,astar --csv figures.csv --chart figures.svg

With no time given, each run gets 5 seconds.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Boards; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithms to run; may be repeated, or joined by commas [default: all]
    #[arg(long = "algorithm", short, value_name = "ALGORITHM", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = problem::algorithm())]
    algorithms: Vec<Algorithm>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    time: arguments::SharedTime,
    #[command(flatten)]
    destinations: Destinations,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time.watchdog();
    let rules = arguments.variant.switches.rules()?;
    let load = |file| arguments.variant.load(file).map(|(name, board)| Problem::new(name, board, rules));
    let problems = match &arguments.files[..] {
        [] => vec![load(None)?],
        files => files.iter().map(|file| load(Some(file))).collect::<Result<_, _>>()?,
    };
    let algorithms = if arguments.algorithms.is_empty() { Algorithm::ALL } else { &arguments.algorithms };
    arguments.destinations.check()?;
    for problem in &problems {
        arguments.goal.notice_missing_gems(problem.board());
    }

    let options = Options::default().aim(arguments.goal.aim()).limits(problem::within_memory(watchdog.into_limits()));
    let time_each = arguments.time.each(DEFAULT_TIME_PER_RUN);
    let progress = Progress::steps(0);
    let comparison = compare::compare(&problems, algorithms, &options, time_each, |next| {
        progress.say(next.problem);
        progress.show(next.runs);
    })?;
    drop(progress);
    arguments.destinations.deliver(&comparison)
}
