//! The MovingAI benchmarks.

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use maze::benchmark::Benchmark;
use maze::{Algorithm, Cell, Grid, Limits, Map, Moves, Options, Outcome, Solver, format};

fn folder() -> PathBuf {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("search/movingai")
}

fn grids() -> impl Iterator<Item = (String, Grid)> {
    fs::read_dir(folder()).unwrap().filter_map(|entry| {
        let path = entry.unwrap().path();
        let name = path.file_name()?.to_str()?.strip_suffix(".map")?.to_owned();
        Some((name, format::read(&fs::read_to_string(path).unwrap()).unwrap().grid))
    })
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_query_has_its_stated_length() {
    let mut answered = 0;
    for (name, grid) in grids() {
        let scenario =
            format::read_scenario(&fs::read_to_string(folder().join(format!("{name}.map.scen"))).unwrap(), &grid)
                .unwrap();
        let map = Map::prepared(grid, Moves::Eight);
        let threads = NonZeroUsize::new(2).unwrap();
        let report = scenario.run(&map, &Options::default(), threads, |_| ()).unwrap();
        assert_eq!(report.mismatches, [], "{name}");
        answered += report.lengths.iter().filter(|length| matches!(length, Outcome::Solved(_))).count();

        let unprepared = Map::new(map.grid().clone(), Moves::Eight);
        let mut solver = Solver::new();
        for query in scenario.queries().iter().step_by(scenario.queries().len() / 20) {
            for algorithm in [Algorithm::Jps, Algorithm::AStar, Algorithm::Bidirectional] {
                let solution = solver
                    .solve(&unprepared, query.start, &[query.goal], &Options::default().algorithm(algorithm))
                    .unwrap();
                assert!(query.accepts(solution.outcome.solved().unwrap().cost()), "{name}, {algorithm}, {query:?}");
            }
        }
    }
    assert_eq!(answered, 38_567);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn four_way_step_counts_match() {
    let mut reader = csv::Reader::from_path(folder().join("four_connected.csv")).unwrap();
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let mut solver = Solver::new();
    let mut answered = 0;
    for (name, grid) in grids() {
        let prepared = Map::prepared(grid.clone(), Moves::Four);
        let unprepared = Map::new(grid, Moves::Four);
        for row in rows.iter().filter(|row| row["map"].trim_end_matches(".map") == name) {
            let cell = |x: &str, y: &str| Cell::new(row[x].parse().unwrap(), row[y].parse().unwrap());
            let expected = row["steps"].parse().map_or(Outcome::Unsolvable, Outcome::Solved);
            for (map, algorithm) in
                [(&prepared, Algorithm::Auto), (&unprepared, Algorithm::Jps), (&unprepared, Algorithm::Bfs)]
            {
                let solution = solver.solve(
                    map,
                    cell("start_x", "start_y"),
                    &[cell("goal_x", "goal_y")],
                    &Options::default().algorithm(algorithm),
                );
                assert_eq!(solution.unwrap().outcome.map(|route| route.steps()), expected, "{algorithm}, {row:?}");
            }
            answered += 1;
        }
    }
    assert!(answered == rows.len() && answered > 1400);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_any_angle_query_has_its_stated_length() {
    let read = |name: &str| fs::read_to_string(folder().join("../any_angle").join(name)).unwrap();
    let cape = ("AcrosstheCape".to_owned(), format::read(&read("AcrosstheCape.map")).unwrap().grid);
    let mut answered = 0;
    for (name, grid) in grids().chain([cape]) {
        let scenario = format::read_scenario(&read(&format!("{name}.map.scen")), &grid).unwrap();
        let mut map = Map::new(grid, Moves::Eight);
        for _ in 0..2 {
            let report = scenario.run_any_angle(&map, &Limits::none(), NonZeroUsize::new(2).unwrap(), |_| ()).unwrap();
            for (query, length) in scenario.queries().iter().zip(report.lengths) {
                assert!((length.solved().unwrap() - query.length).abs() < 1e-5, "{name}: {query:?}");
                answered += 1;
            }
            map.prepare_any_angle();
        }
    }
    assert_eq!(answered, 2 * 1601);
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_dynamic_query_has_its_stated_length() {
    let read = |name: &str| fs::read_to_string(folder().join("../dynamic").join(name)).unwrap();
    let script = format::read_dynamic(&read("dao_arena2.scen")).unwrap();
    let patches = format::read_patches(&read(script.patch_file())).unwrap();
    let scenario = script.with_patches(patches).unwrap();
    for algorithm in [Algorithm::Auto, Algorithm::Jps] {
        let report = Benchmark::run_dynamic(&scenario, &Options::default().algorithm(algorithm), |_| ()).unwrap();
        assert_eq!((report.lengths.iter().flatten().count(), report.mismatches), (2000, Vec::new()));
    }
}
