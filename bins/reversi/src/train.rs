//! `reversi train`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cli_common::progress::Progress;
use cli_common::{Status, display, input, output};
use reversi::Limits;
use reversi::learn::{Games, Lesson, Trainer};
use reversi::report::TrainingReport;

use crate::learn::{Job, MAX_GAMES_BYTES, Schedule};
use crate::setup;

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
        let Schedule { games, depth, seed, threads } = self.schedule;
        let mut played = Games::default();
        for path in &self.played {
            let name = input::name_of(path);
            let bytes = input::read_bytes(path, MAX_GAMES_BYTES)?;
            let before = played.len();
            if played.read(&bytes).context(name.clone())? < bytes.len() {
                let whole = display::counted(played.len() - before, "game");
                output::notice(format_args!(
                    "{name} is cut short, and gives only its first {whole}; its `reversi selfplay` command completes it"
                ));
            }
        }
        ensure!(self.played.is_empty() || !played.is_empty(), "those files have no whole game");
        let trainer = if played.is_empty() { Trainer::new(games, depth) } else { Trainer::replaying(played) };
        let trainer = trainer.passes(self.passes).rate(self.rate).seed(seed.get()).threads(threads.get());
        Ok(if let Some(start) = self.job.start(setup::read_weights)? { trainer.start(start) } else { trainer })
    }

    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.job.time_limit.watchdog();
        let trainer = self.trainer()?;
        let read = |path: &Path| {
            let saved = input::replaceable(|| setup::read_weights(path))?;
            let is_ours = trainer.done_in(&saved).is_some() || self.job.starts_from(path);
            ensure!(is_ours, "{} is of a run with other settings; give it as --from to improve on it", path.display());
            Ok(saved)
        };
        let mut checkpoint = self.job.checkpoint(|path| read(path).is_ok())?;
        let saved = checkpoint.load(read)?;
        let mut games = saved.as_ref().and_then(|saved| trainer.done_in(saved)).unwrap_or(0);
        if games > 0 {
            output::notice(format_args!("going on after the {} of an earlier run", display::counted(games, "game")));
        }
        let deadline = watchdog.into_limits().deadline();
        let progress = Progress::spinner("learning");
        let mut error = None;
        let after_batch = |lesson: &Lesson| {
            games = lesson.games;
            error = Some(lesson.error);
            let done = display::count(games);
            let all = display::count(trainer.games());
            progress.say(format!("{done} of {all} games; mean error {:.2} discs", lesson.error));
            checkpoint.save_if_due(|| lesson.weights.to_bytes());
        };
        let limits = Limits::none().until(&deadline);
        let weights = match &saved {
            Some(saved) => trainer.resume(saved, &limits, after_batch),
            None => trainer.run(&limits, after_batch),
        };
        drop(progress);
        let report = TrainingReport::new(games, error, deadline.reached().is_none());
        if !report.complete && games > 0 {
            output::notice("stopped before the end; the same command goes on from here");
        }
        self.job.deliver(&weights.to_bytes(), checkpoint, &report, report.outcome)
    }
}
