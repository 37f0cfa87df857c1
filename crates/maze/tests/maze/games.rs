//! Terrain, units, fields and regions, against the plain reference.

use maze::check::Violation;
use maze::graph::{self, Query, Searcher};
use maze::{
    Algorithm, Cell, FlowField, Grid, Map, Maze, Moves, Options, RulesError, SolveError, Solver, Terrain, any_angle,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{cells, free_cells, least_cost, patchy_grid};

const COSTS: [&[f64]; 5] = [&[], &[2.0], &[0.5, 1.1, 3.0], &[1.0 / 3.0, 2.414, 300.0], &[0.001, 1.0, 1e6]];

/// Where a unit can stand, and what that costs, straight from the definition.
fn standing(grid: &Grid, size: u32) -> Grid {
    let footprint = |cell: Cell| {
        let under = (0..size * size).map(|at| grid.get(Cell::new(cell.x + at % size, cell.y + at / size))?.cost());
        under.reduce(|a, b| Some(a?.max(b?))).unwrap().map_or(Terrain::WALL, |cost| Terrain::new(cost).unwrap())
    };
    Grid::from_fn(grid.width(), grid.height(), footprint).unwrap()
}

/// Calls `test` with random maps, each with the grid on which its unit is one cell, and that grid's free cells.
fn for_random_maps(count: u64, mut test: impl FnMut(&mut ChaCha8Rng, &mut Map, &Grid, &[Cell])) {
    for seed in 0..count {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let grid = patchy_grid(random, COSTS[seed as usize % COSTS.len()]);
        let size = *[1, 1, 1, 2, 3].choose(random).unwrap();
        let plain = standing(&grid, size);
        let mut map =
            Map::for_unit(grid, *[Moves::Four, Moves::Eight, Moves::Eight].choose(random).unwrap(), size).unwrap();
        let free = free_cells(&plain);
        if !free.is_empty() {
            test(random, &mut map, &plain, &free);
        }
    }
}

#[track_caller]
fn assert_close(found: Option<f64>, least: Option<f64>) {
    let is_close =
        found.zip(least).map_or(found == least, |(found, least)| (found - least).abs() <= 1e-6 + 1e-12 * least);
    assert!(is_close, "{found:?}, not {least:?}");
}

fn cost(map: &Map, start: Cell, exits: &[Cell], algorithm: Algorithm) -> Option<f64> {
    let solution = Solver::new().solve(map, start, exits, &Options::default().algorithm(algorithm)).unwrap();
    solution.outcome.solved().inspect(|route| assert!(route.is_optimal())).map(|route| route.cost())
}

#[test]
fn jumps_over_any_costs_lose_no_route_for_any_unit() {
    for_random_maps(1500, |random, map, plain, free| {
        let start = *free.choose(random).unwrap();
        let exits: Vec<_> = (0..random.random_range(1..3)).map(|_| *free.choose(random).unwrap()).collect();
        let least = least_cost(plain, map.moves(), start, &exits);
        for _ in 0..2 {
            for algorithm in [Algorithm::Jps, Algorithm::Auto, Algorithm::AStar, Algorithm::Bidirectional] {
                assert_close(cost(map, start, &exits, algorithm), least);
            }
            map.prepare();
        }
    });
}

#[test]
fn a_prepared_map_follows_patches_of_any_cost() {
    for_random_maps(150, |random, map, _, _| {
        map.prepare();
        for _ in 0..8 {
            let terrain = *[Terrain::WALL, Terrain::FREE, Terrain::new(0.25).unwrap(), Terrain::new(4.5).unwrap()]
                .choose(random)
                .unwrap();
            let at = Cell::new(
                random.random_range(0..map.grid().width() - 3),
                random.random_range(0..map.grid().height() - 3),
            );
            map.lay(&Grid::filled(random.random_range(1..5), random.random_range(1..5), terrain).unwrap(), at).unwrap();
            let plain = standing(map.grid(), map.unit_size());
            let free = free_cells(&plain);
            if let (Some(&start), Some(&exit)) = (free.choose(random), free.choose(random)) {
                let least = least_cost(&plain, map.moves(), start, &[exit]);
                assert_close(cost(map, start, &[exit], Algorithm::Auto), least);
                assert_close(cost(map, start, &[exit], Algorithm::Jps), least);
                assert_eq!(map.regions().of(start) == map.regions().of(exit), least.is_some());
            }
        }
    });
}

#[test]
fn a_search_spread_over_frames_is_the_same_search() {
    for_random_maps(200, |random, map, _, free| {
        let (start, exits) = (*free.choose(random).unwrap(), [*free.choose(random).unwrap()]);
        let frame = Options::default().limits(maze::Limits::none().max_expansions(2));
        for _ in 0..2 {
            let mut solver = Solver::new();
            let mut expansions = [Vec::new(), Vec::new()];
            let whole = solver.solve_watched(map, start, &exits, &Options::default(), |seen| expansions[0].push(seen));
            let mut slices =
                std::iter::repeat_with(|| solver.advance(map, start, &exits, &frame, |seen| expansions[1].push(seen)));
            let last = slices.find(|slice| !matches!(slice.as_ref().unwrap().outcome, maze::Outcome::Stopped(_)));
            assert_eq!(last.unwrap().unwrap().outcome, whole.unwrap().outcome);
            assert_eq!(expansions[0], expansions[1]);
            map.prepare();
        }
    });
}

#[test]
fn a_slice_gives_the_closest_cell_or_none() {
    let maze: Maze = "S.........#E".parse().unwrap();
    let map = Map::prepared(maze.grid().clone(), Moves::Four);
    let closest = |expansions| {
        let slice = Options::default().limits(maze::Limits::none().max_expansions(expansions));
        let solution = Solver::new().advance(&map, maze.start(), maze.exits(), &slice, |_| ()).unwrap();
        assert_eq!(solution.outcome, maze::Outcome::Unsolvable);
        solution.closest.map(|route| route.end())
    };
    assert_eq!([closest(3), closest(100)], [None, Some(Cell::new(9, 0))]);
}

#[test]
fn unchecked_slices_go_on_until_the_map_changes() {
    let mut map = Map::new(Grid::filled(100, 1, Terrain::FREE).unwrap(), Moves::Four);
    let slice = Options::default().algorithm(Algorithm::AStar).limits(maze::Limits::none().max_expansions(40));
    let mut solver = Solver::new();
    let mut is_solved = |map: &Map| {
        solver.advance_unchecked(map, Cell::new(0, 0), &[Cell::new(99, 0)], &slice).unwrap().outcome.is_solved()
    };
    assert_eq!([is_solved(&map), is_solved(&map)], [false, false]);
    map.set(Cell::new(1, 0), Terrain::new(2.0).unwrap()).unwrap();
    assert_eq!([is_solved(&map), is_solved(&map), is_solved(&map)], [false, false, true]);
}

#[test]
fn one_muddy_cell_costs_few_expansions() {
    let maze = maze::generate::Recipe::new(maze::generate::Kind::Caves, 400, 400).exits(1).generate().unwrap();
    let mut map = Map::of_maze(&maze, Moves::Eight);
    let work =
        |map: &Map| Solver::new().solve(map, maze.start(), maze.exits(), &Options::default()).unwrap().stats.expanded;
    let dry = work(&map);
    let route = maze::solve(&maze, Moves::Eight, &Options::default()).unwrap().outcome.solved().unwrap();
    map.set(route.cells().nth(route.steps() / 2).unwrap(), Terrain::new(2.0).unwrap()).unwrap();
    assert!(work(&map) < dry + dry / 10 + 20, "{} against {dry}", work(&map));
}

#[test]
fn a_field_a_generic_search_and_a_smoothed_route_agree_with_the_reference() {
    for_random_maps(500, |random, map, plain, free| {
        let goals: Vec<_> = (0..random.random_range(1..12)).map(|_| *free.choose(random).unwrap()).collect();
        let field = FlowField::new(map, &goals).unwrap();
        let start = *free.choose(random).unwrap();
        let least = least_cost(plain, map.moves(), start, &goals);
        assert_close(field.distance(start), least);
        let generic = Searcher::dense().run(graph::Algorithm::Dijkstra, Query::between(&*map, start, goals.clone()));
        assert_close(generic.outcome.solved().map(|path| path.cost().get()), least);
        if let Some(route) = field.route(start) {
            assert_close(map.checker().route(start, &goals, route.cells()).ok(), least);
            let path = any_angle::smooth(map, &route).unwrap();
            assert!(!path.is_optimal() && path.cost() <= route.cost() + 1e-6, "{path:?}");
        }
    });
}

#[test]
fn the_check_of_a_field_finds_one_that_is_stale() {
    let mut map = Map::new(Grid::filled(5, 1, Terrain::new(2.0).unwrap()).unwrap(), Moves::Four);
    let goals = [Cell::new(0, 0)];
    let field = FlowField::new(&map, &goals).unwrap();
    for terrain in [Terrain::FREE, Terrain::new(3.0).unwrap()] {
        map.set(Cell::new(2, 0), terrain).unwrap();
        assert_eq!(map.checker().field(&goals, &field), Err(Violation::WrongField(Cell::new(3, 0))));
    }
}

#[test]
fn the_check_of_a_smoothed_route_finds_mud_on_it() {
    let maze: Maze = "S.....\n......\n.....E".parse().unwrap();
    let mut map = Map::of_maze(&maze, Moves::Eight);
    let route = FlowField::new(&map, maze.exits()).unwrap().route(maze.start()).unwrap();
    let path = any_angle::smooth(&map, &route).unwrap();
    map.set(Cell::new(3, 1), Terrain::new(9.0).unwrap()).unwrap();
    assert!(matches!(map.checker().polyline(path.points()[0], &[path.end()], &path), Err(Violation::Obstructed(..))));
}

#[test]
fn a_click_leads_to_the_nearest_cell_that_can_be_reached() {
    for_random_maps(200, |random, map, plain, free| {
        let start = *free.choose(random).unwrap();
        let click = *cells(plain).collect::<Vec<_>>().choose(random).unwrap();
        let field = FlowField::new(map, &[start]).unwrap();
        let squared = |cell: Cell| cell.x.abs_diff(click.x).pow(2) + cell.y.abs_diff(click.y).pow(2);
        let mut nearest = map.nearest_reachable(start, click).unwrap();
        let reachable = || cells(plain).filter(|&cell| field.distance(cell).is_some());
        let least = reachable().map(squared).min().unwrap();
        nearest.sort_by_key(|cell| (cell.y, cell.x));
        assert_eq!(nearest, reachable().filter(|&cell| squared(cell) == least).collect::<Vec<_>>());
    });
}

#[test]
fn bad_units_patches_and_costs_are_refused_and_change_nothing() {
    let maze: Maze = "S.#\n...\n..E".parse().unwrap();
    let grid = maze.grid();
    let message = |error: RulesError| error.to_string();
    for (size, cause) in [(0, "a unit is 1 to 64 cells a side"), (4, "does not fit in a maze of 3 by 3")] {
        assert!(message(Map::for_unit(grid.clone(), Moves::Four, size).unwrap_err()).contains(cause));
    }
    assert_eq!(
        message(maze.clone().for_unit(2).unwrap_err()),
        "a unit of 2 by 2 cells does not fit at the exit (2, 2), which has room for 1 by 1"
    );
    for cost in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e-4, 2e6] {
        assert!(message(Terrain::new(cost).unwrap_err()).starts_with("a cost is a number from 0.001 to 1000000"));
    }
    let mut map = Map::for_unit(grid.clone(), Moves::Four, 2).unwrap();
    let error = Solver::new().solve(&map, Cell::new(1, 0), &[Cell::new(0, 0)], &Options::default()).unwrap_err();
    assert!(matches!(error, SolveError::Input(RulesError::DoesNotFit { .. })));
    for at in [Cell::new(2, 0), Cell::new(0, 2), Cell::new(u32::MAX, 0)] {
        let error = map.lay(&Grid::filled(2, 2, Terrain::WALL).unwrap(), at).unwrap_err();
        assert!(message(error).contains("is outside the maze"));
        assert_eq!(map.grid(), grid);
    }
}

#[test]
fn a_cost_too_great_to_add_up_is_no_answer() {
    let map = Map::prepared(Grid::filled(8000, 1, Terrain::new(Terrain::MAX_COST).unwrap()).unwrap(), Moves::Eight);
    let (first, last) = (Cell::new(0, 0), Cell::new(7999, 0));
    for algorithm in [Algorithm::Auto, Algorithm::Dijkstra] {
        let solution = Solver::new().solve(&map, first, &[last], &Options::default().algorithm(algorithm)).unwrap();
        assert_eq!(solution.outcome, maze::Outcome::Stopped(maze::Stop::CostOverflow));
    }
    assert_eq!(FlowField::new(&map, &[last]).unwrap_err(), SolveError::Input(RulesError::TooCostly));
}
