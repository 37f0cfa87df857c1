//! `hitman tune`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cli_common::file::{Checkpoint, Overwriting};
use cli_common::input::{self, Input};
use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display, file, output};
use hitman::explore::{Explorer, Tuner, Weights};

use crate::files;

#[derive(clap::Args)]
pub struct Tune {
    /// Whose weights to learn
    #[arg(long, default_value = "lookahead")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(&[Explorer::Lookahead, Explorer::Frontier], Explorer::name))]
    explorer: Explorer,
    /// The generated maps to learn from; as many others test the result
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    maps: u16,
    /// The changes of weights to try
    #[arg(long, value_name = "N", default_value_t = 60)]
    trials: u32,
    /// Start from these weights [default: untuned ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// One seed gives one result, whatever the threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: arguments::Threads,
    /// Stop after this long, with the weights so far
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Write the weights to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Tune {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let read = |path: &Path| input::replaceable(|| files::read_weights(Some(path)));
        let given = self.weights.as_deref().map(read).transpose()?;
        file::check(&self.output, self.json)?;
        let is_start = |path: &Path| given.is_some() && read(path).ok() == given;
        let checkpoint = self.output.as_deref().map(|path| Checkpoint::resumable(path, self.overwriting, is_start));
        let mut checkpoint = checkpoint.transpose()?.unwrap_or_default();
        let tuner = |start| Tuner::new(self.explorer, start, self.maps.into(), self.trials.into()).seed(self.seed);
        let resumed = checkpoint.load(|path| match Some(path) == self.output.as_deref() {
            true => Ok(tuner(read(path)?)),
            false => {
                Input::read(path, files::MOST_BYTES)?.parse(|text| tuner(Weights::untuned()).resume(text.parse()?))
            }
        })?;
        let tuner = resumed.unwrap_or_else(|| tuner(given.clone().unwrap_or_else(Weights::untuned)));

        let progress = Progress::steps(self.trials.into());
        let mut last_log = None;
        let tuned = tuner.threads(self.threads.get()).limits(watchdog.into_limits()).run_logged(|penalty, log| {
            progress.advance();
            progress.say(format!("penalty {}", display::count(penalty)));
            checkpoint.save_if_due(|| log.to_string());
            last_log = Some(log.clone());
        })?;
        drop(progress);
        if let Some(stop) = tuned.stopped {
            let Some(log) = last_log else { cli_common::give_up(format_args!("{stop}")) };
            if let Some(path) = checkpoint.save(log.to_string()) {
                output::notice(format_args!("stopped, because {stop}; --resume goes on from {}", path.display()));
            }
        }
        let text = tuned.weights.to_string();
        if self.output.is_some() || !self.json {
            file::write(&self.output.unwrap_or("-".into()), &text)?;
        }
        if tuned.stopped.is_none() {
            checkpoint.discard();
        }
        if self.json {
            output::json(&serde_json::json!({
                "before": tuned.before,
                "after": tuned.after,
                "trials": tuned.trials,
                "maps_tested": tuned.maps_tested,
                "weights": text,
            }))?;
        } else {
            let (trials, maps) =
                (display::counted(tuned.trials, "trial"), display::counted(tuned.maps_tested, "other map"));
            let [before, after] = [tuned.before, tuned.after].map(display::count);
            output::notice(format_args!("after {trials}, the penalty on {maps} went from {before} to {after}"));
        }
        Ok(Status::Answered)
    }
}
