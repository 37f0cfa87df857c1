//! `hitman plan`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display};
use hitman::check::Route;
use hitman::plan::{self, Options, Planner};
use hitman::render::Picture;
use hitman::{Content, Limits, Map};
use serde_json::{Value, json};

use crate::files;
use crate::view::Drawing;

#[derive(clap::Args)]
#[command(next_help_heading = "Phase 2")]
pub struct Settings {
    /// whole proves its plan the cheapest; staged is the assignment's suit, wire, target, home
    #[arg(long, default_value = "whole")]
    #[arg(ignore_case = true, value_parser = arguments::one_of(Planner::ALL, Planner::name))]
    planner: Planner,
    /// Stop the proof when its states take this much; the process takes up to twice that
    #[arg(long, value_name = "MIB", default_value_t = (Options::USUAL_MEMORY >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_memory: u32,
}

/// A mission, or no actions if there is none, and what is said of it.
pub struct Planned {
    pub route: Route,
    pub status: Status,
    pub summary: String,
    pub json: Value,
}

impl Settings {
    pub fn plan(&self, map: &Map, limits: Limits) -> anyhow::Result<Planned> {
        let limits = limits.max_memory((self.max_memory as usize).saturating_mul(1 << 20));
        let (_progress, started) = (Progress::spinner("planning"), Instant::now());
        let planned = plan::plan(map, &Options::default().planner(self.planner).limits(limits))?;
        let (elapsed, mission) = (started.elapsed(), planned.outcome.as_ref().solved());
        let verdict = mission.map_or_else(
            || impossibility(map),
            |mission| {
                let (route, bound) = (&mission.route, mission.lower_bound);
                let standing = match mission.stopped {
                    _ if mission.is_optimal => "and proved cheapest".to_owned(),
                    Some(stop) => format!("but not proved cheapest, because {stop}. None costs less than {bound}"),
                    None => format!("but not proved cheapest. None costs less than {bound}"),
                };
                let actions = display::counted(route.steps().len(), "action");
                format!("{}\nPenalty {} in {actions}: checked, {standing}.", route.letters(), route.penalty())
            },
        );
        let (planner, expanded) = (self.planner.name(), display::counted(planned.expanded, "state"));
        let json = json!({
            "outcome": planned.outcome.name(),
            "optimal": mission.is_some_and(|mission| mission.is_optimal),
            "penalty": mission.map(|mission| mission.route.penalty()),
            "plan": mission.map(|mission| mission.route.letters()),
            "lower_bound": mission.map(|mission| mission.lower_bound),
            "planner": planner,
            "expanded": planned.expanded,
            "estimate_expanded": planned.estimate_expanded,
            "seconds": elapsed.as_secs_f64(),
        });
        Ok(Planned {
            route: mission.map_or(Route::new(map.start()), |mission| mission.route.clone()),
            status: Status::from(&planned.outcome),
            summary: format!("{verdict}\n{planner} expanded {expanded} in {}.", display::time(elapsed)),
            json,
        })
    }
}

fn impossibility(map: &Map) -> String {
    let lacks = |thing| map.cells().all(|(_, content)| content != thing);
    let cause = match (lacks(Content::Target), lacks(Content::Wire)) {
        (true, _) => "the map has no target",
        (_, true) => "the map has no wire",
        _ => "walls, or guards who face the only way, cut off the wire or the target",
    };
    format!("The mission is impossible: proved, and checked, since {cause}.")
}

#[derive(clap::Args)]
pub struct Plan {
    /// A map; - is standard input
    map: Option<PathBuf>,
    /// Stop after this long, with the best plan so far
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    #[arg(value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    drawing: Drawing,
}

impl Plan {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = Watchdog::start(self.time_limit);
        let map = files::read_map(self.map.as_deref())?;
        self.drawing.check(&None)?;
        let Planned { route, status, summary, json } = self.settings.plan(&map, watchdog.into_limits())?;
        let frame = |actions| Picture::of_mission(&map, &route, actions);
        self.drawing.show(&route, (&Picture::of_map(&map, &route), frame), (&summary, &json), None)?;
        Ok(status)
    }
}
