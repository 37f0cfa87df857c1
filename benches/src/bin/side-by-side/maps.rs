//! The MovingAI maps of the reference data.

use std::fs;
use std::path::{Path, PathBuf};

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
    /// A hundred queries, spread evenly over the file.
    pub fn sample(&self) -> Vec<ScenarioQuery> {
        let queries = self.scenario.queries();
        (0..100).map(|at| queries[(2 * at + 1) * queries.len() / 200]).collect()
    }
}

pub fn load(data: &Path) -> anyhow::Result<Vec<Benchmark>> {
    let folder = data.join("search/movingai");
    let mut benchmarks = Vec::new();
    for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
        let map_file = entry?.path();
        if let Some(name) = map_file.file_name().and_then(|name| name.to_str()?.strip_suffix(".map")) {
            let scenario_file = map_file.with_extension("map.scen");
            let grid = format::read(&fs::read_to_string(&map_file)?)?.grid;
            let scenario = format::read_scenario(&fs::read_to_string(&scenario_file)?, &grid)?;
            benchmarks.push(Benchmark { name: name.to_owned(), map_file, scenario_file, grid, scenario });
        }
    }
    ensure!(!benchmarks.is_empty(), "there are no maps in {}", folder.display());
    benchmarks.sort_by_key(|benchmark| benchmark.name.to_lowercase());
    Ok(benchmarks)
}
