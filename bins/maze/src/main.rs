//! The `maze` command.

mod check;
mod compare;
mod generate;
mod ground;
mod problem;
mod scen;
mod screen;
mod solve;
mod survey;

use clap::Parser;
use cli_common::arguments::Completions;

/// Find shortest routes in mazes and grid maps, and compare the ways of finding them
#[derive(Parser)]
#[command(name = "maze", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Find a route from the start to the nearest exit, and draw it
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Arguments),
    /// Mark somebody's plan: walk it, and compare it with the shortest
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),
    /// Show the way to the nearest exit from every cell: a flow field
    #[command(after_help = survey::FIELD_EXAMPLES)]
    Field(survey::FieldArguments),
    /// Show which cells are joined to each other
    #[command(after_help = survey::REGIONS_EXAMPLES)]
    Regions(survey::RegionsArguments),
    /// Say which exits are in the start's line of sight
    #[command(after_help = survey::SIGHT_EXAMPLES)]
    Sight(survey::SightArguments),
    /// Run several algorithms on the same mazes, and tabulate cost, work, memory and time
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Arguments),
    /// Make a maze from a seed
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Arguments),
    /// Answer and check the queries of a MovingAI scenario file
    #[command(after_help = scen::EXAMPLES)]
    Scen(scen::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(maze completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  maze compare
  maze generate --kind caves --seed 7 | maze solve - --algorithm astar

Exit status: 0 answered, 1 no route, or a wrong plan or length, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Field(arguments) => survey::field(&arguments),
        Command::Regions(arguments) => survey::regions(&arguments),
        Command::Sight(arguments) => survey::sight(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Scen(arguments) => scen::run(&arguments),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
