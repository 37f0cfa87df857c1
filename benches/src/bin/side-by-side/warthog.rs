//! maze against Warthog. Each side is a new process, and is timed by its own clock around each query, without loading or
//! preparation.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use maze::ScenarioQuery;

use crate::maps::{self, Benchmark};
use crate::table;

pub fn run(warthog: &Path, maze: &Path, data: &Path, count: usize, passes: u32) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let scenario = folder.path().join("sample.scen");
    let mut rows = Vec::new();
    for benchmark in maps::load(data)? {
        let queries = benchmark.sample(count.min(benchmark.scenario.queries().len()));
        std::fs::write(&scenario, scenario_text(&benchmark, &queries))?;
        let theirs = |algorithm| {
            let mut command = Command::new(warthog);
            command.args(["--alg", algorithm, "--scen"]).arg(&scenario).arg("--map").arg(&benchmark.map_file);
            let output = command.output().with_context(|| format!("cannot run {}", warthog.display()))?;
            anyhow::Ok(maps::mean_time(&output.stdout, b'\t', ["nanos", "pcost"], &queries)? / 1e3)
        };
        let [jps2, plus, ours, preparation] = table::least(passes, || {
            let [ours, preparation] = maps::run_maze(maze, &benchmark.map_file, &scenario, &[])?;
            Ok([theirs("jps2")?, theirs("jps2+")?, ours, preparation])
        })?;
        rows.push((benchmark.name, vec![jps2, plus, ours, preparation, jps2 / ours, plus / ours]));
    }
    table::print(&["map", "jps2 µs", "jps2+ µs", "auto µs", "preparation ms", "× jps2", "× jps2+"], &rows);
    Ok(())
}

fn scenario_text(benchmark: &Benchmark, queries: &[ScenarioQuery]) -> String {
    let (width, height) = (benchmark.grid.width(), benchmark.grid.height());
    let mut text = "version 1\n".to_owned();
    for ScenarioQuery { start, goal, length, .. } in queries {
        let _ = writeln!(text, "0\tmap\t{width}\t{height}\t{}\t{}\t{}\t{}\t{length}", start.x, start.y, goal.x, goal.y);
    }
    text
}
