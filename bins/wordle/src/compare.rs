//! `wordle compare`.

use std::path::PathBuf;

use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, display, output};
use serde_json::json;
use wordle::chain::{self, Chain};
use wordle::guess::{self, Knowledge, Tally};

use crate::lists::{Lists, MOST_BYTES};
use crate::strategies::{ASSIGNMENT, Settings};

pub const EXAMPLES: &str = "\
Examples:
  wordle compare
  wordle compare --chain tried,right,wrong-place,not-found,below:0 --chain first:salet,entropy

Links: tried, right, wrong-place, not-found, fits, fresh:N, first:WORD, any, and the rules
candidate, worst-case, expected-size, entropy and parts. Settings: below:N, seed:N.";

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
pub struct Compare {
    /// Links joined by commas; may be repeated [default: the assignment's chains and each rule]
    #[arg(long = "chain", visible_alias = "strategy", value_name = "LINKS")]
    recipes: Vec<String>,
    /// Chains from a TOML file
    #[arg(long, value_name = "FILE")]
    chains: Option<PathBuf>,
    #[command(flatten)]
    threads: arguments::Threads,
    #[command(flatten)]
    time: arguments::SharedTime,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    lists: Lists,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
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
        let mut shares = watchdog.into_shares(chains.len(), self.time.each(None));
        let (turns, threads, mut unfinished) = (self.settings.max_guesses.into(), self.threads.get(), Vec::new());
        for (name, chain) in chains {
            match guess::play_all(
                &start,
                &self.settings.seeded(chain).player(&game),
                turns,
                threads,
                &shares.next_run(),
            )
            .solved()
            {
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
                    "name": name,
                    "opener": opener,
                    "games": game.answers().len(),
                    "wins": tally.wins(),
                    "within_six": in_six(tally),
                    "total": tally.total(),
                    "worst": tally.worst(),
                    "histogram": tally.histogram,
                })
            };
            output::json(&json!({ "strategies": results.iter().map(describe).collect::<Vec<_>>() }))?;
            return Ok(status);
        }
        let row = |(name, opener, tally): &(String, Option<&str>, Tally)| {
            let figures = [tally.total(), tally.worst(), in_six(tally), tally.lost].map(display::count);
            [name.clone(), opener.unwrap_or("-").to_owned(), display::mean(tally)].into_iter().chain(figures)
        };
        output::line(display::table(
            &["Strategy", "Opener", ">Mean", ">Total", ">Worst", ">In six", ">Lost"],
            results.iter().map(row),
        ))?;
        for (name, _, tally) in &results {
            output::line(format_args!("\n{name}\n{}", display::histogram(tally)))?;
        }
        Ok(status)
    }
}
