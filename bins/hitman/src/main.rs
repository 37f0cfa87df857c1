//! The `hitman` command.

mod check;
mod compare;
mod explore;
mod files;
mod generate;
mod pddl;
mod plan;
mod play;
mod referee;
mod run;
mod train;
mod tune;
mod view;

use clap::Parser;
use cli_common::arguments::Completions;

/// Explore a hidden map, and then plan the cheapest way to its target and back
#[derive(Parser)]
#[command(name = "hitman", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// Play both phases, and report the result
    #[command(after_help = "Example:\n  hitman run my.map --animate")]
    Run(run::Run),
    /// Phase 1: learn the map at the least penalty
    #[command(
        after_help = "Examples:\n  hitman explore --animate\n  hitman explore my.map --explorer frontier --budget 100 \
         --svg route.svg"
    )]
    Explore(explore::Explore),
    /// Phase 2: find the cheapest mission, or prove that there is none
    #[command(after_help = "Examples:\n  hitman plan my.map --svg route.svg\n  hitman plan my.map --planner staged")]
    Plan(plan::Plan),
    /// Play a mission's plan on the referee, and compare it with the cheapest
    #[command(after_help = "Examples:\n  hitman check my.map --plan MMRMP\n  hitman check my.map --plan-file sas_plan")]
    Check(check::Check),
    /// Tabulate the explorers and the planners over maps
    #[command(after_help = "Examples:\n  hitman compare *.map\n  hitman compare --generated 20")]
    Compare(compare::Compare),
    /// Play both phases yourself
    #[command(after_help = "Example:\n  hitman play my.map")]
    Play(play::Play),
    /// Be the referee for another program, in lines of JSON
    #[command(after_help = "Example:\n  echo '{\"action\":\"start_phase1\"}' | hitman referee my.map")]
    Referee(referee::Serve),
    /// Make a map whose mission can be completed
    #[command(after_help = "Example:\n  hitman generate --width 20 --height 12 --seed 7 -o my.map")]
    Generate(generate::Generate),
    /// Write the mission for other planners, as PDDL
    #[command(after_help = "Example:\n  hitman pddl my.map --domain domain.pddl --problem problem.pddl")]
    Pddl(pddl::Pddl),
    /// Learn an explorer's weights on generated maps
    #[command(
        after_help = "Example:\n  hitman tune --maps 40 --trials 60 -o weights.toml\n  hitman explore --weights \
         weights.toml"
    )]
    Tune(tune::Tune),
    /// Learn the policy of the lookahead explorer on generated maps
    #[command(
        after_help = "Example:\n  hitman train --maps 10000 -o policy.json\n  hitman explore --policy policy.json"
    )]
    Train(train::Train),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(hitman completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
Examples:
  hitman run
  hitman generate --seed 7 | hitman plan -

Exit status: 0 answered, 1 no mission or a plan that fails, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Run(command) => command.run(),
        Command::Explore(command) => command.run(),
        Command::Plan(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Compare(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Referee(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Pddl(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
