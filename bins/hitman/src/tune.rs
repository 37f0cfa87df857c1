//! `hitman tune`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cli_common::arguments::{self, Json, Seed, Threads, TimeLimit};
use cli_common::file::{Checkpoint, Overwriting};
use cli_common::input::{self, Input};
use cli_common::progress::Progress;
use cli_common::{Status, display, file, output};
use hitman::explore::{Explorer, TrialLog, Tuner, Weights};
use hitman::report::TuneReport;

use crate::files;

/// The explorers that have weights of their own.
const TUNABLE: &[Explorer] = &[Explorer::Lookahead, Explorer::Frontier];

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed gives one result, whatever the threads [default: 0]")))]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the weights so far")))]
pub struct Tune {
    /// Whose weights to learn
    #[arg(long, default_value = "lookahead")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(TUNABLE, Explorer::name))]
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
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Write the weights to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwriting: Overwriting,
    #[command(flatten)]
    json: Json,
}

impl Tune {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let read = |path: &Path| input::replaceable(|| files::read_weights(Some(path)));
        let given = self.weights.as_deref().map(read).transpose()?;
        file::check(&self.output, self.json.get())?;
        let is_start = |path: &Path| given.is_some() && read(path).ok() == given;
        let checkpoint = self.output.as_deref().map(|path| Checkpoint::resumable(path, self.overwriting, is_start));
        let mut checkpoint = checkpoint.transpose()?.unwrap_or_default();
        let tuner =
            |start| Tuner::new(self.explorer, start, self.maps.into(), self.trials.into()).seed(self.seed.get());
        // A stopped run has already replaced its output, so weights that are improved in place match no log.
        let is_in_place = self.weights.as_ref().zip(self.output.as_ref()).is_some_and(|(a, b)| file::is_same(a, b));
        let check_start = |path: &Path, is_start: &dyn Fn(&Weights) -> bool| {
            ensure!(
                is_in_place || given.as_ref().is_none_or(is_start),
                "{} holds earlier work, so --weights would be ignored; leave out --weights to continue that work, \
                 or give --force in place of --resume to replace it",
                path.display()
            );
            Ok(())
        };
        // The earlier work is either the finished weights of the output, or the trial log of a stopped run.
        let resumed = checkpoint.load(|path| {
            if Some(path) == self.output.as_deref() {
                let finished = read(path)?;
                check_start(path, &|given| *given == finished)?;
                return Ok(tuner(finished));
            }
            let input = Input::read(path, files::MAX_BYTES)?;
            let log: TrialLog = input.parse(str::parse)?;
            check_start(path, &|given| log.starts_from(given))?;
            tuner(Weights::untuned()).resume(log).context(input.name)
        })?;
        let tuner = resumed.unwrap_or_else(|| tuner(given.clone().unwrap_or_else(Weights::untuned)));

        let bar = Progress::steps(self.trials.into());
        let mut last_log = None;
        let tuned = tuner.threads(self.threads.get()).limits(watchdog.into_limits()).run(|progress| {
            bar.show(progress.trials);
            bar.say(format!("penalty {}", display::count(progress.penalty)));
            checkpoint.save_if_due(|| progress.log.to_string());
            last_log = Some(progress.log.clone());
        })?;
        drop(bar);
        if let Some(stop) = tuned.stopped {
            let Some(log) = last_log else { cli_common::give_up(format_args!("{stop}")) };
            if let Some(path) = checkpoint.save(log.to_string()) {
                output::notice(format_args!("stopped, because {stop}; --resume goes on from {}", path.display()));
            }
        }
        let report = TuneReport::from(&tuned);
        files::write_or_print(self.output.as_deref(), self.json, &report.weights)?;
        if tuned.stopped.is_none() {
            checkpoint.discard();
        }
        if self.json.get() {
            output::json(&report)?;
        } else {
            output::notice(&report);
        }
        Ok(Status::Answered)
    }
}
