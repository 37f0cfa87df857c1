//! `portal check`.

use std::path::Path;

use anyhow::ensure;
use cli_common::Status;
use cli_common::arguments::TimeLimit;
use portal::{Options, Plan, report};

use crate::problem::{self, Goal, Problem};
use crate::screen::View;

pub const EXAMPLES: &str = "\
Examples:
  portal check SESEN                    a plan for the built-in board
  portal check my.txt 'S W S E N' --bonus
  portal check --level 3 NWSE";

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("The time allowed for finding out whether a shorter plan exists").default_value("5")
}))]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    /// The tilts, as the letters N, E, S and W
    plan: String,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    view: View,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let plan = arguments.plan.parse::<Plan>();
    let is_file = plan.is_err() && Path::new(&arguments.plan).is_file();
    ensure!(!is_file, "`{}` is a file, but the plan comes last, as letters: portal check FILE SESEN", arguments.plan);
    let plan = plan?;
    let (board, rules) = arguments.problem.load()?;
    arguments.view.check()?;
    arguments.goal.notice_missing_gems(&board);
    let options = Options::default().aim(arguments.goal.aim()).limits(problem::within_memory(watchdog.into_limits()));
    let report = report::check(&board, rules, &plan, &options)?;
    arguments.view.show(&report.replay, &report)?;
    Ok(if report.valid { Status::Answered } else { Status::Refuted })
}
