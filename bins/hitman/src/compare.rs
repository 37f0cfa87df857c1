//! `hitman compare`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use cli_common::progress::Progress;
use cli_common::{Status, arguments, display, input, output};
use hitman::explore::{self, Ending, Explorer};
use hitman::plan::{self, Planner};
use hitman::{Limits, Map, generate};
use serde_json::{Value, json};

use crate::files;

/// The time that a strategy gets on a map, unless the user says otherwise.
const USUAL_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Compare {
    /// Maps; - is standard input
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Add this many generated maps, of assorted sizes and crowds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    generated: Option<u16>,
    /// Decides the generated maps, and the worlds that lookahead imagines
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Weights from `hitman tune`, or your own
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    time: arguments::SharedTime,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum Strategy {
    WithSat(Explorer),
    WithoutSat(Explorer),
    Planning(Planner),
}

const STRATEGIES: [(&str, Strategy); 7] = [
    ("lookahead", Strategy::WithSat(Explorer::Lookahead)),
    ("lookahead-no-sat", Strategy::WithoutSat(Explorer::Lookahead)),
    ("frontier", Strategy::WithSat(Explorer::Frontier)),
    ("frontier-no-sat", Strategy::WithoutSat(Explorer::Frontier)),
    ("score", Strategy::WithSat(Explorer::Score)),
    ("whole", Strategy::Planning(Planner::Whole)),
    ("staged", Strategy::Planning(Planner::Staged)),
];

/// One strategy on one map.
#[derive(Default)]
struct Trial {
    outcome: &'static str,
    penalty: Option<u64>,
    is_cut_short: bool,
    optimal: bool,
    cells_right: Option<usize>,
    score: Option<i64>,
    expanded: Option<u64>,
    elapsed: Duration,
}

impl Compare {
    pub fn run(self) -> anyhow::Result<Status> {
        let watchdog = self.time.watchdog();
        let read = |path: &PathBuf| Ok((input::name_of(path), files::read_map(Some(path))?));
        let mut maps = self.maps.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
        let generated = usize::from(self.generated.unwrap_or(0));
        if maps.len() + generated == 0 {
            maps.push(("built-in example".to_owned(), files::read_map(None)?));
        }
        let count = maps.len() + generated;
        let names = (1..=generated).map(|number| format!("generated {number}"));
        let maps = maps.into_iter().chain(names.zip(generate::assorted_lazily(self.seed)));
        let exploring =
            explore::Options::default().weights(files::read_weights(self.weights.as_deref())?).seed(self.seed);
        let mut shares = watchdog.into_shares(count * STRATEGIES.len(), self.time.each(USUAL_TIME));

        let (progress, mut rows) = (Progress::steps(count as u64), Vec::new());
        for (name, map) in maps {
            let trials = STRATEGIES.iter().map_while(|&(_, strategy)| {
                shares.deadline.reached().is_none().then(|| attempt(&map, strategy, &exploring, shares.next_run()))
            });
            let trials = trials.collect::<anyhow::Result<Vec<_>>>()?;
            if trials.len() < STRATEGIES.len() {
                output::notice(format_args!("stopped after {} of {}", rows.len(), display::counted(count, "map")));
                break;
            }
            rows.push((name, trials));
            progress.advance();
        }
        drop(progress);
        if self.json {
            let runs = rows.iter().flat_map(|(map, trials)| {
                STRATEGIES.iter().zip(trials).map(move |(strategy, trial)| describe(map, strategy, trial))
            });
            output::json(&json!({ "runs": runs.collect::<Value>() }))?;
        } else {
            output::line(tables(&rows))?;
        }
        Ok(if rows.is_empty() { Status::Stopped } else { Status::Answered })
    }
}

fn attempt(map: &Map, strategy: Strategy, exploring: &explore::Options, limits: Limits) -> anyhow::Result<Trial> {
    let started = Instant::now();
    let options = match strategy {
        Strategy::WithSat(explorer) => exploring.clone().explorer(explorer),
        Strategy::WithoutSat(explorer) => exploring.clone().explorer(explorer).without_sat(),
        Strategy::Planning(planner) => {
            let planned = plan::plan(map, &plan::Options::default().planner(planner).limits(limits))?;
            let mission = planned.outcome.as_ref().solved();
            return Ok(Trial {
                outcome: planned.outcome.name(),
                penalty: mission.map(|mission| mission.route.penalty()),
                is_cut_short: mission.is_some_and(|mission| mission.stopped.is_some()),
                optimal: mission.is_some_and(|mission| mission.is_optimal),
                expanded: Some(planned.expanded),
                elapsed: started.elapsed(),
                ..Trial::default()
            });
        }
    };
    let exploration = explore::explore(map, &options.limits(limits))?;
    Ok(Trial {
        outcome: "solved",
        penalty: Some(exploration.route.penalty()),
        is_cut_short: matches!(exploration.ending, Ending::Stopped(_)),
        cells_right: Some(exploration.cells_right),
        score: Some(exploration.score),
        elapsed: started.elapsed(),
        ..Trial::default()
    })
}

fn describe(map: &str, (name, strategy): &(&str, Strategy), trial: &Trial) -> Value {
    json!({
        "map": map,
        "strategy": name,
        "phase": if matches!(strategy, Strategy::Planning(_)) { 2 } else { 1 },
        "outcome": trial.outcome,
        "optimal": trial.optimal,
        "cut_short": trial.is_cut_short,
        "penalty": trial.penalty,
        "cells_right": trial.cells_right,
        "score": trial.score,
        "expanded": trial.expanded,
        "seconds": trial.elapsed.as_secs_f64(),
    })
}

fn tables(rows: &[(String, Vec<Trial>)]) -> String {
    let titles: Vec<_> = STRATEGIES.iter().map(|(name, _)| format!(">{name}")).collect();
    let header = |first| [first].into_iter().chain(titles.iter().map(String::as_str)).collect::<Vec<_>>();
    let penalty = |trial: &Trial| {
        trial.penalty.map_or("none".to_owned(), display::count) + if trial.is_cut_short { "*" } else { "" }
    };
    let by_map = rows
        .iter()
        .map(|(name, trials)| [name.clone()].into_iter().chain(trials.iter().map(penalty)).collect::<Vec<_>>());
    let sum = |label: &str, figure: fn(&Trial) -> Option<i64>, show: fn(i64) -> String| {
        let total = |column: usize| rows.iter().filter_map(|(_, trials)| figure(&trials[column])).reduce(|a, b| a + b);
        let totals = (0..STRATEGIES.len()).map(|column| total(column).map_or("-".to_owned(), show));
        [label.to_owned()].into_iter().chain(totals).collect::<Vec<_>>()
    };
    let sums = [
        sum("Total penalty", |trial| Some(trial.penalty? as i64), display::count),
        sum("Cells right", |trial| Some(trial.cells_right? as i64), display::count),
        sum("Score", |trial| trial.score, |score| score.to_string()),
        sum("Expanded", |trial| Some(trial.expanded? as i64), display::count),
        sum(
            "Time",
            |trial| Some(trial.elapsed.as_micros() as i64),
            |micros| display::time(Duration::from_micros(micros as u64)),
        ),
    ];
    let is_any_cut = rows.iter().flat_map(|(_, trials)| trials).any(|trial| trial.is_cut_short);
    let lines = by_map.chain([vec![String::new()]]).chain(sums);
    let note = if is_any_cut { " * A limit cut the run short." } else { "" };
    format!(
        "{}\n\nThe first five explore, and the last two plan the mission.{note}",
        display::table(&header("Penalty"), lines)
    )
}
