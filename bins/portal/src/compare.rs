//! `portal compare`.

use std::path::PathBuf;

use cli_common::comparison::{self, Case, Destinations, Found, Run};
use cli_common::progress::Progress;
use cli_common::{Status, arguments};
use portal::{Algorithm, Board, Limits, Options, Rules};

use crate::problem::{self, Reading, Wish};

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
    reading: Reading,
    #[command(flatten)]
    wish: Wish,
    #[command(flatten)]
    time: arguments::SharedTime,
    #[command(flatten)]
    destinations: Destinations,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time.watchdog();
    let rules = arguments.reading.switches.rules()?;
    let boards = match &arguments.files[..] {
        [] => vec![arguments.reading.load(None)?],
        files => files.iter().map(|file| arguments.reading.load(Some(file))).collect::<Result<_, _>>()?,
    };
    let algorithms = if arguments.algorithms.is_empty() { Algorithm::ALL } else { &arguments.algorithms };
    arguments.destinations.check()?;
    let mut shares =
        watchdog.into_shares(boards.len() * algorithms.len(), arguments.time.each(comparison::DEFAULT_TIME_PER_RUN));
    let (progress, mut cases) = (Progress::steps((boards.len() * algorithms.len()) as u64), Vec::new());
    for (name, board) in boards {
        progress.say(&name);
        let options = Options::default().aim(arguments.wish.aim(&board));
        let runs = algorithms.iter().map(|&algorithm| timed(&board, rules, algorithm, &options, shares.next_run()));
        cases.push(Case { name, runs: runs.inspect(|_| progress.advance()).collect::<Result<_, _>>()? });
    }
    drop(progress);
    arguments.destinations.deliver(&comparison::Comparison { cases })
}

fn timed(board: &Board, rules: Rules, algorithm: Algorithm, options: &Options, limits: Limits) -> anyhow::Result<Run> {
    let deadline = limits.deadline();
    let options = options.clone().algorithm(algorithm).limits(problem::within_memory(limits));
    let (report, elapsed) =
        comparison::timed(&deadline, || portal::solve(board, rules, &options), |report| report.stats)?;
    let found = |steps: usize| Found { steps, cost: steps as f64, is_optimal: true };
    let outcome = report.outcome.map(|replay| found(replay.plan().len()));
    Ok(Run { algorithm: algorithm.name(), outcome, stats: report.stats, elapsed })
}
