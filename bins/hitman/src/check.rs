//! `hitman check`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::Status;
use cli_common::arguments::TimeLimit;
use cli_common::input::Input;
use hitman::plan::Options;
use hitman::report::CheckReport;

use crate::files::{MAX_BYTES, MapFile};
use crate::view::Drawing;

/// As for `hitman plan`.
const MAX_MEMORY_BYTES: usize = 400 << 20;

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("The time allowed for finding the cheapest mission").default_value("5")))]
pub struct Check {
    #[command(flatten)]
    map: MapFile,
    /// M move, R and L turn, P wire, D suit, U put it on, K kill, G and C neutralize a guard or a civilian; or the
    /// names of the referee's calls
    #[arg(long, value_name = "LETTERS", required_unless_present = "plan_file")]
    plan: Option<String>,
    /// A file of such letters or calls, or a planner's plan for `hitman pddl`
    #[arg(long, value_name = "FILE", conflicts_with = "plan")]
    plan_file: Option<PathBuf>,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    drawing: Drawing,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let map = self.map.read()?;
        let plan = match &self.plan_file {
            Some(path) => Input::read(path, MAX_BYTES)?.parse(hitman::format::read_plan)?,
            None => hitman::format::read_plan(self.plan.as_deref().unwrap_or_default()).context("--plan")?,
        };
        self.drawing.check(&None)?;
        let options = Options::default().limits(watchdog.into_limits().max_memory(MAX_MEMORY_BYTES));
        let report = CheckReport::new(&map, &plan).compared(&options)?;
        self.drawing.show(&report, report.animation(), None)?;
        Ok(if report.valid { Status::Answered } else { Status::Refuted })
    }
}
