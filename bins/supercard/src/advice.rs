//! `supercard counter`, `best-duo`, `lineup` and `mix`: what to play against a field.

use std::num::NonZeroUsize;

use anyhow::ensure;
use cli_common::Status;
use cli_common::arguments::TimeLimit;
use cli_common::display::count;
use cli_common::progress::Progress;
use supercard::Payoff;
use supercard::report::{BestSides, LineUpReport, MixReport};

use crate::files::{Files, Opponents};

const MAX_DUOS_LISTED: usize = 100_000;

#[derive(clap::Args)]
struct Shortlist {
    #[command(flatten)]
    opponents: Opponents,
    /// How many of the best to list
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,
}

#[derive(clap::Args)]
pub struct Counter {
    #[command(flatten)]
    shortlist: Shortlist,
    #[command(flatten)]
    files: Files,
}

impl Counter {
    pub fn run(self) -> anyhow::Result<Status> {
        let table = self.files.load()?;
        let opponents = self.shortlist.opponents.or_example(&table, 1)?;
        self.files.json.print(&BestSides::counters(&table.pool(None)?, &opponents, self.shortlist.top.get()))?;
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct BestDuo {
    #[command(flatten)]
    shortlist: Shortlist,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    files: Files,
}

impl BestDuo {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let table = self.files.load()?;
        let opponents = self.shortlist.opponents.or_example(&table, 2)?;
        let top = self.shortlist.top.get();
        ensure!(top <= MAX_DUOS_LISTED, "--top is at most {}", count(MAX_DUOS_LISTED));
        let progress = Progress::spinner("trying duos");
        let report = BestSides::duos(&table.pool(None)?, &opponents, top, &watchdog.into_limits())?;
        drop(progress);
        self.files.json.print(&report)?;
        Ok(Status::Answered)
    }
}

#[derive(clap::Args)]
pub struct LineUp {
    #[command(flatten)]
    opponents: Opponents,
    #[command(flatten)]
    files: Files,
}

impl LineUp {
    pub fn run(self) -> anyhow::Result<Status> {
        let table = self.files.load()?;
        let opponents = self.opponents.or_example(&table, 3)?;
        self.files.json.print(&LineUpReport::new(&table.pool(None)?, &opponents)?)?;
        Ok(Status::Answered)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PayoffName {
    /// The contests taken, less those lost
    Contests,
    /// 1 for a win, -1 for a loss
    Duels,
}

#[derive(clap::Args)]
pub struct Equilibrium {
    #[command(flatten)]
    opponents: Opponents,
    /// What a duel is worth
    #[arg(long, value_enum, default_value = "contests", ignore_case = true)]
    payoff: PayoffName,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    files: Files,
}

impl Equilibrium {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let table = self.files.load()?;
        let opponents = self.opponents.given(&table)?;
        let payoff = match self.payoff {
            PayoffName::Contests => Payoff::Contests,
            PayoffName::Duels => Payoff::Duels,
        };
        let progress = Progress::spinner("solving");
        let report = MixReport::new(&table.pool(None)?, &opponents, payoff, &watchdog.into_limits())?;
        drop(progress);
        self.files.json.print(&report)?;
        Ok(Status::Answered)
    }
}
