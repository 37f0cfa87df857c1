//! The maze crate on generated maps. Every answer is checked against Dijkstra's.

use criterion::{BenchmarkId, Criterion, Throughput};
use maze::generate::{Kind, Recipe};
use maze::{Algorithm, Cell, FlowField, Limits, Map, Maze, Moves, Options, Outcome, Point, Solver, Terrain, any_angle};

fn generate(recipe: Recipe) -> Maze {
    recipe.generate().expect("a valid recipe")
}

fn cost(solver: &mut Solver, map: &Map, maze: &Maze, algorithm: Algorithm) -> Outcome<f64> {
    let solution = solver.solve_unchecked(map, maze.start(), maze.exits(), &Options::default().algorithm(algorithm));
    solution.expect("free end points").outcome.map(|route| route.cost())
}

/// What jump points, the jump table and landmarks each bring.
fn queries(criterion: &mut Criterion) {
    let kinds = [Kind::Caves, Kind::Rooms, Kind::Braided].map(|kind| (kind.to_string(), Recipe::new(kind, 512, 512)));
    let random =
        [3, 25].map(|walls| (format!("random-{walls}"), Recipe::new(Kind::Random, 512, 512).wall_percent(walls)));
    let mut group = criterion.benchmark_group("maze_query");
    for (name, recipe) in kinds.into_iter().chain(random) {
        let maze = generate(recipe.exits(1));
        let mut solver = Solver::new();
        let plain = Map::new(maze.grid().clone(), Moves::Eight);
        let prepared = Map::prepared(maze.grid().clone(), Moves::Eight);
        let expected = cost(&mut solver, &plain, &maze, Algorithm::Dijkstra);
        for (label, map, algorithm) in [
            ("astar", &plain, Algorithm::AStar),
            ("jps", &plain, Algorithm::Jps),
            ("jps+", &prepared, Algorithm::Jps),
            ("auto", &prepared, Algorithm::Auto),
        ] {
            group.bench_function(BenchmarkId::new(label, &name), |b| {
                b.iter(|| assert_eq!(cost(&mut solver, map, &maze, algorithm), expected));
            });
        }
    }
}

/// With every exit sealed, A* visits every cell: the throughput should not fall with the size.
fn scaling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("maze_scaling");
    for side in [128, 512, 2048] {
        let maze = generate(Recipe::new(Kind::Braided, side, side).sealed_exits(2));
        let map = Map::new(maze.grid().clone(), Moves::Four);
        let mut solver = Solver::new();
        group.sample_size(10).throughput(Throughput::Elements(u64::from(side * side)));
        group.bench_function(BenchmarkId::from_parameter(side), |b| {
            b.iter(|| assert_eq!(cost(&mut solver, &map, &maze, Algorithm::AStar), Outcome::Unsolvable));
        });
    }
}

fn upkeep(criterion: &mut Criterion) {
    let maze = generate(Recipe::new(Kind::Caves, 512, 512));
    let prepare = || Map::prepared(maze.grid().clone(), Moves::Eight);
    let mut group = criterion.benchmark_group("maze_upkeep");
    group.bench_function("prepare", |b| b.iter(prepare));

    let mut map = prepare();
    let mut solver = Solver::new();
    let mut doors = (1..511).map(|at| Cell::new(at, at)).filter(|&cell| maze.grid().is_free(cell)).cycle();
    group.bench_function("block_and_free", |b| {
        b.iter(|| {
            let door = doors.next().expect("the diagonal has free cells");
            assert_eq!(map.set(door, Terrain::WALL), Ok(Terrain::FREE));
            assert_eq!(map.set(door, Terrain::FREE), Ok(Terrain::WALL));
        });
    });
    assert_eq!(cost(&mut solver, &map, &maze, Algorithm::Jps), cost(&mut solver, &map, &maze, Algorithm::Dijkstra));
}

/// What games ask for besides routes.
fn games(criterion: &mut Criterion) {
    let maze = generate(Recipe::new(Kind::Caves, 512, 512).exits(1));
    let mut map = Map::of_maze(&maze, Moves::Eight);
    let on_the_grid = cost(&mut Solver::new(), &map, &maze, Algorithm::Dijkstra).solved();
    let mut group = criterion.benchmark_group("maze_games");
    let mut field = FlowField::default();
    group.bench_function("flow_field", |b| {
        b.iter(|| {
            field.update_unchecked(&map, maze.exits()).expect("a free exit");
            assert_eq!(field.distance(maze.start()), on_the_grid);
        });
    });

    let mut solver = any_angle::Solver::new();
    let (start, exits) = (Point::centre(maze.start()), [Point::centre(maze.exits()[0])]);
    let expected = solver.solve(&map, start, &exits, &Limits::none()).expect("a checked answer").outcome;
    let expected = expected.solved().expect("the exit is in reach").cost();
    for name in ["any_angle", "any_angle_prepared"] {
        group.bench_function(name, |b| {
            b.iter(|| {
                let solution = solver.solve_unchecked(&map, start, &exits, &Limits::none()).expect("free end points");
                assert!(solution.outcome.solved().is_some_and(|path| (path.cost() - expected).abs() < 1e-6));
            });
        });
        map.prepare_any_angle();
    }
}

fn main() {
    let mut criterion = search_benches::criterion();
    queries(&mut criterion);
    scaling(&mut criterion);
    upkeep(&mut criterion);
    games(&mut criterion);
    criterion.final_summary();
}
