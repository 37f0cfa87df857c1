//! `wordle optimal`, `wordle merge` and `wordle verify`, which find and check decision trees.

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Instant;

use anyhow::{Context, bail};
use cli_common::arguments::{Json, Threads, TimeLimit};
use cli_common::file::Force;
use cli_common::input::{self, Input};
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, file, output, text};
use wordle::format::{self, Format};
use wordle::guess::{self, Plan};
use wordle::optimal::{self, Journal, Options};
use wordle::report::{EmptyShard, Optimum, Verification};
use wordle::{Game, Limits, Outcome, Shard};

use crate::lists::{Lists, MAX_BYTES};

pub const EXAMPLES: &str = "\
Examples:
  wordle optimal --opener salet --mode hard --tree salet.tree
  wordle optimal --top 10                     any opener, quickly, without a proof
  parallel wordle optimal --threads 1 --shard {}/8 --journal part-{}.jsonl ::: $(seq 8)";

#[derive(clap::Args)]
struct TreeFlags {
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=250))]
    max_guesses: u8,
    #[command(flatten)]
    threads: Threads,
    /// Write the tree: Selby's format if the name ends in .tree, and otherwise a path a line; may be repeated
    #[arg(long = "tree", visible_alias = "output", value_name = "FILE")]
    trees: Vec<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
    #[arg(skip = Instant::now())]
    started: Instant,
}

impl TreeFlags {
    /// Refuses now what could not be written later, and a tree that would replace a journal.
    fn check(&self, journal: Option<&PathBuf>) -> anyhow::Result<()> {
        file::check(self.trees.iter().chain(journal), self.json.get())?;
        self.force.protect(&self.trees, |path| {
            Journal::is_journal(&Input::read(path, MAX_BYTES).ok()?.text).then_some("a journal")
        })
    }

    fn options(&self, limits: Limits) -> Options {
        Options::default().max_guesses(self.max_guesses.into()).threads(self.threads.get()).limits(limits)
    }

    /// Writes the tree, if there is one, and prints the report.
    fn deliver(&self, game: &Game, options: &Options, outcome: &Outcome<Plan>) -> anyhow::Result<Status> {
        let report = Optimum::new(game, options, outcome, self.started.elapsed());
        if let Outcome::Solved(plan) = outcome {
            file::write_all(self.trees.iter().map(|path| {
                let format = if input::extension(path) == "tree" { Format::Selby } else { Format::Paths };
                (path.as_path(), format::write_tree(game, &plan.tree, format))
            }))?;
        }
        if self.trees.iter().all(|path| path != "-") {
            self.json.print(&report)?;
        }
        Ok(Status::from(outcome))
    }

    /// Delivers the tree of the best opener in `journal`.
    fn conclude(&self, game: &Game, journal: &Journal<'_>, limits: Limits) -> anyhow::Result<Status> {
        output::notice(journal.standing());
        let options = self.options(limits);
        self.deliver(game, &options, &optimal::conclude(journal, &options))
    }
}

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the best tree so far")))]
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
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    flags: TreeFlags,
    #[command(flatten)]
    lists: Lists,
}

impl Optimal {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let game = self.lists.load()?;
        self.flags.check(self.journal.as_ref())?;
        if let Some(path) = &self.journal {
            return self.survey(&game, path, watchdog);
        }
        let mut options = self.flags.options(watchdog.into_limits());
        if let Some(opener) = &self.opener {
            options = options.opener(game.code(opener)?);
        }
        if let Some(breadth) = self.top {
            options = options.breadth(breadth);
        }
        if options.is_long(&game) {
            output::notice(
                "a proof over all openers takes minutes or more. Ctrl-C keeps the best tree so far; \
                 see also --opener, --top and --journal",
            );
        }
        let progress = Progress::spinner("searching");
        let show = |done: guess::Progress| progress.say(format!("{} of {} openers tried", done.tried, done.openers));
        let outcome = optimal::search(&game, &options, show).outcome;
        drop(progress);
        self.flags.deliver(&game, &options, &outcome)
    }

    fn survey(&self, game: &Game, path: &Path, watchdog: Watchdog) -> anyhow::Result<Status> {
        let mut journal = Journal::new(game, self.flags.max_guesses.into());
        let log = open_journal(path, &mut journal).context(path.display().to_string())?;
        let limits = watchdog.into_limits();
        let deadline = limits.deadline();
        let options = self.flags.options(limits);
        let shard = self.shard.unwrap_or_default();
        let progress = Progress::steps(journal.missing(shard).len() as u64);
        let write_error = OnceLock::new();
        let outcome = optimal::survey(&mut journal, shard, &options, |line| {
            if let Err(error) = (&log).write_all(format!("{line}\n").as_bytes()) {
                write_error.get_or_init(|| error);
                cli_common::cancel_on_ctrl_c().cancel();
            }
            progress.advance();
        });
        drop(progress);
        if let Some(error) = write_error.get() {
            bail!("cannot write {}: {error}", path.display());
        }
        let standing = journal.standing();
        if let Outcome::Stopped(stop) = outcome {
            output::notice("stopped before the end of the shard; the same command goes on from here");
            if standing.best.is_none() {
                return self.flags.deliver(game, &options, &Outcome::Stopped(stop));
            }
        } else if standing.best.is_none() && !standing.is_optimal {
            self.flags.json.print(&EmptyShard::default())?;
            return Ok(Status::Answered);
        }
        self.flags.conclude(game, &journal, Limits::none().until(&deadline))
    }
}

/// Merges what the file has into `journal`, and leaves the file ready for more lines.
fn open_journal(path: &Path, journal: &mut Journal<'_>) -> anyhow::Result<File> {
    let (mut log, bytes) = file::open_log(path, MAX_BYTES)?;
    let text = text::decode(&bytes)?;
    if text.is_empty() {
        writeln!(log, "{}", journal.header())?;
    } else {
        journal.merge(&text)?;
        log.write_all(if text.ends_with('\n') { b"" } else { b"\n" })?;
    }
    Ok(log)
}

#[derive(clap::Args)]
pub struct Merge {
    /// The journals of `wordle optimal --journal`
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    #[command(flatten)]
    flags: TreeFlags,
    #[command(flatten)]
    lists: Lists,
}

impl Merge {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let mut journal = Journal::new(&game, self.flags.max_guesses.into());
        for path in &self.journals {
            Input::read(path, MAX_BYTES)?.parse(|text| journal.merge(text))?;
        }
        self.flags.check(None)?;
        self.flags.conclude(&game, &journal, Limits::none().cancel_on(cli_common::cancel_on_ctrl_c()))
    }
}

#[derive(clap::Args)]
pub struct Verify {
    /// A tree in Selby's format, or a path a line; - is standard input
    file: PathBuf,
    /// The most guesses that any answer may take
    #[arg(long, value_name = "N", default_value_t = 6)]
    max_guesses: usize,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lists: Lists,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let input = Input::read(&self.file, MAX_BYTES)?;
        let verification = Verification::new(&game, &input.name, &input.text, self.max_guesses);
        self.json.print(&verification)?;
        Ok(if verification.valid { Status::Answered } else { Status::Refuted })
    }
}
