//! The `wordle` command.

mod compare;
mod lists;
mod optimal;
mod play;
mod review;
mod suggest;
mod terminal;
mod weigh;

use clap::Parser;
use cli_common::arguments::Completions;

/// Get help with Wordle, play it, review a game, and compare or prove strategies
#[derive(Parser)]
#[command(name = "wordle", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Suggest the next guess, given the rows so far
    #[command(after_help = suggest::EXAMPLES)]
    Suggest(suggest::Suggest),
    /// Suggest guesses row by row, with undo
    #[command(after_help = "Examples:\n  wordle assist\n  wordle assist --boards 4")]
    Assist(suggest::Assist),
    /// Play in the terminal
    #[command(after_help = "Examples:\n  wordle play --mode hard\n  wordle play --boards 4\n  wordle play --absurdle")]
    Play(play::Play),
    /// Measure the skill and the luck of a finished game
    #[command(after_help = "Examples:\n  wordle review crane moist pouty\n  wordle review crane moist --answer pouty")]
    Review(review::Review),
    /// Show the colours that a guess gets
    #[command(after_help = "Example:\n  wordle score geese those")]
    Score(review::Score),
    /// Play strategies against every answer
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Compare),
    /// Show one game of a strategy, and which link chose each word
    #[command(after_help = "Example:\n  wordle simulate pouty --chain fresh:2,tried,right,wrong-place,not-found")]
    Simulate(compare::Simulate),
    /// Find the strategy with the fewest guesses in total
    #[command(after_help = optimal::EXAMPLES)]
    Optimal(optimal::Optimal),
    /// Join the journals of a search over all openers
    #[command(after_help = "Example:\n  wordle merge part-*.jsonl --tree best.txt")]
    Merge(optimal::Merge),
    /// Check a decision tree in either format
    #[command(after_help = "Example:\n  wordle verify salet.tree --mode hard")]
    Verify(optimal::Verify),
    /// Fit each word's weight as an answer to the game's past answers
    #[command(after_help = weigh::EXAMPLES)]
    Weigh(weigh::Weigh),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(wordle completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  wordle suggest crane=BBYBG
  wordle optimal --opener salet

Exit status: 0 answered, 1 impossible or a check failed, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Suggest(arguments) => arguments.run(),
        Command::Assist(arguments) => arguments.run(),
        Command::Play(arguments) => arguments.run(),
        Command::Review(arguments) => arguments.run(),
        Command::Score(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
        Command::Simulate(arguments) => arguments.run(),
        Command::Optimal(arguments) => arguments.run(),
        Command::Merge(arguments) => arguments.run(),
        Command::Verify(arguments) => arguments.run(),
        Command::Weigh(arguments) => arguments.run(),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
