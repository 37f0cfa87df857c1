//! maze against Warthog. Each side is timed by its own clock around each query, over whole
//! scenario files, without loading or preparation.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};
use maze::{Map, Moves, Options};

use crate::maps::{self, Benchmark};
use crate::table;

pub fn run(program: &Path, data: &Path, passes: u32) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for benchmark in maps::load(data)? {
        let started = Instant::now();
        let prepared = Map::prepared(benchmark.grid.clone(), Moves::Eight);
        let preparation = started.elapsed().as_secs_f64() * 1e3;
        let unprepared = Map::new(benchmark.grid.clone(), Moves::Eight);
        let mut best = [f64::INFINITY; 4];
        for _ in 0..passes {
            let pass = [
                theirs(program, &benchmark, "jps2")?,
                theirs(program, &benchmark, "jps2+")?,
                ours(&benchmark, &prepared)?,
                ours(&benchmark, &unprepared)?,
            ];
            best = std::array::from_fn(|side| best[side].min(pass[side]));
        }
        let [jps2, plus, auto, online] = best;
        rows.push((benchmark.name, vec![jps2, plus, auto, preparation, jps2 / auto, plus / auto, jps2 / online]));
    }
    let header = ["map", "jps2 µs", "jps2+ µs", "auto µs", "preparation ms", "× jps2", "× jps2+", "unprepared × jps2"];
    table::print(&header, &rows);
    Ok(())
}

/// Mean microseconds a query.
fn ours(benchmark: &Benchmark, map: &Map) -> anyhow::Result<f64> {
    let report = benchmark.scenario.run(map, &Options::default(), NonZeroUsize::MIN, |_| ())?;
    ensure!(report.mismatches.is_empty(), "{}: wrong answers to {:?}", benchmark.name, report.mismatches);
    Ok(report.search_time.as_secs_f64() * 1e6 / report.lengths.len() as f64)
}

/// Mean microseconds a query.
fn theirs(program: &Path, benchmark: &Benchmark, algorithm: &str) -> anyhow::Result<f64> {
    let mut command = Command::new(program);
    command.args(["--alg", algorithm, "--scen"]).arg(&benchmark.scenario_file).arg("--map").arg(&benchmark.map_file);
    let output = command.output().with_context(|| format!("cannot run {}", program.display()))?;
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(&output.stdout[..]);
    let header = reader.headers()?.clone();
    let column =
        |name| header.iter().position(|title| title == name).with_context(|| format!("Warthog printed no `{name}`"));
    let nanos = column("nanos")?;
    let cost = column("pcost")?;

    let (records, queries) = (reader.records().collect::<Result<Vec<_>, _>>()?, benchmark.scenario.queries());
    ensure!(records.len() == queries.len(), "{}: Warthog answered {} queries", benchmark.name, records.len());
    let mut total = 0.0;
    for (record, query) in records.iter().zip(queries) {
        // It prints six digits, which is one more rounding than the tolerance allows for.
        ensure!((record[cost].parse::<f64>()? - query.length).abs() < 0.02, "Warthog is wrong for {query:?}");
        total += record[nanos].parse::<f64>()?;
    }
    Ok(total / 1e3 / queries.len() as f64)
}
