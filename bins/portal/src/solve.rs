//! `portal solve`.

use cli_common::Status;
use cli_common::arguments::TimeLimit;
use cli_common::progress::Progress;
use portal::{Algorithm, Options, report};

use crate::problem::{self, Goal, Problem};
use crate::screen::View;

pub const EXAMPLES: &str = "\
Examples:
  portal solve                          the built-in board
  portal solve my.txt --bonus --animate
  portal solve --level 12 --svg plan.svg
  portal solve my.txt --rule ice=smash --no-rival

A board is 8 lines of 8 characters: . empty, # wall, I ice, P portal, H hammer, M monster, G gem, R rival.";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long")))]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    goal: Goal,
    /// How to search; each finds the fewest tilts
    #[arg(long, short, default_value = "bfs", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    view: View,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let (board, rules) = arguments.problem.load()?;
    arguments.view.check()?;
    arguments.goal.notice_missing_gems(&board);
    let limits = problem::within_memory(watchdog.limits());
    let options = Options::default().aim(arguments.goal.aim()).algorithm(arguments.algorithm).limits(limits);
    let progress = Progress::spinner("searching");
    let report = report::solve(&board, rules, &options)?;
    drop((watchdog, progress));
    arguments.view.show(&report.replay, &report)?;
    Ok(Status::from(&report.outcome))
}
