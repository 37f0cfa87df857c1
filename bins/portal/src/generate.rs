//! `portal generate`.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use portal::generate::{Generated, Recipe};
use serde::Serialize;

use crate::problem::{self, Switches};

pub const EXAMPLES: &str = "\
Examples:
  portal generate --moves 20 --seed 7 --output my.txt
  portal generate --moves 35 --hammer --bonus --rival";

#[derive(clap::Args)]
pub struct Arguments {
    /// The length of the shortest plan
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Recipe::MAX_MOVES)))]
    moves: u32,
    /// No plan may win without taking the hammer
    #[arg(long, alias = "needs-hammer")]
    hammer: bool,
    /// Some plan must win with the bonus
    #[arg(long)]
    bonus: bool,
    /// Put the rival on the board
    #[arg(long)]
    rival: bool,
    #[command(flatten)]
    switches: Switches,
    /// One seed gives one board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this long, with the board that came nearest
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Write the board to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'static str,
    moves: usize,
    plan: String,
    needs_hammer: bool,
    allows_bonus: bool,
    rows: Vec<&'a str>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    file::check(&arguments.output, arguments.json)?;
    let mut recipe = Recipe::new(arguments.moves).rules(arguments.switches.rules()?).seed(arguments.seed);
    let demands = [Recipe::needs_hammer, Recipe::allows_bonus, Recipe::has_rival];
    for (demand, _) in demands.into_iter().zip(arguments.flags()).filter(|(_, (given, _))| *given) {
        recipe = demand(recipe);
    }
    let progress = Progress::spinner("annealing");
    let recipe = recipe.limits(problem::within_memory(Watchdog::start(arguments.time_limit).into_limits()));
    let made = recipe.generate(|moves| progress.say(format!("the nearest board so far takes {moves} tilts")))?;
    drop(progress);

    let (board, moves) = (made.board.to_string(), made.solution.plan().len());
    let comment =
        if made.fits { arguments.command() } else { format!("{}; {}", arguments.command(), shortfall(&made)) };
    let text = format!("; {comment}\n{board}");
    // A board that falls short is shown, but does not replace a file.
    let destination = arguments.output.as_ref().filter(|_| made.fits);
    if let Some(path) = destination {
        file::write(path, &text)?;
    }
    if let Some(stop) = made.stopped.filter(|_| !made.fits) {
        output::notice(format_args!("{stop}: {}. Try a longer --time-limit or another --seed", shortfall(&made)));
    }
    if arguments.json {
        let Generated { needs_hammer, allows_bonus, .. } = made;
        let (outcome, plan) = (if made.fits { "solved" } else { "stopped" }, made.solution.plan().to_string());
        output::json(&Json { outcome, moves, plan, needs_hammer, allows_bonus, rows: board.lines().collect() })?;
    } else if destination.is_none() {
        output::print(text)?;
    }
    Ok(if made.fits { Status::Answered } else { Status::Stopped })
}

fn shortfall(made: &Generated) -> String {
    let tilts = display::counted(made.solution.plan().len(), "tilt");
    let hammer = if made.needs_hammer { ", needs the hammer" } else { "" };
    format!("the nearest board takes {tilts}{hammer}{}", if made.allows_bonus { ", allows the bonus" } else { "" })
}

impl Arguments {
    fn flags(&self) -> [(bool, &'static str); 3] {
        [(self.hammer, " --hammer"), (self.bonus, " --bonus"), (self.rival, " --rival")]
    }

    /// The command that makes this board again.
    fn command(&self) -> String {
        let flags: String = self.flags().into_iter().filter_map(|(given, flag)| given.then_some(flag)).collect();
        let switches: String = self.switches.switches.iter().map(|switch| format!(" --rule {switch}")).collect();
        format!("portal generate --moves {}{flags}{switches} --seed {}", self.moves, self.seed)
    }
}
