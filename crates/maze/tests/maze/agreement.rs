//! Every algorithm against the plain reference. `Solver::solve` also has each answer checked.

use maze::generate::{Kind, Recipe};
use maze::{Algorithm, Cell, Grid, Map, Maze, Moves, Options, Outcome, Solver, Stop, Terrain};
use proptest::prelude::*;

use crate::support::{any_maze, any_moves, least_cost, seeded};

const SHORTEST: [Algorithm; 6] = [
    Algorithm::Auto,
    Algorithm::Dijkstra,
    Algorithm::Bidirectional,
    Algorithm::AStar,
    Algorithm::IdaStar,
    Algorithm::Jps,
];

fn agree(solver: &mut Solver, map: &Map, start: Cell, exits: &[Cell], algorithms: &[Algorithm]) {
    let least = least_cost(map.grid(), map.moves(), start, exits);
    for &algorithm in algorithms {
        match (solver.solve(map, start, exits, &Options::default().algorithm(algorithm)).unwrap().outcome, least) {
            (Outcome::Solved(route), Some(least)) => {
                assert!(route.is_optimal() || !SHORTEST.contains(&algorithm), "{algorithm} proves its route");
                assert!(
                    !route.is_optimal() || (route.cost() - least).abs() < 1e-6,
                    "{algorithm}: {route:?}, not {least}"
                );
                assert!(algorithm != Algorithm::WeightedAStar || route.cost() <= 2.0 * least + 1e-6);
                assert_eq!(route.cells().count(), route.steps() + 1);
            }
            (Outcome::Unsolvable, None) | (Outcome::Stopped(Stop::BeamWidth), _) => {}
            (outcome, least) => panic!("{algorithm}: {outcome:?}, but the least cost is {least:?}"),
        }
    }
}

fn agree_on_both_maps(maze: &Maze, moves: Moves, algorithms: &[Algorithm]) {
    let mut solver = Solver::new();
    for map in [Map::new(maze.grid().clone(), moves), Map::prepared(maze.grid().clone(), moves)] {
        agree(&mut solver, &map, maze.start(), maze.exits(), algorithms);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn all_algorithms_agree(maze in prop_oneof![any_maze(1), any_maze(9)], moves in any_moves()) {
        agree_on_both_maps(&maze, moves, Algorithm::ALL);
    }

    #[test]
    fn a_prepared_map_follows_its_changes(
        maze in any_maze(1),
        moves in any_moves(),
        changes in proptest::collection::vec((any::<u32>(), any::<u32>(), 0..12_u8), 1..25),
    ) {
        let mut map = Map::prepared(maze.grid().clone(), moves);
        let mut solver = Solver::new();
        let mut undo = Vec::new();
        let mut change = |cell, terrain| {
            let old = map.set(cell, terrain).unwrap();
            agree(&mut solver, &map, maze.start(), maze.exits(), &[Algorithm::Auto, Algorithm::Jps]);
            old
        };
        for (x, y, roll) in changes {
            let cell = Cell::new(x % maze.grid().width(), y % maze.grid().height());
            if cell != maze.start() && !maze.exits().contains(&cell) {
                let terrain = match roll { 0..6 => Terrain::WALL, 6..11 => Terrain::FREE, _ => Terrain::with_cost(4).unwrap() };
                undo.push((cell, change(cell, terrain)));
            }
        }
        for (cell, old) in undo.into_iter().rev() {
            change(cell, old);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn jump_points_lose_no_route(maze in any_maze(1), moves in any_moves()) {
        agree_on_both_maps(&maze, moves, &[Algorithm::Jps, Algorithm::Auto]);
    }
}

#[test]
fn landmarks_save_work_until_a_wall_opens_and_again_once_it_closes() {
    let maze = Recipe::new(Kind::Backtracker, 101, 101).exits(1).generate().unwrap();
    let mut map = Map::prepared(maze.grid().clone(), Moves::Eight);
    let saves_work = |map: &Map| {
        let work = |algorithm| {
            Solver::new()
                .solve(map, maze.start(), maze.exits(), &Options::default().algorithm(algorithm))
                .unwrap()
                .stats
                .expanded
        };
        work(Algorithm::Auto) < work(Algorithm::Jps)
    };
    assert!(saves_work(&map));
    assert_eq!(map.set(Cell::new(0, 0), Terrain::FREE), Ok(Terrain::WALL));
    assert!(!saves_work(&map));
    map.set(Cell::new(0, 0), Terrain::WALL).unwrap();
    assert!(saves_work(&map));
}

#[test]
fn auto_picks_by_the_nature_of_the_map() {
    let pick =
        |recipe: Recipe, moves| maze::solve(&recipe.generate().unwrap(), moves, &Options::default()).unwrap().algorithm;
    let recipe = |kind| Recipe::new(kind, 201, 201);
    assert_eq!(pick(recipe(Kind::Rooms), Moves::Four), Algorithm::Jps);
    assert_eq!(pick(recipe(Kind::Prim), Moves::Four), Algorithm::Jps);
    assert_eq!(pick(recipe(Kind::Random), Moves::Four), Algorithm::AStar);
    let hills: Maze = "S234\n567E".parse().unwrap();
    assert_eq!(maze::solve(&hills, Moves::Eight, &Options::default()).unwrap().algorithm, Algorithm::AStar);
}

#[test]
fn threads_share_one_map() {
    let maze = Recipe::new(Kind::Caves, 80, 80).exits(8).generate().unwrap();
    let map = Map::prepared(maze.grid().clone(), Moves::Eight);
    std::thread::scope(|scope| {
        for exit in maze.exits().chunks(1) {
            scope.spawn(|| agree(&mut Solver::new(), &map, maze.start(), exit, &[Algorithm::Auto]));
        }
    });
}

#[test]
fn a_side_too_long_for_the_jump_table_still_works() {
    let map = Map::prepared(Grid::filled(150_000, 2, Terrain::FREE).unwrap(), Moves::Eight);
    agree(&mut Solver::new(), &map, Cell::new(0, 0), &[Cell::new(149_999, 1)], &[Algorithm::Auto]);
}
