//! `hitman explore`.

use std::path::PathBuf;

use cli_common::Status;
use cli_common::arguments::{self, Seed, TimeLimit};
use cli_common::progress::Progress;
use hitman::explore::{Explorer, Options};
use hitman::report::ExploreReport;

use crate::files::{self, MapFile};
use crate::view::Drawing;

#[derive(clap::Args)]
#[group(id = "exploring")]
#[command(next_help_heading = "Phase 1")]
#[command(mut_arg("seed", |flag| flag.help("Decides the worlds that lookahead imagines [default: 0]")))]
pub struct Settings {
    /// lookahead and frontier learn every cell that can be seen; score acts only while it pays
    #[arg(long, default_value = "lookahead")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Explorer::ALL, Explorer::name))]
    explorer: Explorer,
    /// Do without the SAT knowledge base
    #[arg(long)]
    no_sat: bool,
    /// Stop once the penalty is this or more
    #[arg(long, value_name = "PENALTY")]
    budget: Option<u64>,
    /// Weights from `hitman tune`, or your own
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// A policy for lookahead, from `hitman train`
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
}

impl Settings {
    /// The options that the flags ask for. This reads the files that they name.
    pub fn options(&self) -> anyhow::Result<Options> {
        let weights = files::read_weights(self.weights.as_deref())?;
        let mut options = Options::default().explorer(self.explorer).weights(weights).seed(self.seed.get());
        if let Some(path) = &self.policy {
            options = options.policy(files::read_policy(path)?);
        }
        if let Some(budget) = self.budget {
            options = options.budget(budget);
        }
        Ok(if self.no_sat { options.without_sat() } else { options })
    }
}

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, and guess the rest")))]
pub struct Explore {
    #[command(flatten)]
    map: MapFile,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    drawing: Drawing,
    /// Write the knowledge base, as it is at the end, to this DIMACS file
    #[arg(long, value_name = "FILE", conflicts_with = "no_sat", help_heading = "Output")]
    dimacs: Option<PathBuf>,
}

impl Explore {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let map = self.map.read()?;
        let options = self.settings.options()?;
        let options = if self.dimacs.is_some() { options.with_dimacs() } else { options };
        self.drawing.check(&self.dimacs)?;
        let progress = Progress::spinner("exploring");
        let mut report = ExploreReport::new(&map, &options.limits(watchdog.into_limits()))?;
        drop(progress);
        let dimacs = self.dimacs.as_deref().zip(report.exploration.dimacs.take());
        self.drawing.show(&report, report.animation(), dimacs)?;
        Ok(Status::Answered)
    }
}
