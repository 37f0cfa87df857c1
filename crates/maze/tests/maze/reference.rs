//! The MovingAI benchmarks.

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use maze::{Algorithm, Cell, Grid, Map, Moves, Options, Outcome, Solver, format};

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
