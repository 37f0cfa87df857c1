//! The `calendar` command.

mod check;
mod export;
mod init;
mod inputs;
mod outputs;
mod program;
mod reschedule;
mod search;
mod seeds;
mod solve;
mod table;

use clap::Parser;
use cli_common::arguments::Completions;

/// Make, check and mend fair seasons for sports leagues
#[derive(Parser)]
#[command(name = "calendar", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Make a season from a team list, a league file or a RobinX instance
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
    /// Take the best season from the journals of `solve --shard`
    #[command(after_help = seeds::EXAMPLES)]
    Merge(seeds::Merge),
    /// Audit a schedule: broken rules, breaks, gaps and balance
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),
    /// Mend a published schedule after a postponement or a change of teams or rules, moving the fewest games
    #[command(after_help = reschedule::EXAMPLES)]
    Reschedule(reschedule::Reschedule),
    /// Show the league tables and cross-tables, from the scores in a schedule
    #[command(after_help = table::EXAMPLES)]
    Table(table::Table),
    /// Write a commented league file to start from
    #[command(
        after_help = "Examples:\n  calendar init --output league.toml\n  calendar init teams.xlsx --output league.toml"
    )]
    Init(init::Init),
    /// Write the whole problem as one ASP program for stock clingo
    #[command(after_help = "Example:\n  calendar program league.toml --output league.lp && clingo league.lp")]
    Program(program::Program),
    /// Write a league as a RobinX instance, for other timetabling programs
    #[command(after_help = "Example:\n  calendar export league.toml --output league.xml")]
    Export(export::Export),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(calendar completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  calendar solve
  calendar solve teams.csv --first-day 2027-09-04 --kick-off 15:00 -o season.html -o season.xlsx

Exit status: 0 answered, 1 impossible or a rule is broken, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Solve(arguments) => arguments.run(),
        Command::Merge(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(),
        Command::Reschedule(arguments) => arguments.run(),
        Command::Table(arguments) => arguments.run(),
        Command::Init(arguments) => arguments.run(),
        Command::Program(arguments) => arguments.run(),
        Command::Export(arguments) => arguments.run(),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
