//! `wordle optimal`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, file, output};
use wordle::Shard;
use wordle::guess::{self, GuessingGame};
use wordle::optimal::{self, Options};

use crate::delivery::Delivery;
use crate::lists::Lists;
use crate::survey;

pub const EXAMPLES: &str = "\
Examples:
  wordle optimal --opener salet --mode hard --tree salet.tree
  wordle optimal --top 10                     any opener, quickly, without a proof
  parallel wordle optimal --threads 1 --shard {}/8 --journal part-{}.jsonl ::: $(seq 8)";

/// Beyond this many answers times guesses, a proof over all openers takes more than seconds.
const LONG_SEARCH: usize = 10_000_000;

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
        let watchdog = Watchdog::start(self.time_limit);
        let (started, game) = (Instant::now(), self.lists.load()?);
        file::check(self.delivery.trees.iter().chain(&self.journal), self.delivery.json)?;
        let options =
            Options::default().max_guesses(self.delivery.max_guesses as usize).threads(self.delivery.threads());
        if let Some(path) = &self.journal {
            return survey::run(&game, path, self.shard.unwrap_or_default(), watchdog, &self.delivery, started);
        }
        let options = options.limits(watchdog.into_limits());
        let opener = self.opener.as_deref().map(|word| game.code(word)).transpose()?;
        if opener.is_none() && self.top.is_none() && game.answers().len() * game.code_count() as usize > LONG_SEARCH {
            output::notice(
                "a proof over all openers takes minutes or more. Ctrl-C keeps the best tree so far; \
                 see also --opener, --top and --journal",
            );
        }
        let options = self.top.into_iter().fold(opener.into_iter().fold(options, Options::opener), Options::breadth);
        let progress = Progress::spinner("searching");
        let show = |done: guess::Progress| progress.say(format!("{} of {} openers tried", done.tried, done.openers));
        let outcome = optimal::search(&game, &options, show).outcome;
        drop(progress);
        self.delivery.deliver(
            &game,
            &outcome,
            if opener.is_some() { "the best with this opener" } else { "the best of all" },
            started,
        )
    }
}
