//! `hitman run`.

use cli_common::arguments::TimeLimit;
use cli_common::progress::Progress;
use cli_common::{Status, output};
use hitman::report::{Phase, RunReport};

use crate::files::MapFile;
use crate::view::View;
use crate::{explore, plan};

const TIME_LIMIT_HELP: &str = "Stop after this long in all [default: any time for phase 1, and 30 for phase 2]";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help(TIME_LIMIT_HELP)))]
pub struct Run {
    #[command(flatten)]
    map: MapFile,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    exploring: explore::Settings,
    #[command(flatten)]
    planning: plan::Settings,
    #[command(flatten)]
    view: View,
}

impl Run {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time_limit.watchdog();
        let map = self.map.read()?;
        let options = self.exploring.options()?;
        let limits = watchdog.into_limits().max_memory(self.planning.max_memory());
        let progress = Progress::spinner("");
        let report = RunReport::new(&map, &options, self.planning.planner, &limits, |phase| {
            progress.say(if phase == Phase::Exploring { "exploring" } else { "planning" });
        })?;
        drop(progress);
        if self.view.json.get() {
            output::json(&report)?;
        } else {
            output::line("Phase 1")?;
            self.view.draw(report.phase1.animation())?;
            output::line(format_args!("{}\n\nPhase 2", report.phase1))?;
            self.view.draw(report.phase2.animation())?;
            output::line(&report.phase2)?;
            if let Some(score) = report.score {
                output::line(format_args!("\nScore over both phases: {score}."))?;
            }
        }
        Ok(Status::from(&report.phase2.outcome))
    }
}
