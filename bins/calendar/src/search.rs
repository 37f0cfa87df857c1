//! What `solve` and `reschedule` share: the arguments of a search, and running one to its end.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use calendar::report::{self, SolutionReport};
use calendar::{Encoding, Options, Progress, Solution};
use clap::builder::ArgPredicate;
use cli_common::arguments::{self, Seed, Threads, TimeLimit};
use cli_common::file::Checkpoint;
use cli_common::{Status, Watchdog, progress};
use search_core::threads::with_helpers;

use crate::outputs::Outputs;

/// Each thread has its own copy of clingo, and beyond this they add more memory than speed.
const MAX_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum EncodingName {
    /// Constructions first, then more and more set free
    #[default]
    Staged,
    /// A round for each game and nothing else: the slow baseline
    Textbook,
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Staged => Self::Staged,
            EncodingName::Textbook => Self::Textbook,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the best season so far").default_value("30").default_value_if("budget", ArgPredicate::IsPresent, None)))]
#[command(mut_arg("seed", |flag| flag.help("Another seed draws another season [default: 0]")))]
#[command(mut_arg("threads", |flag| flag.help("The most threads to use [default: one for each core, up to 4]")))]
pub struct Effort {
    #[command(flatten)]
    pub time_limit: TimeLimit,
    /// In place of a time limit: do about as much work as one core does in this long, so that a seed repeats its season
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    budget: Option<Duration>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

impl Effort {
    pub fn options(&self, watchdog: Watchdog) -> Options {
        let threads = self.threads.or(arguments::cores().min(MAX_DEFAULT_THREADS));
        let options = Options::default().seed(self.seed.get()).threads(threads).limits(watchdog.into_limits());
        self.budget.into_iter().fold(options, Options::budget)
    }
}

/// Runs `search` under a spinner, writes its season to `outputs`, and prints what `report` makes of it. The best
/// season so far is saved beside each output, so that a kill loses little.
pub fn run<'a>(
    outputs: &Outputs,
    search: impl FnOnce(&(dyn Fn(Progress<'a>) + Sync)) -> anyhow::Result<Solution<'a>>,
    report: impl for<'s> FnOnce(&'s Solution<'a>, Duration) -> SolutionReport<'s>,
) -> anyhow::Result<Status> {
    let started = Instant::now();
    let unsaved = &Mutex::new(None::<Progress<'a>>);
    let swap = move |next| std::mem::replace(&mut *unsaved.lock().unwrap_or_else(PoisonError::into_inner), next);
    let (running, ended) = mpsc::channel::<()>();
    let save = move || {
        let mut checkpoints: Vec<_> = outputs.files.iter().map(|path| Checkpoint::fresh(path)).collect();
        while ended.recv_timeout(Checkpoint::INTERVAL) == Err(RecvTimeoutError::Timeout) {
            let Some(best) = swap(None).filter(|best| best.audit.infeasibility == 0) else { continue };
            for (path, checkpoint) in outputs.files.iter().zip(&mut checkpoints) {
                // A schedule that cannot be rendered is reported by the last write.
                outputs.contents(&best.schedule, path).into_iter().for_each(|contents| _ = checkpoint.save(contents));
            }
        }
        checkpoints
    };
    let (solution, checkpoints) = with_helpers([save], || {
        let _running = running;
        let bar = progress::Progress::spinner("looking for a first season");
        search(&|best| {
            bar.say(report::progress(&best));
            swap(Some(best));
        })
    });
    let solution = solution?;
    let elapsed = started.elapsed();
    solution
        .outcome
        .as_ref()
        .solved()
        .into_iter()
        .try_for_each(|season| outputs.write(&season.schedule, &season.changes))?;
    solution.nearest.iter().try_for_each(|nearest| outputs.write_nearest(nearest))?;
    checkpoints.into_iter().flatten().for_each(Checkpoint::discard);
    let report = report(&solution, elapsed);
    outputs.json.print(&if outputs.is_empty() { report } else { report.without_games() })?;
    Ok(Status::from(&solution.outcome))
}
