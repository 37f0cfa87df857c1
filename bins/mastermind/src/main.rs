//! The `mastermind` command.

mod compare;
mod optimal;
mod play;
mod setup;
mod solve;

use clap::Parser;
use cli_common::arguments::Completions;

/// Play Mastermind, watch players reason, compare them, and prove the best strategy
#[derive(Parser)]
#[command(name = "mastermind", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Guess a secret, with hints on request
    #[command(after_help = "Examples:\n  mastermind play\n  mastermind play --colours 6 --repeats")]
    Play(play::Play),
    /// Let a player guess your secret
    #[command(after_help = "Example:\n  mastermind assist --player knuth")]
    Assist(play::Assist),
    /// Watch a player find a secret, with its reasoning
    #[command(
        after_help = "Examples:\n  mastermind solve red white blue purple\n  mastermind solve 3618 --player novice"
    )]
    Solve(solve::Solve),
    /// Play every secret with each player
    #[command(after_help = "Examples:\n  mastermind compare\n  mastermind compare --player expert --without what-if")]
    Compare(compare::Compare),
    /// Find the strategy with the fewest guesses in total
    #[command(
        after_help = "Examples:\n  mastermind optimal --tree best.txt\n  mastermind optimal --colours 6 --repeats \
         --max-guesses 5"
    )]
    Optimal(optimal::Optimal),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(mastermind completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  mastermind solve red white blue purple
  mastermind compare

Exit status: 0 answered, 1 impossible, 2 bad input, 3 stopped or out of tries";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Play(arguments) => arguments.run(),
        Command::Assist(arguments) => arguments.run(),
        Command::Solve(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
        Command::Optimal(arguments) => arguments.run(),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
