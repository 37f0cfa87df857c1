//! `hitman train`.

use std::path::PathBuf;

use cli_common::arguments::{Json, Seed, Threads, TimeLimit};
use cli_common::file::{Checkpoint, Force};
use cli_common::progress::Progress;
use cli_common::{Status, file, input};
use hitman::explore::{Policy, Trainer};
use hitman::report::TrainReport;

use crate::files;

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help("One seed gives one result, whatever the threads [default: 0]")))]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the policy so far")))]
pub struct Train {
    /// The generated maps to learn from
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    maps: u32,
    /// Improve this policy, which may be the output [default: an untrained one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Write the policy to this file; until the end, it is saved beside it as NAME.partial.EXT
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    json: Json,
}

impl Train {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let given = self.from.as_deref().map(|path| input::replaceable(|| files::read_policy(path))).transpose()?;
        file::check([&self.output], self.json.get())?;
        if !self.from.as_ref().is_some_and(|from| file::is_same(from, &self.output)) {
            self.force.protect([&self.output], files::work_in)?;
        }
        let start = given.unwrap_or_else(|| Policy::untrained(self.seed.get()));
        let trainer = Trainer::new(start, self.maps as usize).seed(self.seed.get()).threads(self.threads.get());
        let mut checkpoint = Checkpoint::fresh(&self.output);
        let bar = Progress::steps(self.maps.into());
        let trained = trainer.limits(watchdog.into_limits()).run(|progress| {
            bar.show(progress.maps);
            bar.say(format!("{:.3} a cell", progress.penalty_per_cell));
            checkpoint.save_if_due(|| progress.policy.to_string());
        })?;
        drop(bar);
        if let Some(stop) = trained.stopped.filter(|_| trained.maps.done == 0) {
            cli_common::give_up(format_args!("{stop}"));
        }
        file::write(&self.output, trained.policy.to_string())?;
        checkpoint.discard();
        self.json.print(&TrainReport::from(&trained))?;
        Ok(Status::Answered)
    }
}
