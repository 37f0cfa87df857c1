//! `mastermind optimal`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use mastermind::optimal::{self, Options};
use mastermind::{Outcome, format, guess};
use serde_json::json;

use crate::setup::Size;

#[derive(clap::Args)]
pub struct Optimal {
    /// The most guesses that any secret may take [default: any number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_guesses: Option<u32>,
    /// Write the tree: a line for each secret, with its guesses joined by commas
    #[arg(long, visible_alias = "output", value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Stop after this long, with the best tree so far
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: arguments::Threads,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    size: Size,
}

impl Optimal {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let (started, game) = (Instant::now(), self.size.game()?);
        file::check(&self.tree, self.json)?;
        let limits = watchdog.into_limits();
        let progress = Progress::spinner("searching");
        let options = self.max_guesses.iter().map(|&most| most as usize).fold(Options::default(), Options::max_guesses);
        let options = options.threads(self.threads.get()).limits(limits);
        let show = |done: guess::Progress| progress.say(format!("{} of {} openers tried", done.tried, done.openers));
        let outcome = optimal::search(&game, &options, show).outcome;
        drop(progress);

        let (plan, signs) = (outcome.as_ref().solved(), |code| game.rules().signs(game.pegs(code)));
        if let (Some(path), Some(plan)) = (&self.tree, plan) {
            file::write(path, format::write_tree(&game, &plan.tree))?;
        }
        let tally = plan.map(|plan| plan.tree.tally());
        if self.json {
            output::json(&json!({
                "outcome": outcome.name(),
                "optimal": plan.is_some_and(|plan| plan.is_optimal),
                "opener": plan.map(|plan| signs(plan.tree.opener())),
                "total": tally.as_ref().map(|tally| tally.total()),
                "worst": tally.as_ref().map(|tally| tally.worst()),
                "histogram": tally.map(|tally| tally.histogram),
                "seconds": started.elapsed().as_secs_f64(),
            }))?;
        } else if self.tree.as_ref().is_none_or(|path| path.as_os_str() != "-") {
            let tally = tally.unwrap_or_default();
            output::line(match &outcome {
                Outcome::Solved(plan) => format!(
                    "{}\nOpening with {}: {} guesses for {}, a mean of {}, and {} at worst.\nChecked, {} the fewest. \
                     {}.",
                    display::histogram(&tally),
                    signs(plan.tree.opener()),
                    tally.total(),
                    display::counted(tally.wins(), "secret"),
                    display::mean(&tally),
                    tally.worst(),
                    if plan.is_optimal { "and proved" } else { "but not proved" },
                    display::time(started.elapsed()),
                ),
                Outcome::Unsolvable => "No strategy always wins in so few guesses: proved.".to_owned(),
                Outcome::Stopped(stop) => format!("Stopped without a tree, because {stop}. One may still exist."),
            })?;
        }
        Ok(Status::from(&outcome))
    }
}
