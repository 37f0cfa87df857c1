//! `portal solve`.

use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file};
use portal::{Algorithm, Options, Outcome, Standing, check};
use serde::Serialize;

use crate::problem::{self, Problem, Wish};
use crate::screen::View;

pub const EXAMPLES: &str = "\
Examples:
  portal solve                          the built-in board
  portal solve my.txt --bonus --animate
  portal solve --level 12 --svg plan.svg
  portal solve my.txt --rule ice=smash --no-rival

A board is 8 lines of 8 signs: . empty, # wall, I ice, P portal, H hammer, M monster, G gem, R rival.";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    wish: Wish,
    /// How to search; each finds the fewest tilts
    #[arg(long, short, default_value = "bfs", ignore_case = true, value_parser = problem::algorithm())]
    algorithm: Algorithm,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    view: View,
}

#[derive(Serialize)]
struct Json {
    outcome: &'static str,
    optimal: bool,
    moves: Option<usize>,
    plan: Option<String>,
    bonus: bool,
    algorithm: &'static str,
    expanded: u64,
    generated: u64,
    peak_bytes: u64,
    micros: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = Watchdog::start(arguments.time_limit);
    let (board, rules) = arguments.problem.load()?;
    file::check(&arguments.view.svg, arguments.view.json)?;
    let (aim, algorithm) = (arguments.wish.aim(&board), arguments.algorithm);
    let options = Options::default().aim(aim).algorithm(algorithm).limits(problem::within_memory(watchdog.limits()));
    let (progress, started) = (Progress::spinner("searching"), Instant::now());
    let report = portal::solve(&board, rules, &options)?;
    let (elapsed, stats) = (started.elapsed(), report.stats);
    drop((watchdog, progress));

    let found = report.outcome.as_ref().solved();
    let manner = problem::manner(aim);
    let verdict = match &report.outcome {
        Outcome::Solved(replay) if replay.plan().is_empty() => "The monster is in the portal already.".to_owned(),
        Outcome::Solved(replay) => {
            let (plan, tilts) = (replay.plan(), display::counted(replay.plan().len(), "tilt"));
            format!("{plan} wins{manner} in {tilts}: checked, and proved shortest.")
        }
        Outcome::Unsolvable => format!("There is no way to win{manner}: proved."),
        Outcome::Stopped(stop) => format!("Stopped without an answer, because {stop}. A plan may still exist."),
    };
    let (expanded, memory) = (display::counted(stats.expanded, "position"), display::bytes(stats.peak_bytes));
    let summary = format!("{verdict}\n{algorithm} expanded {expanded} in {}, using {memory}.", display::time(elapsed));
    let json = Json {
        outcome: report.outcome.name(),
        optimal: found.is_some(),
        moves: found.map(|replay| replay.plan().len()),
        plan: found.map(|replay| replay.plan().to_string()),
        bonus: found.is_some_and(|replay| replay.standing() == Standing::WonWithBonus),
        algorithm: algorithm.name(),
        expanded: stats.expanded,
        generated: stats.generated,
        peak_bytes: stats.peak_bytes,
        micros: elapsed.as_nanos() as f64 / 1e3,
        reason: if let Outcome::Stopped(stop) = report.outcome { Some(stop.to_string()) } else { None },
    };
    arguments.view.show(found.unwrap_or(&check::replay(&board, rules, &[])), &summary, &json)?;
    Ok(Status::from(&report.outcome))
}
