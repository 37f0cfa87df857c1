//! `hitman compare`.

use std::path::PathBuf;

use cli_common::arguments::{Json, Seed, SharedTime};
use cli_common::progress::Progress;
use cli_common::{Status, display, input, output};
use hitman::compare::{self, NamedMap, Options};

use crate::files;

const SEED_HELP: &str = "Decides the generated maps, and the worlds that lookahead imagines [default: 0]";

#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.help(SEED_HELP)))]
pub struct Compare {
    /// Maps; - is standard input
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    #[command(flatten)]
    start: files::Start,
    /// Add this many generated maps, of assorted sizes and crowds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    generated: Option<u16>,
    #[command(flatten)]
    seed: Seed,
    /// Weights from `hitman tune`, or your own
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    time: SharedTime,
    #[command(flatten)]
    json: Json,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let mut maps = Vec::new();
        for path in &self.maps {
            maps.push(NamedMap::new(input::name_of(path), self.start.read_map(Some(path))?));
        }
        if maps.is_empty() && self.generated.is_none() {
            maps.push(NamedMap::new("built-in example", self.start.read_map(None)?));
        }
        let generated = usize::from(self.generated.unwrap_or(0));
        let options = Options::default()
            .generated(generated)
            .seed(self.seed.get())
            .weights(files::read_weights(self.weights.as_deref())?)
            .time_each(self.time.each(Options::DEFAULT_TIME_PER_RUN))
            .limits(watchdog.into_limits());

        let bar = Progress::steps((maps.len() + generated) as u64);
        let comparison = compare::compare(&maps, &options, |progress| bar.show(progress))?;
        drop(bar);
        let hitman::Progress { done, total, .. } = comparison.maps;
        if done < total {
            output::notice(format_args!("stopped after {done} of {}", display::counted(total, "map")));
        }
        self.json.print(&comparison)?;
        Ok(if done == 0 { Status::Stopped } else { Status::Answered })
    }
}
