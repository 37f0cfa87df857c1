//! Comparisons and benchmarks.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use maze::benchmark::Benchmark;
use maze::compare::{Problem, compare};
use maze::{Algorithm, Grid, Limits, Moves, Options, Outcome, Stop, Terrain, format};

#[test]
fn a_comparison_keeps_the_best_route_and_reports_each_run() {
    let problem = |name, text: &str| Problem::new(name, text.parse().unwrap(), Moves::Four);
    let problems = [problem("hill", "S9E\n..."), problem("wall", "S#E")];
    let mut seen = Vec::new();
    let results = compare(&problems, &[Algorithm::Bfs, Algorithm::Jps], &Options::default(), None, |next| {
        seen.push(format!("{} {}/{}", next.problem, next.runs.done, next.runs.total));
    })
    .unwrap();
    assert_eq!(seen, ["hill 0/4", "hill 1/4", "wall 2/4", "wall 3/4"]);
    assert_eq!(results.best[0].clone().unwrap().outcome.solved().unwrap().cost(), 4.0);
    assert_eq!(results.best[1], None);
}

#[test]
fn the_limits_of_a_comparison_apply_to_each_run() {
    let problems = [Problem::new("example", maze::EXAMPLE.parse().unwrap(), Moves::Four)];
    let options = Options::default().limits(Limits::none().max_expansions(100));
    let results = compare(&problems, &[Algorithm::Bfs, Algorithm::AStar], &options, None, |_| ()).unwrap();
    let runs = &results.comparison.cases[0].runs;
    assert!(matches!(runs[0].outcome, Outcome::Stopped(Stop::Expansions)));
    assert!(matches!(runs[1].outcome, Outcome::Solved(_)));
}

#[test]
fn a_benchmark_names_its_mismatches_and_counts_its_queries() {
    let grid = Grid::filled(4, 1, Terrain::FREE).unwrap();
    let scenario = format::read_scenario("version 1\n0 m 4 1 0 0 3 0 3\n0 m 4 1 0 0 2 0 5", &grid).unwrap();
    let done = Mutex::new(Vec::new());
    let report = Benchmark::prepare(grid, Algorithm::Auto)
        .run(&scenario, &Options::default(), NonZeroUsize::MIN, |queries| done.lock().unwrap().push(queries.done))
        .unwrap();
    assert_eq!(done.into_inner().unwrap(), [1, 2]);
    assert_eq!(report.mismatches.len(), 1);
    assert_eq!((report.mismatches[0].query.line, report.mismatches[0].found), (3, Some(2.0)));
}
