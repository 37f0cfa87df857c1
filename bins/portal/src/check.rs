//! `portal check`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use cli_common::{Status, Watchdog, arguments, display, file};
use portal::check::{self, Replay};
use portal::{Aim, Options, Plan, Standing};
use serde::Serialize;

use crate::problem::{self, Problem, Wish};
use crate::screen::View;

pub const EXAMPLES: &str = "\
Examples:
  portal check SESEN                    a plan for the built-in board
  portal check my.txt 'S W S E N' --bonus
  portal check --level 3 NWSE";

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    /// The tilts, as the letters N, E, S and W
    plan: String,
    #[command(flatten)]
    wish: Wish,
    /// The time allowed for finding out whether a shorter plan exists
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[command(flatten)]
    view: View,
}

#[derive(Serialize)]
struct Json {
    valid: bool,
    standing: &'static str,
    moves: usize,
    optimal: bool,
    fewest_moves: Option<usize>,
    boards: Vec<Vec<String>>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let watchdog = Watchdog::start(arguments.time_limit);
    let plan = arguments.plan.parse::<Plan>();
    let is_file = plan.is_err() && PathBuf::from(&arguments.plan).is_file();
    ensure!(!is_file, "`{}` is a file, but the plan comes last, as letters: portal check FILE SESEN", arguments.plan);
    let (plan, (board, rules)) = (plan?, arguments.problem.load()?);
    file::check(&arguments.view.svg, arguments.view.json)?;
    let (aim, replay) = (arguments.wish.aim(&board), check::replay(&board, rules, &plan));
    let options = Options::default().aim(aim).limits(problem::within_memory(watchdog.into_limits()));
    let fewest = portal::solve(&board, rules, &options)?.outcome.solved().map(|best| best.plan().len());

    let valid = aim.is_met(replay.standing()) && replay.plan().len() == plan.len();
    let json = Json {
        valid,
        standing: replay.standing().name(),
        moves: replay.plan().len(),
        optimal: valid && fewest == Some(plan.len()),
        fewest_moves: fewest,
        boards: replay.boards().iter().map(|board| board.to_string().lines().map(str::to_owned).collect()).collect(),
    };
    arguments.view.show(&replay, &verdict(&replay, plan.len(), aim, fewest), &json)?;
    Ok(if valid { Status::Answered } else { Status::Refuted })
}

fn verdict(replay: &Replay, given: usize, aim: Aim, fewest: Option<usize>) -> String {
    let played = replay.plan().len();
    let tilts = display::counted(played, "tilt");
    let won = if replay.standing() == Standing::WonWithBonus { "wins with the bonus" } else { "wins" };
    match (replay.standing(), fewest) {
        (Standing::Playing, _) => format!("The plan fails: after {tilts} the monster is not in the portal."),
        (Standing::Caught, _) => format!("The plan fails: the rival catches the monster at tilt {played}."),
        (standing, _) if !aim.is_met(standing) => format!("The plan fails: it wins in {tilts}, but without the bonus."),
        _ if played < given => format!("The plan fails: it goes on after the game is won, at tilt {played}."),
        (_, Some(fewest)) if fewest == played => format!("The plan {won} in {tilts}, and is proved shortest."),
        (_, Some(fewest)) => {
            format!("The plan {won} in {tilts}. The shortest win{} takes {fewest}.", problem::manner(aim))
        }
        (_, None) => format!("The plan {won} in {tilts}. Whether a shorter one exists was not settled."),
    }
}
