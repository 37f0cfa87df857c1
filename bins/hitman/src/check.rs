//! `hitman check`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::Status;
use cli_common::input::Input;
use hitman::report::CheckReport;

use crate::files::{self, MAX_BYTES};
use crate::view::Drawing;

#[derive(clap::Args)]
pub struct Check {
    /// A map; - is standard input
    map: Option<PathBuf>,
    /// M move, R and L turn, P wire, D suit, U put it on, K kill, G and C neutralize a guard or a civilian
    #[arg(long, value_name = "LETTERS", required_unless_present = "plan_file")]
    plan: Option<String>,
    /// A file of such letters, or a planner's plan for `hitman pddl`
    #[arg(long, value_name = "FILE", conflicts_with = "plan")]
    plan_file: Option<PathBuf>,
    #[command(flatten)]
    drawing: Drawing,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let map = files::read_map(self.map.as_deref())?;
        let plan = match &self.plan_file {
            Some(path) => Input::read(path, MAX_BYTES)?.parse(hitman::format::read_plan)?,
            None => hitman::format::read_plan(self.plan.as_deref().unwrap_or_default()).context("--plan")?,
        };
        self.drawing.check(&None)?;
        let report = CheckReport::new(&map, &plan);
        self.drawing.show(&report, report.animation(), None)?;
        Ok(if report.valid { Status::Answered } else { Status::Refuted })
    }
}
