//! `mastermind optimal`.

use std::path::PathBuf;
use std::time::Instant;

use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, file};
use mastermind::optimal::{self, Options};
use mastermind::report::Optimum;
use mastermind::{Outcome, format, guess};

use crate::setup::Size;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the best tree so far")))]
pub struct Optimal {
    /// The most guesses that any secret may take [default: any number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_guesses: Option<u32>,
    /// Write the tree: a line for each secret, with its guesses joined by commas
    #[arg(long, visible_alias = "output", value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    size: Size,
}

impl Optimal {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let started = Instant::now();
        let game = self.size.game()?;
        file::check(&self.tree, self.json.get())?;
        let mut options = Options::default().threads(self.threads.get()).limits(watchdog.into_limits());
        if let Some(max_guesses) = self.max_guesses {
            options = options.max_guesses(max_guesses as usize);
        }
        let progress = Progress::spinner("searching");
        let show = |done: guess::Progress| progress.say(format!("{} of {} openers tried", done.tried, done.openers));
        let outcome = optimal::search(&game, &options, show).outcome;
        drop(progress);
        if let (Some(path), Outcome::Solved(plan)) = (&self.tree, &outcome) {
            file::write(path, format::write_tree(&game, &plan.tree))?;
        }
        if self.tree.as_ref().is_none_or(|path| path != "-") {
            self.json.print(&Optimum::new(&game, &outcome, started.elapsed()))?;
        }
        Ok(Status::from(&outcome))
    }
}
