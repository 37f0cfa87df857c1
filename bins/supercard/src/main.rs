//! The `supercard` command.

mod advice;
mod cards;
mod duel;
mod files;
mod rank;
mod upgrade;

use clap::Parser;
use cli_common::Status;
use cli_common::arguments::{Completions, Json};
use supercard::report::RulesReport;

/// Work out cards and duels, and what to play and upgrade, under the rules of a university assignment
#[derive(Parser)]
#[command(name = "supercard", version, propagate_version = true, after_help = AFTER_HELP)]
enum Command {
    /// List the catalogue, or a collection
    #[command(after_help = "Examples:\n  supercard cards --at Goliath:30\n  supercard cards --collection mine.csv")]
    Cards(cards::List),
    /// Give a card's statistics
    #[command(after_help = "Example:\n  supercard stats \"John Cena@Goliath:30\"")]
    Stats(cards::Show),
    /// Play one card against another; _ leaves a place open
    #[command(after_help = duel::DUEL_EXAMPLES)]
    Duel(duel::Single),
    /// Play A and B against C and D; _ leaves a place open
    #[command(after_help = duel::DUO_EXAMPLES)]
    Duo(duel::Double),
    /// Find the cards that do best against an opponent or a field
    #[command(
        after_help = "Examples:\n  supercard counter \"John Cena\"\n  supercard counter --collection mine.csv --field \
         rivals.csv"
    )]
    Counter(advice::Counter),
    /// Find the duos that do best against a duo or a field of them
    #[command(after_help = "Example:\n  supercard best-duo \"John Cena\" \"La Marea\" --collection mine.csv")]
    BestDuo(advice::BestDuo),
    /// Give each opponent a card of its own, for the most wins
    #[command(
        visible_alias = "line-up",
        after_help = "Example:\n  supercard lineup \"John Cena\" \"La Marea\" \"Big Tundra\" --collection mine.csv"
    )]
    Lineup(advice::LineUp),
    /// Find the cheapest levels and promotions that win
    #[command(after_help = upgrade::EXAMPLES)]
    Upgrade(upgrade::Upgrade),
    /// Rank cards, and show who beats whom, the cycles and the unbeaten
    #[command(after_help = "Example:\n  supercard rank --svg matrix.svg")]
    Rank(rank::Rank),
    /// Find the best random pick when both sides' picks are hidden
    #[command(after_help = "Examples:\n  supercard mix\n  supercard mix --collection mine.csv --field rivals.csv")]
    Mix(advice::Equilibrium),
    /// Print the built-in rules, as a file to change and pass to --rules
    #[command(after_help = "Example:\n  supercard rules > my-game.toml")]
    #[command(mut_arg("json", |flag| flag.help("Print one JSON object instead, with the file as `rules`")))]
    Rules(Json),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(supercard completions bash)")]
    Completions(Completions),
}

const AFTER_HELP: &str = "\
A card is NAME[@CATEGORY[:LEVEL]], or its four statistics as POW/TGH/SPD/CHA.

Examples:
  supercard duel \"John Cena@Goliath:30\" \"La Marea@Gothic:20\"
  supercard duel _ \"John Cena\"

Exit status: 0 answered, 1 no upgrade can win, 2 bad input, 3 stopped";

fn main() {
    cli_common::run(|| match Command::parse() {
        Command::Cards(command) => command.run(),
        Command::Stats(command) => command.run(),
        Command::Duel(command) => command.run(),
        Command::Duo(command) => command.run(),
        Command::Counter(command) => command.run(),
        Command::BestDuo(command) => command.run(),
        Command::Lineup(command) => command.run(),
        Command::Upgrade(command) => command.run(),
        Command::Rank(command) => command.run(),
        Command::Mix(command) => command.run(),
        Command::Rules(json) => json.print(&RulesReport::default()).map(|()| Status::Answered),
        Command::Completions(completions) => completions.run::<Command>(),
    })
}
