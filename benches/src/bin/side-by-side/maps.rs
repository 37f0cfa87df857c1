//! The MovingAI maps of the reference data.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use maze::{Grid, Scenario, ScenarioQuery, format};

pub struct Benchmark {
    pub name: String,
    pub map_file: PathBuf,
    pub scenario_file: PathBuf,
    pub grid: Grid,
    pub scenario: Scenario,
}

impl Benchmark {
    /// So many queries, spread evenly over the file.
    pub fn sample(&self, count: usize) -> Vec<ScenarioQuery> {
        let queries = self.scenario.queries();
        (0..count).map(|at| queries[(2 * at + 1) * queries.len() / (2 * count)]).collect()
    }
}

/// The maps with their queries on the grid.
pub fn load(data: &Path) -> anyhow::Result<Vec<Benchmark>> {
    load_from(data, "search/movingai")
}

/// The scenarios of one `folder`, each with its map from there or from among the MovingAI maps.
pub fn load_from(data: &Path, folder: &str) -> anyhow::Result<Vec<Benchmark>> {
    let folder = std::path::absolute(data.join(folder))?;
    let read = |path: &Path| fs::read_to_string(path).with_context(|| path.display().to_string());
    let mut benchmarks = Vec::new();
    for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
        let scenario_file = entry?.path();
        if let Some(name) = scenario_file.file_name().and_then(|name| name.to_str()?.strip_suffix(".map.scen")) {
            let beside = scenario_file.with_extension("");
            let map_file = if beside.exists() { beside } else { folder.join(format!("../movingai/{name}.map")) };
            let grid = format::read(&read(&map_file)?)?.grid;
            let scenario = format::read_scenario(&read(&scenario_file)?, &grid)?;
            benchmarks.push(Benchmark { name: name.to_owned(), map_file, scenario_file, grid, scenario });
        }
    }
    ensure!(!benchmarks.is_empty(), "there are no maps in {}", folder.display());
    benchmarks.sort_by_key(|benchmark| benchmark.name.to_lowercase());
    Ok(benchmarks)
}

/// Runs `maze scen` in a new process, as the peers are run, and gives its mean microseconds a query and its milliseconds of
/// preparation.
pub fn run_maze(maze: &Path, map: &Path, scenario: &Path, flags: &[&str]) -> anyhow::Result<[f64; 2]> {
    let output = Command::new(maze).args(["scen", "--json"]).args([map, scenario]).args(flags).output();
    let output = output.with_context(|| format!("cannot run {}", maze.display()))?;
    ensure!(output.status.success(), "maze is wrong on {}: {}", map.display(), String::from_utf8_lossy(&output.stderr));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let figure = |name| report[name].as_f64().with_context(|| format!("maze printed no `{name}`"));
    Ok([figure("mean_micros")?, figure("preprocess_millis")?])
}

/// The mean of the column `time` in a peer's table of answers, whose column `length` must agree with `queries`.
pub fn mean_time(
    table: &[u8],
    delimiter: u8,
    [time, length]: [&str; 2],
    queries: &[ScenarioQuery],
) -> anyhow::Result<f64> {
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(table);
    let header = reader.headers()?.clone();
    let column =
        |name| header.iter().position(|title| title == name).with_context(|| format!("the peer gave no `{name}`"));
    let (time, length) = (column(time)?, column(length)?);
    let records = reader.records().collect::<Result<Vec<_>, _>>()?;
    ensure!(records.len() == queries.len(), "the peer answered {} of {} queries", records.len(), queries.len());
    let mut total = 0.0;
    for (record, query) in records.iter().zip(queries) {
        // Warthog prints six digits, which is one more rounding than the scenario's tolerance allows for.
        ensure!((record[length].parse::<f64>()? - query.length).abs() < 0.02, "the peer is wrong for {query:?}");
        total += record[time].parse::<f64>()?;
    }
    Ok(total / queries.len() as f64)
}
