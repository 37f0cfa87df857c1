//! `maze compare`.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::comparison::{self, Case, Destinations, Found, Run};
use cli_common::progress::Progress;
use cli_common::{Status, arguments, output};
use maze::render::Picture;
use maze::{Algorithm, Limits, Map, Maze, Route, Solution, Solver, check};

use crate::problem::{self, Rules, Tuning};
use crate::screen;

pub const EXAMPLES: &str = "\
Examples:
  maze compare                                every algorithm on the built-in maze
  maze compare a.txt b.txt --algorithm iddfs,idastar,astar
  maze compare *.txt --csv figures.csv --chart figures.svg

With no time given, each run gets 5 seconds.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Text mazes, MovingAI maps or Prolog facts; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The algorithms to run; may be repeated, or joined by commas [default: all but auto]
    #[arg(long = "algorithm", short, value_name = "ALGORITHM", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = problem::algorithm())]
    algorithms: Vec<Algorithm>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    time: arguments::SharedTime,
    #[command(flatten)]
    destinations: Destinations,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time.watchdog();
    let mazes = match &arguments.files[..] {
        [] => vec![arguments.rules.load(None)?],
        files => files.iter().map(|file| arguments.rules.load(Some(file))).collect::<Result<_, _>>()?,
    };
    let algorithms = match &arguments.algorithms[..] {
        [] => Algorithm::ALL.iter().copied().filter(|&algorithm| algorithm != Algorithm::Auto).collect(),
        chosen => chosen.to_vec(),
    };
    arguments.tuning.notice_unused(&algorithms);
    arguments.destinations.check()?;
    let maps: Vec<_> = mazes.iter().map(|(_, maze)| Map::new(maze.grid().clone(), arguments.rules.moves())).collect();
    let mut shares =
        watchdog.into_shares(mazes.len() * algorithms.len(), arguments.time.each(comparison::DEFAULT_TIME_PER_RUN));

    let progress = Progress::steps((mazes.len() * algorithms.len()) as u64);
    let mut results = Vec::new();
    for ((name, maze), map) in mazes.iter().zip(&maps) {
        progress.say(name);
        let trials = algorithms.iter().map(|&algorithm| arguments.try_one(maze, map, algorithm, shares.next_run()));
        results.push(trials.inspect(|_| progress.advance()).collect::<Result<Vec<_>, _>>()?);
    }
    drop(progress);

    let mut trials = results.iter().flatten();
    if let Some(trial) = trials.find(|trial| ![Algorithm::Auto, trial.solution.algorithm].contains(&trial.algorithm)) {
        problem::notice_substitute(trial.algorithm, trial.solution.algorithm);
    }
    if let ([(_, maze)], true) = (&mazes[..], arguments.destinations.is_for_people()) {
        draw_best(maze, &results[0])?;
    }
    let case = |((name, _), trials): (&(String, Maze), &Vec<Trial>)| Case {
        name: name.clone(),
        runs: trials.iter().map(run_of).collect(),
    };
    arguments.destinations.deliver(&comparison::Comparison { cases: mazes.iter().zip(&results).map(case).collect() })
}

struct Trial {
    algorithm: Algorithm,
    solution: Solution,
    /// The search alone, without building the map or checking.
    elapsed: Duration,
}

impl Arguments {
    fn try_one(&self, maze: &Maze, map: &Map, algorithm: Algorithm, limits: Limits) -> anyhow::Result<Trial> {
        let deadline = limits.deadline();
        // A solver each, so that none finds its memory already paged in by another.
        let (mut solver, options) = (Solver::new(), self.tuning.options(algorithm, limits));
        let search = || solver.solve_unchecked(map, maze.start(), maze.exits(), &options);
        let (solution, elapsed) = comparison::timed(&deadline, search, |solution| solution.stats)?;
        check::solution(maze.grid(), map.moves(), maze.start(), maze.exits(), &solution)?;
        Ok(Trial { algorithm, solution, elapsed })
    }
}

fn draw_best(maze: &Maze, trials: &[Trial]) -> anyhow::Result<()> {
    let mut picture = Picture::new(maze);
    let costs = trials.iter().filter_map(|trial| Some((trial.solution.outcome.as_ref().solved()?.cost(), trial)));
    if let Some((_, best)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
        picture.show(&best.solution);
    }
    screen::draw(&picture)?;
    output::line("")
}

fn run_of(trial: &Trial) -> Run {
    let found = |route: &Route| Found { steps: route.steps(), cost: route.cost(), is_optimal: route.is_optimal() };
    let outcome = trial.solution.outcome.as_ref().map(found);
    Run { algorithm: trial.algorithm.name(), outcome, stats: trial.solution.stats, elapsed: trial.elapsed }
}
