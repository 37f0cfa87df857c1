//! `wordle compare` and `wordle simulate`, which play chains.

use std::path::PathBuf;

use cli_common::arguments::{Json, Seed, SharedTime, Threads};
use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, output};
use wordle::Host;
use wordle::chain::{self, Chain};
use wordle::compare::{self, DEFAULT_MAX_GUESSES, DEFAULT_RECIPES, Options};

use crate::lists::{Lists, MAX_BYTES};
use crate::terminal::screen;

pub const EXAMPLES: &str = "\
Examples:
  wordle compare
  wordle compare --chain tried,right,wrong-place,not-found,below:0 --chain first:salet,entropy

Links: tried, right, wrong-place, not-found, fits, fresh:N, first:WORD, any, and the rules
candidate, worst-case, expected-size, entropy and parts. Settings: below:N, seed:N.";

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("Pick among equal words at random, rather than the first")))]
struct ChainFlags {
    /// The turns after which a game is lost
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_GUESSES)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    max_guesses: u16,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    json: Json,
}

impl ChainFlags {
    fn seeded(&self, chain: Chain) -> Chain {
        if let Some(seed) = self.seed.given() { chain.seed(seed) } else { chain }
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
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time: SharedTime,
    #[command(flatten)]
    flags: ChainFlags,
    #[command(flatten)]
    lists: Lists,
}

impl Compare {
    pub fn run(mut self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.lists.load()?;
        if self.recipes.is_empty() && self.chains.is_none() {
            self.recipes = DEFAULT_RECIPES.iter().map(|&recipe| recipe.to_owned()).collect();
        }
        let mut chains = Vec::new();
        for recipe in &self.recipes {
            chains.push((recipe.clone(), Chain::parse(recipe, &game)?));
        }
        if let Some(path) = &self.chains {
            chains.extend(Input::read(path, MAX_BYTES)?.parse(|text| chain::read_chains(text, &game))?);
        }
        let chains: Vec<_> = chains.into_iter().map(|(name, chain)| (name, self.flags.seeded(chain))).collect();
        let options = Options::default().max_guesses(self.flags.max_guesses.into()).threads(self.threads.get());
        let options = options.limits(watchdog.into_limits()).time_each(self.time.each(None));
        let progress = Progress::steps(chains.len() as u64);
        let comparison = compare::run(&game, &chains, &options, |done| progress.show(done));
        drop(progress);
        for name in &comparison.unfinished {
            output::notice(format_args!("{name} was stopped, and is left out"));
        }
        self.flags.json.print(&comparison)?;
        Ok(if comparison.strategies.is_empty() { Status::Stopped } else { Status::Answered })
    }
}

#[derive(clap::Args)]
pub struct Simulate {
    /// The answer [default: one drawn by the seed]
    answer: Option<String>,
    /// Links joined by commas, as in `wordle compare`
    #[arg(long, visible_alias = "strategy", value_name = "LINKS", default_value = Chain::ASSIGNMENT)]
    chain: String,
    #[command(flatten)]
    flags: ChainFlags,
    #[command(flatten)]
    lists: Lists,
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let chain = self.flags.seeded(Chain::parse(&self.chain, &game)?);
        let host = if let Some(answer) = &self.answer {
            Host::new(&game, answer)?
        } else {
            output::notice("no answer was given, so this is an example");
            Host::drawn(&game, 1, self.flags.seed.get()).remove(0)
        };
        let answer = host.answer();
        if !game.is_answer(game.code(answer)?) {
            output::notice(format_args!("{answer} is not on the answer list, from which a chain takes its words"));
        }
        let simulation = wordle::simulate(&chain, host, self.flags.max_guesses.into()).screen(screen());
        self.flags.json.print(&simulation)?;
        Ok(if simulation.won { Status::Answered } else { Status::Stopped })
    }
}
