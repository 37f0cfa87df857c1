//! `hitman check`.

use std::path::PathBuf;

use anyhow::Context;
use cli_common::input::Input;
use cli_common::{Status, display};
use hitman::check;
use hitman::render::Picture;
use serde_json::json;

use crate::files::{self, MOST_BYTES};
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
            Some(path) => Input::read(path, MOST_BYTES)?.parse(hitman::format::read_plan)?,
            None => hitman::format::read_plan(self.plan.as_deref().unwrap_or_default()).context("--plan")?,
        };
        self.drawing.check(&None)?;
        let check::Replay { route, is_complete: valid, .. } = check::replay(&map, &plan);
        let failed: Vec<usize> =
            (1..).zip(route.steps()).filter_map(|(number, step)| (!step.ok).then_some(number)).collect();
        let verdict = if valid {
            "The mission is complete"
        } else {
            "The plan fails: it must end at the start, with the target dead"
        };
        let failures = failed.first().map_or(String::new(), |&first| {
            format!(
                " {} failed, the first being number {first}, {}.",
                display::counted(failed.len(), "action"),
                plan[first - 1].name()
            )
        });
        let summary =
            format!("{verdict}. Penalty {} in {}.{failures}", route.penalty(), display::counted(plan.len(), "action"));
        let json = json!({ "valid": valid, "penalty": route.penalty(), "plan": route.letters(), "failed": failed });
        let frame = |actions| Picture::of_mission(&map, &route, actions);
        self.drawing.show(&route, (&Picture::of_map(&map, &route), frame), (&summary, &json), None)?;
        Ok(if valid { Status::Answered } else { Status::Refuted })
    }
}
