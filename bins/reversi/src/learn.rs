//! `reversi train` and `reversi book`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, input, output, table};
use reversi::learn::{Games, Lesson, Trainer};
use reversi::{Book, Settings};
use serde_json::json;

use crate::{selfplay, setup};

/// A kill loses at most this much learning.
const BETWEEN_SAVES: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
struct Job {
    /// Write the result to this file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Go on from this file, which may also be the output
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Stop after this long, and keep what is done
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Job {
    fn check<'a>(&'a self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> anyhow::Result<()> {
        ensure!(self.output.as_os_str() != "-", "the result is not text, so --output must be a file");
        file::check_outputs([&self.output], inputs)
    }

    /// Writes `contents`, unless nothing was done.
    fn deliver(&self, contents: Option<Vec<u8>>, summary: &str, mut json: serde_json::Value) -> anyhow::Result<Status> {
        contents.iter().try_for_each(|contents| file::write(&self.output, contents))?;
        json["outcome"] = if contents.is_some() { "solved" } else { "stopped" }.into();
        match (self.json, &contents) {
            (true, _) => output::json(&json),
            (_, Some(_)) => output::line(format_args!("Wrote {}: {summary}.", self.output.display())),
            (_, None) => output::line("Stopped before anything was done, so nothing was written."),
        }?;
        Ok(if contents.is_some() { Status::Answered } else { Status::Stopped })
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    pub games: u64,
    /// How deep they are searched; the last 9 moves more than that are played perfectly
    #[arg(long, value_name = "PLIES", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    pub depth: u32,
    /// One seed gives one result, whatever the threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub struct Train {
    /// Learn from these files of `reversi selfplay`, rather than playing
    #[arg(value_name = "FILE", conflicts_with_all = ["games", "depth"])]
    played: Vec<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
    /// How often a position is learnt from
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=100))]
    passes: u32,
    /// The first rate of learning, up to 0.05; it falls to nearly nothing
    #[arg(long, value_name = "RATE", default_value_t = 0.02, value_parser = rate)]
    rate: f32,
    #[command(flatten)]
    job: Job,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.trim().parse().ok().filter(|&rate| rate > 0.0 && rate <= 0.05).ok_or("expected a number above 0, up to 0.05")
}

impl Train {
    fn trainer(&self) -> anyhow::Result<Trainer> {
        let (Schedule { games, depth, seed, threads }, mut played) = (self.schedule, Games::default());
        for path in &self.played {
            played.read(&input::read_bytes(path, selfplay::MOST_BYTES)?).context(input::name_of(path))?;
        }
        ensure!(self.played.is_empty() || !played.is_empty(), "those files have no whole game");
        let trainer = if played.is_empty() { Trainer::new(games, depth) } else { Trainer::replaying(played) };
        let trainer =
            trainer.passes(self.passes).rate(self.rate).seed(seed).threads(arguments::threads_or_all(threads));
        Ok(self.job.from.as_deref().map(setup::read_weights).transpose()?.into_iter().fold(trainer, Trainer::start))
    }

    pub fn run(self) -> anyhow::Result<Status> {
        self.job.check(&self.played)?;
        let (trainer, token) = (self.trainer()?, cli_common::cancel_after(self.job.time_limit));
        let saved =
            Some(&self.job.output).filter(|path| path.is_file()).and_then(|path| setup::read_weights(path).ok());
        let mut games = saved.as_ref().and_then(|saved| trainer.done_in(saved)).unwrap_or(0);
        if games > 0 {
            output::notice(format_args!(
                "going on after the {} in {}",
                table::counted(games, "game"),
                self.job.output.display()
            ));
        }
        let (progress, mut error, mut last_saved, mut written) =
            (Progress::spinner("learning"), None, Instant::now(), Ok(()));
        let hear = |lesson: &Lesson| {
            (games, error) = (lesson.games, Some(lesson.error));
            let (done, all) = (table::count(games), table::count(trainer.games()));
            progress.say(format!("{done} of {all} games; mean error {:.2} discs", lesson.error));
            if last_saved.elapsed() >= BETWEEN_SAVES {
                (written, last_saved) = (file::write(&self.job.output, lesson.weights.to_bytes()), Instant::now());
                if written.is_err() {
                    token.cancel();
                }
            }
        };
        let weights = match &saved {
            Some(saved) => trainer.resume(saved, &token, hear),
            None => trainer.run(&token, hear),
        };
        drop(progress);
        written?;
        if token.is_cancelled() && games > 0 {
            output::notice("stopped before the end; the same command goes on from here");
        }
        let summary = table::counted(games, "game")
            + &error.map_or(String::new(), |error| format!(", with a mean error of {error:.2} discs on the last"));
        let json = json!({ "games": games, "error": error, "complete": !token.is_cancelled() });
        self.job.deliver((games > 0).then(|| weights.to_bytes()), &summary, json)
    }
}

#[derive(clap::Args)]
pub struct Build {
    /// How many of the likeliest positions it should have
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    positions: u64,
    /// How deep each is searched
    #[arg(long, value_name = "PLIES", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// Weights from `reversi train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// With more than one, runs may differ slightly [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    job: Job,
}

impl Build {
    pub fn run(self) -> anyhow::Result<Status> {
        self.job.check(&self.weights)?;
        let mut book: Book = self.job.from.as_deref().map(setup::read_book).transpose()?.unwrap_or_default();
        let settings = self
            .weights
            .as_deref()
            .map(setup::read_weights)
            .transpose()?
            .into_iter()
            .fold(Settings::default().threads(arguments::threads_or_all(self.threads)), Settings::weights);
        let progress = Progress::steps(self.positions);
        book.extend(self.positions, self.depth, &settings, &cli_common::cancel_after(self.job.time_limit), || {
            progress.advance()
        });
        drop(progress);
        self.job.deliver(
            (!book.is_empty()).then(|| book.to_bytes()),
            &table::counted(book.len(), "position"),
            json!({ "positions": book.len() }),
        )
    }
}
