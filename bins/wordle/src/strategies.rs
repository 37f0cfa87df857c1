//! `wordle compare` and `wordle simulate`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, output, table};
use serde_json::json;
use wordle::chain::{self, Chain};
use wordle::guess::{self, Knowledge, Tally};
use wordle::{Game, Host, Limits, Row};

use crate::lists::{Lists, MOST_BYTES};
use crate::tiles;

pub const EXAMPLES: &str = "\
Examples:
  wordle compare
  wordle compare --chain tried,right,wrong-place,not-found,below:0 --chain first:salet,entropy

Links: tried, right, wrong-place, not-found, fits, fresh:N, first:WORD, any, and the rules
candidate, worst-case, expected-size, entropy and parts. Settings: below:N, seed:N.";

const ASSIGNMENT: &str = "tried,right,wrong-place,not-found";
const USUAL: [&str; 8] = [
    ASSIGNMENT,
    "fresh:3,tried,right,wrong-place,not-found",
    "tried,right,wrong-place,not-found,below:0",
    "candidate",
    "worst-case",
    "expected-size",
    "entropy",
    "parts",
];

#[derive(clap::Args)]
struct Settings {
    /// The turns after which a game is lost
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=1000))]
    max_guesses: u16,
    /// Pick among equal words at random, rather than the first
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Settings {
    fn seeded(&self, chain: Chain) -> Chain {
        self.seed.into_iter().fold(chain, Chain::seed)
    }
}

#[derive(clap::Args)]
pub struct Compare {
    /// Links joined by commas; may be repeated [default: the assignment's chains and each rule]
    #[arg(long = "chain", visible_alias = "strategy", value_name = "LINKS")]
    recipes: Vec<String>,
    /// Chains from a TOML file
    #[arg(long, value_name = "FILE")]
    chains: Option<PathBuf>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
    /// The time that each chain gets; one that needs more is left out
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<std::time::Duration>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    lists: Lists,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let recipes = if self.recipes.is_empty() && self.chains.is_none() {
            USUAL.map(str::to_owned).to_vec()
        } else {
            self.recipes
        };
        let mut chains = recipes
            .into_iter()
            .map(|recipe| Chain::parse(&recipe, &game).map(|chain| (recipe, chain)))
            .collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.chains {
            chains.extend(Input::read(path, MOST_BYTES)?.parse(|text| chain::read_chains(text, &game))?);
        }
        let (progress, start, mut results) = (Progress::steps(chains.len() as u64), Knowledge::new(&game), Vec::new());
        let limits =
            self.time_limit.into_iter().fold(Limits::none().cancel_on(cli_common::cancel_on_ctrl_c()), Limits::timeout);
        let (turns, threads, mut unfinished) =
            (self.settings.max_guesses.into(), arguments::threads_or_all(self.threads), Vec::new());
        for (name, chain) in chains {
            match guess::play_all_within(&start, &self.settings.seeded(chain), turns, threads, &limits).solved() {
                Some(games) => {
                    let opener = games[0].turns.first().map(|&(guess, _)| game.word(guess));
                    results.push((name, opener, games.iter().collect::<Tally>()));
                }
                None => unfinished.push(name),
            }
            progress.advance();
        }
        drop(progress);
        unfinished.iter().for_each(|name| output::notice(format_args!("{name} was stopped, and is left out")));
        let status = if results.is_empty() { Status::Stopped } else { Status::Answered };

        let in_six = |tally: &Tally| tally.histogram.iter().take(6).sum::<usize>();
        if self.settings.json {
            let describe = |(name, opener, tally): &(String, Option<&str>, Tally)| {
                json!({
                    "name": name, "opener": opener, "games": game.answers().len(), "wins": tally.wins(), "within_six": in_six(tally),
                    "total": tally.total(), "worst": tally.worst(), "histogram": tally.histogram,
                })
            };
            output::json(&json!({ "strategies": results.iter().map(describe).collect::<Vec<_>>() }))?;
            return Ok(status);
        }
        let row = |(name, opener, tally): &(String, Option<&str>, Tally)| {
            let figures = [tally.total(), tally.worst(), in_six(tally), tally.lost].map(table::count);
            [name.clone(), opener.unwrap_or("-").to_owned(), table::mean(tally)].into_iter().chain(figures)
        };
        output::line(table::render(
            &["Strategy", "Opener", ">Mean", ">Total", ">Worst", ">In six", ">Lost"],
            results.iter().map(row),
        ))?;
        for (name, _, tally) in &results {
            output::line(format_args!("\n{name}\n{}", table::histogram(tally)))?;
        }
        Ok(status)
    }
}

#[derive(clap::Args)]
pub struct Simulate {
    /// The answer [default: one drawn by the seed]
    answer: Option<String>,
    /// Links joined by commas, as in `wordle compare`
    #[arg(long, visible_alias = "strategy", value_name = "LINKS", default_value = ASSIGNMENT)]
    chain: String,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    lists: Lists,
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let chain = self.settings.seeded(Chain::parse(&self.chain, &game)?);
        let mut host = self.host(&game)?;
        let (mut choices, mut failure) = (Vec::new(), None);
        while !host.is_won() && failure.is_none() && choices.len() < self.settings.max_guesses.into() {
            match chain.choose_word(&game, host.rows()) {
                Ok(choice) => {
                    host.guess(game.word(choice.word))?;
                    choices.push(choice);
                }
                Err(error) => failure = Some(error.to_string()),
            }
        }
        let turns = host.rows().iter().zip(&choices);
        if self.settings.json {
            let describe = |(row, choice): (&Row, &chain::Choice)| json!({ "guess": row.guess(), "feedback": row.pattern().to_string(), "link": choice.link, "trail": choice.trail });
            output::json(
                &json!({ "answer": host.answer(), "won": host.is_won(), "failure": failure, "turns": turns.map(describe).collect::<Vec<_>>() }),
            )?;
        } else {
            for (row, choice) in turns {
                let trail: Vec<_> = choice.trail.iter().map(|(link, left)| format!("{link} {left}")).collect();
                let left = if trail.is_empty() {
                    String::new()
                } else {
                    format!("; words left by each link: {}", trail.join(", "))
                };
                output::line(format_args!("{}  chosen at {}{left}", tiles::row(row), choice.link))?;
            }
            let reason = failure.map_or(String::new(), |failure| format!(": {failure}"));
            output::line(format_args!(
                "{} {} after {}{reason}.",
                if host.is_won() { "Found" } else { "Missed" },
                host.answer(),
                table::counted(choices.len(), "turn")
            ))?;
        }
        Ok(if host.is_won() { Status::Answered } else { Status::Stopped })
    }

    fn host<'g>(&self, game: &'g Game) -> anyhow::Result<Host<'g>> {
        let Some(answer) = &self.answer else {
            output::notice("no answer was given, so this is an example");
            return Ok(Host::drawn(game, 1, self.settings.seed.unwrap_or(0)).remove(0));
        };
        let host = Host::new(game, answer)?;
        if !game.code(answer).is_ok_and(|code| game.answers().contains(&code)) {
            output::notice(format_args!(
                "{} is not on the answer list, from which a chain takes its words",
                host.answer()
            ));
        }
        Ok(host)
    }
}
