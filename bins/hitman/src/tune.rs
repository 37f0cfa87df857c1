//! `hitman tune`.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::progress::Progress;
use cli_common::{Status, arguments, file, output, table};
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
    /// Begin no trial after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Write the weights to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl Tune {
    pub fn run(self) -> anyhow::Result<Status> {
        file::check(&self.output, self.json, &self.weights)?;
        let start =
            if self.weights.is_some() { files::read_weights(self.weights.as_deref())? } else { Weights::untuned() };
        let limits = cli_common::limits(self.time_limit);
        let tuner =
            Tuner::new(self.explorer, start, self.maps.into(), self.trials.into()).seed(self.seed).limits(limits);
        let progress = Progress::steps(self.trials.into());
        let tuned = tuner.threads(self.threads.get()).run(|penalty| {
            progress.advance();
            progress.say(format!("penalty {}", table::count(penalty)));
        })?;
        drop(progress);
        let text = tuned.weights.to_string();
        if self.output.is_some() || !self.json {
            file::write(&self.output.unwrap_or("-".into()), &text)?;
        }
        if self.json {
            output::json(&serde_json::json!({
                "before": tuned.before,
                "after": tuned.after,
                "trials": tuned.trials,
                "weights": text,
            }))?;
        } else {
            let (trials, maps) = (table::counted(tuned.trials, "trial"), table::counted(self.maps, "other map"));
            let [before, after] = [tuned.before, tuned.after].map(table::count);
            output::notice(format_args!("after {trials}, the penalty on {maps} went from {before} to {after}"));
        }
        Ok(Status::Answered)
    }
}
