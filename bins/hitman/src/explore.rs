//! `hitman explore`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, Watchdog, arguments, display};
use hitman::Map;
use hitman::explore::{self, Basis, Ending, Exploration, Explorer, Finding, Options};
use hitman::render::Picture;
use serde_json::{Value, json};

use crate::files;
use crate::view::Drawing;

#[derive(clap::Args)]
#[group(id = "exploring")]
#[command(next_help_heading = "Phase 1")]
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
    /// Decides the worlds that lookahead imagines
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// An exploration, and what is said of it.
pub struct Explored {
    pub exploration: Exploration,
    pub summary: String,
    pub json: Value,
}

impl Settings {
    /// Reads the weights.
    pub fn options(&self) -> anyhow::Result<Options> {
        let options = Options::default().explorer(self.explorer).weights(files::read_weights(self.weights.as_deref())?);
        let options = self.budget.into_iter().fold(options.seed(self.seed), Options::budget);
        Ok(if self.no_sat { options.without_sat() } else { options })
    }

    pub fn explore(&self, map: &Map, options: &Options) -> anyhow::Result<Explored> {
        let (_progress, started) = (Progress::spinner("exploring"), Instant::now());
        let exploration = explore::explore(map, options)?;
        let elapsed = started.elapsed();

        let Exploration { route, findings, cells_right, score, ending, sat_calls, .. } = &exploration;
        let [seen, deduced, guessed] = [Basis::Seen, Basis::Deduced, Basis::Guessed]
            .map(|basis| findings.iter().filter(|finding| finding.basis == basis).count());
        let verdict = match ending {
            Ending::Complete if guessed == 0 => "Every cell is known: checked.".to_owned(),
            Ending::Complete => {
                "Every cell that can be seen is known: checked. The others cannot be looked at.".to_owned()
            }
            Ending::Budget => "The penalty reached the budget.".to_owned(),
            Ending::Stopped(stop) => format!("Stopped early, because {stop}."),
            _ => "No further action was expected to raise the score.".to_owned(),
        };
        let summary = format!(
            "{verdict}\n{cells_right} of {} cells right ({seen} seen, {deduced} deduced, {guessed} guessed). \
             Penalty {} in {}, not proved least; score {score}.\n{} took {}, with {} to the SAT solver.",
            findings.len(),
            route.penalty(),
            display::counted(route.steps().len(), "action"),
            self.explorer.name(),
            display::time(elapsed),
            display::counted(*sat_calls, "call"),
        );
        let entry =
            |finding: &Finding| json!([finding.cell.x, finding.cell.y, finding.content.token(), finding.basis.name()]);
        let json = json!({
            "outcome": "solved", "optimal": false, "complete": *ending == Ending::Complete,
            "penalty": route.penalty(), "plan": route.letters(), "score": score,
            "cells": findings.len(), "cells_right": cells_right, "seen": seen, "deduced": deduced, "guessed": guessed,
            "map": findings.iter().map(entry).collect::<Value>(),
            "explorer": self.explorer.name(), "sat_calls": sat_calls, "seconds": elapsed.as_secs_f64(),
        });
        Ok(Explored { exploration, summary, json })
    }
}

#[derive(clap::Args)]
pub struct Explore {
    /// A map, which only the referee sees; - is standard input
    map: Option<PathBuf>,
    /// Stop after this long, and guess the rest
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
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
        let watchdog = Watchdog::start(self.time_limit);
        let map = files::read_map(self.map.as_deref())?;
        let options = self.settings.options()?;
        let options = if self.dimacs.is_some() { options.with_dimacs() } else { options };
        self.drawing.check(&self.dimacs)?;
        let Explored { exploration, summary, json } =
            self.settings.explore(&map, &options.limits(watchdog.into_limits()))?;
        let frame = |actions| Picture::of_findings(&exploration.findings, &exploration.route, actions);
        let dimacs = self.dimacs.as_deref().zip(exploration.dimacs);
        self.drawing.show(&exploration.route, (&frame(usize::MAX), frame), (&summary, &json), dimacs)?;
        Ok(Status::Answered)
    }
}
