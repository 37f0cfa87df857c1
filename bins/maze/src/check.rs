//! `maze check`.

use std::path::PathBuf;

use cli_common::arguments::TimeLimit;
use cli_common::{Status, input};
use maze::report::CheckReport;
use maze::{Options, Outcome, format};

use crate::problem::{Source, Walker};
use crate::screen::Drawing;

pub const EXAMPLES: &str = "\
Examples:
  maze check my.pl '[sud,sud,est]'
  maze check my.txt SSE --svg marked.svg
  maze check my.txt '(0,0) (0,1) (1,1)'       the positions on the way
  maze check my.pl output.txt                 what a student's program printed
  maze check my.pl false                      the claim that no exit can be reached

The status is 1 if the answer is wrong.";

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
#[command(mut_arg("time_limit", |flag| flag.help("The time allowed for finding the shortest route")))]
pub struct Arguments {
    /// A maze, in any form that `solve` reads
    file: Option<PathBuf>,
    /// The steps as letters, words or a list, or the positions, or a file that has them; - is standard input
    #[arg(required = true)]
    plan: Vec<String>,
    #[command(flatten)]
    walker: Walker,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = arguments.time_limit.watchdog();
    let moves = arguments.walker.moves();
    let answer = input::given_or_read(&arguments.plan.join(" "), "the plan", |text| format::read_answer(text, moves))?;
    let (name, document) = arguments.source.load(arguments.file.as_deref())?;
    let maze = arguments.walker.maze(&name, document)?;
    arguments.drawing.check()?;
    let report = CheckReport::new(&maze, moves, &answer, &Options::default().limits(watchdog.limits()))?;
    drop(watchdog);
    arguments.drawing.deliver(&report.picture(), &report)?;
    Ok(match report.outcome {
        _ if report.valid => Status::Answered,
        Outcome::Stopped(_) if report.reason.is_none() => Status::Stopped,
        _ => Status::Refuted,
    })
}
