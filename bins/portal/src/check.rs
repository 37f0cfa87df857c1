//! `portal check`.

use cli_common::arguments::TimeLimit;
use cli_common::{Status, input};
use portal::{Options, Outcome, Plan, report};

use crate::problem::{self, Goal, Problem};
use crate::screen::View;

pub const EXAMPLES: &str = "\
Examples:
  portal check SESEN                    a plan for the built-in board
  portal check my.txt 'S W S E N' --bonus
  portal check my.txt '[sud,ovest,sud]'
  portal check --level 3 output.txt     what a student's program printed";

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("The time allowed for finding out whether a shorter plan exists").default_value("5")
}))]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    /// The tilts as letters, words or a list, or a file that has them; - is standard input
    #[arg(required = true)]
    plan: Vec<String>,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    view: View,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let plan = input::given_or_read(&arguments.plan.join(" "), "the plan", Plan::read_answer)?;
    let (board, rules) = arguments.problem.load()?;
    arguments.view.check()?;
    arguments.goal.notice_missing_gems(&board);
    let options = Options::default().aim(arguments.goal.aim()).limits(problem::within_memory(watchdog.into_limits()));
    let Some(plan) = plan else {
        let report = report::check_denial(&board, rules, &options)?;
        arguments.view.show(&portal::check::replay(&board, rules, &Plan::default()), &report)?;
        return Ok(match report.outcome {
            Outcome::Unsolvable => Status::Answered,
            Outcome::Solved(()) => Status::Refuted,
            Outcome::Stopped(_) => Status::Stopped,
        });
    };
    let report = report::check(&board, rules, &plan, &options)?;
    arguments.view.show(&report.replay, &report)?;
    Ok(if report.valid { Status::Answered } else { Status::Refuted })
}
