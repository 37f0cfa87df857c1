//! `wordle optimal` and `wordle verify`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::input::Input;
use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, outcome_name, output, table};
use serde_json::json;
use wordle::format::{self, TreeFormat};
use wordle::guess::{GuessingGame, Knowledge, Plan};
use wordle::optimal::{self, Options, Shard};
use wordle::{Game, Outcome};

use crate::lists::{Lists, MOST_BYTES};
use crate::survey;

pub const EXAMPLES: &str = "\
Examples:
  wordle optimal --opener salet --mode hard --tree salet.tree
  wordle optimal --top 10                     any opener, quickly, without a proof
  parallel wordle optimal --threads 1 --shard {}/8 --journal part-{}.jsonl ::: $(seq 8)";

/// Beyond this many answers times guesses, a proof over all openers takes more than seconds.
const LONG_SEARCH: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Delivery {
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=250))]
    pub max_guesses: u32,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
    /// Write the tree: Selby's format if the name ends in .tree, and otherwise a path a line; may be repeated
    #[arg(long = "tree", visible_alias = "output", value_name = "FILE")]
    pub trees: Vec<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    pub json: bool,
}

impl Delivery {
    pub fn threads(&self) -> NonZeroUsize {
        arguments::threads_or_all(self.threads)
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
        for (path, plan) in self.trees.iter().flat_map(|path| plan.map(|plan| (path, plan))) {
            let is_selby = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tree"));
            file::write(
                path,
                format::write_tree(game, &plan.tree, if is_selby { TreeFormat::Selby } else { TreeFormat::Paths }),
            )?;
        }
        let (mode, limit) = (game.mode().name(), self.max_guesses);
        if self.json {
            let tally = plan.map(|plan| plan.tree.tally());
            output::json(&json!({
                "outcome": outcome_name(outcome), "optimal": plan.is_some_and(|plan| plan.optimal),
                "opener": plan.map(|plan| game.word(plan.tree.opener())), "total": tally.as_ref().map(|tally| tally.total()),
                "worst": tally.as_ref().map(|tally| tally.worst()), "histogram": tally.map(|tally| tally.histogram),
                "answers": game.answers().len(), "seconds": elapsed.as_secs_f64(),
            }))?;
        } else if self.trees.iter().all(|path| path.as_os_str() != "-") {
            output::line(match outcome {
                Outcome::Solved(plan) => format!(
                    "{}\nChecked, {} {claim}, in {mode} mode with at most {limit} guesses. {}.",
                    summary(game, &plan.tree),
                    if plan.optimal { "and proved" } else { "but not proved" },
                    table::time(elapsed),
                ),
                Outcome::Unsolvable => {
                    format!("No such strategy always wins in {limit} guesses in {mode} mode: proved.")
                }
                Outcome::Stopped(wordle::Stop::CostBound) => "No tree yet: the best opener is among those that are not settled.".to_owned(),
                Outcome::Stopped(wordle::Stop::Memory) => "Stopped without a tree, because the answers times the guesses exceed the 1 GiB of the search's table. Give --opener, which needs a table only for each of its groups.".to_owned(),
                Outcome::Stopped(stop) => format!("Stopped without a tree, because {stop}. One may still exist."),
            })?;
        }
        Ok(Status::from(outcome))
    }
}

fn summary(game: &Game, tree: &wordle::guess::Tree) -> String {
    let (tally, opener) = (tree.tally(), game.word(tree.opener()));
    let (answers, mean) = (table::counted(tally.wins(), "answer"), table::mean(&tally));
    format!(
        "{}\n{opener}: {} guesses for {answers}, a mean of {mean}, and {} at worst.",
        table::histogram(&tally),
        tally.total(),
        tally.worst()
    )
}

#[derive(clap::Args)]
pub struct Optimal {
    /// The first guess [default: the best of all, which takes minutes on the real lists]
    #[arg(long, value_name = "WORD")]
    opener: Option<String>,
    /// Try only the N likeliest guesses in each position: quick, and not a proof
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,
    /// Note each opener's result in this file, and skip those that it has
    #[arg(long, value_name = "FILE", conflicts_with_all = ["opener", "top"])]
    journal: Option<PathBuf>,
    /// Try only part K of N of the openers; join the journals with `wordle merge`
    #[arg(long, value_name = "K/N", requires = "journal")]
    shard: Option<Shard>,
    /// Stop after this long, with the best tree so far
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    delivery: Delivery,
    #[command(flatten)]
    lists: Lists,
}

impl Optimal {
    pub fn run(self) -> anyhow::Result<Status> {
        let (started, game) = (Instant::now(), self.lists.load()?);
        file::check_standard_output(&self.delivery.trees, self.delivery.json)?;
        file::check_outputs(self.delivery.trees.iter().chain(&self.journal), self.lists.files())?;
        let options = Options::default().max_guesses(self.delivery.max_guesses).threads(self.delivery.threads());
        let options =
            self.time_limit.into_iter().fold(options.cancel_on(cli_common::cancel_on_ctrl_c()), Options::time_limit);
        if let Some(path) = &self.journal {
            return survey::run(&game, path, self.shard.unwrap_or_default(), &options, &self.delivery, started);
        }
        let opener = self.opener.as_deref().map(|word| game.code(word)).transpose()?;
        if opener.is_none() && self.top.is_none() && game.answers().len() * game.code_count() as usize > LONG_SEARCH {
            output::notice(
                "a proof over all openers takes minutes or more. Ctrl-C keeps the best tree so far; see also --opener, --top and --journal",
            );
        }
        let options = self.top.into_iter().fold(opener.into_iter().fold(options, Options::opener), Options::top);
        let progress = Progress::spinner("searching");
        let outcome =
            optimal::search(&game, &options, |tried, all| progress.say(format!("{tried} of {all} openers tried")));
        drop(progress);
        self.delivery.deliver(
            &game,
            &outcome,
            if opener.is_some() { "the best with this opener" } else { "the best of all" },
            started,
        )
    }
}

#[derive(clap::Args)]
pub struct Verify {
    /// A tree in Selby's format, or a path a line; - is standard input
    file: PathBuf,
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6)]
    max_guesses: usize,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        let (game, input) = (self.lists.load()?, Input::read(&self.file, MOST_BYTES)?);
        let checked = format::read_tree(&game, &input.text).map_err(|error| error.to_string()).and_then(|tree| {
            tree.check(&Knowledge::new(&game), self.max_guesses)
                .map_err(|error| error.describe(|code| game.word(code).to_owned()))?;
            Ok(tree)
        });
        match &checked {
            Ok(tree) if self.json => {
                let tally = tree.tally();
                output::json(
                    &json!({ "valid": true, "opener": game.word(tree.opener()), "total": tally.total(), "worst": tally.worst(), "histogram": tally.histogram }),
                )
            }
            Err(reason) if self.json => output::json(&json!({ "valid": false, "reason": reason })),
            Ok(tree) => output::line(format_args!(
                "{}\nValid in {} mode. That does not show it to be the best.",
                summary(&game, tree),
                game.mode().name()
            )),
            Err(reason) => {
                output::line(format_args!("Not valid: {}: {}.", input.name, reason.replace(char::is_control, " ")))
            }
        }?;
        Ok(if checked.is_ok() { Status::Answered } else { Status::Refuted })
    }
}
