//! The `portal` command.

mod check;
mod compare;
mod generate;
mod play;
mod problem;
mod screen;
mod solve;
mod states;

use clap::Parser;
use cli_common::Status;
use cli_common::arguments::{Completions, Json};

/// Tilt an 8 by 8 board until the monster reaches the portal
#[derive(Parser)]
#[command(name = "portal", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Find the fewest tilts, or prove that there is no way
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Arguments),
    /// Replay a plan, and say whether it wins and whether it is shortest
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),
    /// Play with the arrow keys
    #[command(after_help = play::EXAMPLES)]
    Play(play::Arguments),
    /// List the built-in levels
    #[command(after_help = "Example:\n  portal levels\n  portal play --level 4")]
    #[command(mut_arg("json", |flag| flag.help("Print one JSON object instead, with the boards")))]
    Levels(Json),
    /// Make a board whose shortest plan has a given length
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Arguments),
    /// Run several algorithms on the same boards, and tabulate work, memory and time
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Arguments),
    /// Count the positions in reach that are neither won nor lost
    #[command(after_help = "Example:\n  portal states my.txt --no-rival")]
    States(states::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(portal completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  portal play --level 1
  portal generate --moves 20 --seed 7 | portal solve -

Exit status: 0 answered, 1 no way or a plan that fails, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Levels(json) => json.print(&portal::report::levels()?).map(|()| Status::Answered),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::States(arguments) => states::run(&arguments),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
