//! search-core's graph search beside `pathfinding`, on generated problems. Every answer is checked.

use criterion::{BenchmarkId, Criterion};
use maze::generate::{Kind, Recipe};
use maze::{Moves, Options};
use search_benches::alternatives::RandomGraph;
use search_benches::grid::PackedGrid;
use search_benches::tiles::{self, Board, Search};
use search_core::graph::Searcher;

fn grids(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("astar_grid");
    for kind in [Kind::Rooms, Kind::Caves, Kind::Random] {
        let maze = Recipe::new(kind, 256, 256).exits(1).generate().expect("a valid recipe");
        let expected = maze::solve(&maze, Moves::Eight, &Options::default()).expect("a checked answer");
        let expected = expected.outcome.solved().expect("the exit is in reach").cost();
        let check = |length: Option<f64>| assert!(length.is_some_and(|length| (length - expected).abs() < 1e-4));
        let (grid, start, goal) = (PackedGrid::new(maze.grid()), maze.start(), maze.exits()[0]);
        let (mut dense, mut hashed) = (Searcher::dense(), Searcher::new());
        group.bench_function(BenchmarkId::new("dense", kind), |b| b.iter(|| check(grid.ours(&mut dense, start, goal))));
        group.bench_function(BenchmarkId::new("hashed", kind), |b| {
            b.iter(|| check(grid.ours(&mut hashed, start, goal)));
        });
        group.bench_function(BenchmarkId::new("pathfinding", kind), |b| b.iter(|| check(grid.theirs(start, goal))));
    }
}

fn puzzle(criterion: &mut Criterion) {
    let board: Board = "6 5 3 8 9 1 11 10 4 14 7 15 2 12 13 0".parse().expect("sixteen tiles");
    let fewest = tiles::theirs(Search::AStar, board).map(|solved| solved.moves);
    let check = |solved: Option<tiles::Solved>| assert!(solved.is_some_and(|solved| Some(solved.moves) == fewest));
    let mut searcher = Searcher::new();
    for (name, search) in [("astar_tiles", Search::AStar), ("idastar_tiles", Search::IdaStar)] {
        let mut group = criterion.benchmark_group(name);
        group.bench_function("search-core", |b| b.iter(|| check(tiles::ours(&mut searcher, search, board))));
        group.bench_function("pathfinding", |b| b.iter(|| check(tiles::theirs(search, board))));
    }
}

fn alternatives(criterion: &mut Criterion) {
    let graph = RandomGraph::new(10_000, 4, 10);
    let task = graph.task(0);
    let all = task.their_all();
    let best = task.our_best(&mut Searcher::new(), 100);
    assert_eq!(all.map(|(cost, _)| cost), best.first().copied());
    let mut searcher = Searcher::dense();
    criterion.bench_function("all_shortest/search-core", |b| b.iter(|| assert_eq!(task.our_all(&mut searcher), all)));
    criterion.bench_function("all_shortest/pathfinding", |b| b.iter(|| assert_eq!(task.their_all(), all)));
    criterion.bench_function("k_shortest", |b| b.iter(|| assert_eq!(task.our_best(&mut searcher, 100), best)));
}

fn main() {
    let mut criterion = search_benches::criterion();
    grids(&mut criterion);
    puzzle(&mut criterion);
    alternatives(&mut criterion);
    criterion.final_summary();
}
