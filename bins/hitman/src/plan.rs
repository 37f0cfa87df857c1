//! `hitman plan`.

use cli_common::Status;
use cli_common::arguments::{self, TimeLimit};
use cli_common::progress::Progress;
use hitman::plan::{Options, Planner};
use hitman::report::PlanReport;

use crate::files::MapFile;
use crate::view::Drawing;

#[derive(clap::Args)]
#[command(next_help_heading = "Phase 2")]
pub struct Settings {
    /// whole proves its plan the cheapest; staged is the assignment's suit, wire, target, home
    #[arg(long, default_value = "whole")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Planner::ALL, Planner::name))]
    pub planner: Planner,
    /// Stop the proof when its states take this much; the process takes up to twice that
    #[arg(long, value_name = "MIB", default_value_t = (Options::USUAL_MEMORY >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_memory: u32,
}

impl Settings {
    /// The memory limit in bytes.
    pub fn max_memory(&self) -> usize {
        (self.max_memory as usize).saturating_mul(1 << 20)
    }
}

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, with the best plan so far")))]
#[command(mut_arg("time_limit", |flag| flag.default_value("30")))]
pub struct Plan {
    #[command(flatten)]
    map: MapFile,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    drawing: Drawing,
}

impl Plan {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let map = self.map.read()?;
        self.drawing.check(&None)?;
        let limits = watchdog.into_limits().max_memory(self.settings.max_memory());
        let progress = Progress::spinner("planning");
        let report = PlanReport::new(&map, &Options::default().planner(self.settings.planner).limits(limits))?;
        drop(progress);
        self.drawing.show(&report, report.animation(), None)?;
        Ok(Status::from(&report.outcome))
    }
}
