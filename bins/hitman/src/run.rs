//! `hitman run`.

use std::path::PathBuf;
use std::time::Duration;

use cli_common::{Status, Watchdog, arguments, output};
use hitman::Limits;
use hitman::render::Picture;
use serde_json::json;

use crate::view::View;
use crate::{explore, files, plan};

const PLANNING_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Run {
    /// A map; - is standard input
    map: Option<PathBuf>,
    /// Stop after this long in all [default: any time for phase 1, and 30 for phase 2]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    exploring: explore::Settings,
    #[command(flatten)]
    planning: plan::Settings,
    #[command(flatten)]
    view: View,
}

impl Run {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let map = files::read_map(self.map.as_deref())?;
        let options = self.exploring.options()?;
        let limits = watchdog.into_limits();
        let deadline = limits.deadline();
        let first_limits =
            deadline.time_left().map(|left| left - left / 4).into_iter().fold(limits.clone(), Limits::timeout);
        let first = self.exploring.explore(&map, &options.limits(first_limits))?;
        // The referee shows the true map after phase 1, however bad the guess was.
        let second = self.planning.plan(&map, limits.timeout(deadline.time_left().unwrap_or(PLANNING_TIME)))?;
        let total =
            (second.status == Status::Answered).then(|| first.exploration.score - second.route.penalty() as i64);
        if self.view.json {
            let (outcome, optimal) = (&second.json["outcome"], false);
            output::json(&json!({
                "outcome": outcome,
                "optimal": optimal,
                "score": total,
                "phase1": first.json,
                "phase2": second.json,
            }))?;
            return Ok(second.status);
        }
        let frame = |actions| Picture::of_findings(&first.exploration.findings, &first.exploration.route, actions);
        output::line("Phase 1")?;
        self.view.draw(&first.exploration.route, &frame(usize::MAX), frame)?;
        output::line(format_args!("{}\n\nPhase 2", first.summary))?;
        self.view.draw(&second.route, &Picture::of_map(&map, &second.route), |actions| {
            Picture::of_mission(&map, &second.route, actions)
        })?;
        output::line(second.summary)?;
        total.into_iter().try_for_each(|total| output::line(format_args!("\nScore over both phases: {total}.")))?;
        Ok(second.status)
    }
}
