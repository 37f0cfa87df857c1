//! Where a tree goes, and what is said of it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use cli_common::{Status, arguments, display, file, input, output};
use serde_json::json;
use wordle::format::{self, Format};
use wordle::guess::Plan;
use wordle::{Game, Outcome};

#[derive(clap::Args)]
pub struct Delivery {
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=250))]
    pub max_guesses: u32,
    #[command(flatten)]
    threads: arguments::Threads,
    /// Write the tree: Selby's format if the name ends in .tree, and otherwise a path a line; may be repeated
    #[arg(long = "tree", visible_alias = "output", value_name = "FILE")]
    pub trees: Vec<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

impl Delivery {
    pub fn threads(&self) -> NonZeroUsize {
        self.threads.get()
    }

    /// `claim` says what a proof would show.
    pub fn deliver(
        &self,
        game: &Game,
        outcome: &Outcome<Plan>,
        claim: &str,
        started: Instant,
    ) -> anyhow::Result<Status> {
        let (plan, elapsed) = (outcome.as_ref().solved(), started.elapsed());
        let contents = |path: &PathBuf| {
            let layout = if input::extension(path) == "tree" { Format::Selby } else { Format::Paths };
            plan.map(|plan| format::write_tree(game, &plan.tree, layout))
        };
        file::write_all(self.trees.iter().filter_map(|path| Some((path.as_path(), contents(path)?))))?;
        let (mode, limit) = (game.mode().name(), self.max_guesses);
        if self.json {
            let tally = plan.map(|plan| plan.tree.tally());
            output::json(&json!({
                "outcome": outcome.name(),
                "optimal": plan.is_some_and(|plan| plan.is_optimal),
                "opener": plan.map(|plan| game.word(plan.tree.opener())),
                "total": tally.as_ref().map(|tally| tally.total()),
                "worst": tally.as_ref().map(|tally| tally.worst()),
                "histogram": tally.map(|tally| tally.histogram),
                "answers": game.answers().len(),
                "seconds": elapsed.as_secs_f64(),
            }))?;
        } else if self.trees.iter().all(|path| path.as_os_str() != "-") {
            output::line(match outcome {
                Outcome::Solved(plan) => format!(
                    "{}\nChecked, {} {claim}, in {mode} mode with at most {limit} guesses. {}.",
                    summary(game, &plan.tree),
                    if plan.is_optimal { "and proved" } else { "but not proved" },
                    display::time(elapsed),
                ),
                Outcome::Unsolvable => {
                    format!("No such strategy always wins in {limit} guesses in {mode} mode: proved.")
                }
                Outcome::Stopped(wordle::Stop::CostBound) => {
                    "No tree yet: the best opener is among those that are not settled.".to_owned()
                }
                Outcome::Stopped(wordle::Stop::Memory) => {
                    "Stopped without a tree, because the answers times the guesses exceed the 1 GiB of the search's \
                     table. Give --opener, which needs a table only for each of its groups."
                        .to_owned()
                }
                Outcome::Stopped(stop) => format!("Stopped without a tree, because {stop}. One may still exist."),
            })?;
        }
        Ok(Status::from(outcome))
    }
}

pub fn summary(game: &Game, tree: &wordle::guess::Tree) -> String {
    let (tally, opener) = (tree.tally(), game.word(tree.opener()));
    let (answers, mean) = (display::counted(tally.wins(), "answer"), display::mean(&tally));
    format!(
        "{}\n{opener}: {} guesses for {answers}, a mean of {mean}, and {} at worst.",
        display::histogram(&tally),
        tally.total(),
        tally.worst()
    )
}
