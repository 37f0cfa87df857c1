//! Any-angle paths against a visibility graph of every corner.

use maze::any_angle::{Solver, line_of_sight};
use maze::{Cell, Grid, Limits, Map, Maze, Moves, Outcome, Point, RulesError, SolveError, Stop, Terrain};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{free_cells, patchy_grid};

fn is_wall(grid: &Grid, x: f64, y: f64) -> bool {
    x < 0.0 || y < 0.0 || !grid.is_free(Cell::new(x as u32, y as u32))
}

/// The cells around a point, clockwise from the south-east. Inside a cell or on an edge, some are the same.
fn walls_around(grid: &Grid, x: f64, y: f64) -> [bool; 4] {
    [(1e-7, 1e-7), (-1e-7, 1e-7), (-1e-7, -1e-7), (1e-7, -1e-7)].map(|(dx, dy)| is_wall(grid, x + dx, y + dy))
}

/// Cuts the line wherever it crosses the edge of a cell, and looks at each cut and each piece.
fn sees(grid: &Grid, a: Point, b: Point) -> bool {
    let is_pinch = |x, y| matches!(walls_around(grid, x, y), [true, _, true, _] | [_, true, _, true]);
    let crossings = |from: f64, to: f64| {
        (from.min(to) as u32 + 1..from.max(to).ceil() as u32).map(move |line| (f64::from(line) - from) / (to - from))
    };
    let mut cuts: Vec<f64> = crossings(a.x(), b.x()).chain(crossings(a.y(), b.y())).chain([0.0, 1.0]).collect();
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let at = |share: f64| (a.x() + share * (b.x() - a.x()), a.y() + share * (b.y() - a.y()));
    let leaves_well =
        |end: Point, other: Point| !is_pinch(end.x(), end.y()) || other.x() >= end.x() && other.y() >= end.y();
    cuts.windows(2).map(|piece| at((piece[0] + piece[1]) / 2.0)).all(|(x, y)| walls_around(grid, x, y) != [true; 4])
        && cuts[1..cuts.len() - 1].iter().map(|&cut| at(cut)).all(|(x, y)| !is_pinch(x, y))
        && leaves_well(a, b)
        && leaves_well(b, a)
}

/// Dijkstra's algorithm on a complete graph.
fn shortest(grid: &Grid, start: Point, exits: &[Point]) -> Option<f64> {
    let lattice = (0..=grid.height()).flat_map(|y| (0..=grid.width()).map(move |x| Point::corner(Cell::new(x, y))));
    let corners =
        lattice.filter(|point| walls_around(grid, point.x(), point.y()).iter().filter(|&&wall| wall).count() == 1);
    let mut open: Vec<_> =
        corners.chain(exits.iter().copied()).map(|point| (f64::INFINITY, point)).chain([(0.0, start)]).collect();
    loop {
        open.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (length, point) = open.pop().filter(|(length, _)| length.is_finite())?;
        if exits.contains(&point) {
            return Some(length);
        }
        for (known, next) in &mut open {
            if length + point.distance(*next) < *known && sees(grid, point, *next) {
                *known = length + point.distance(*next);
            }
        }
    }
}

/// Often on a corner or an edge, where the rules are subtle.
fn any_point(random: &mut ChaCha8Rng, free: &[Cell]) -> Point {
    let cell = free.choose(random).unwrap();
    let [dx, dy] = [(); 2].map(|()| *[0.0, 0.0, 0.0, 0.5, 0.5, 0.125, 0.7].choose(random).unwrap());
    Point::new(f64::from(cell.x) + dx, f64::from(cell.y) + dy).unwrap()
}

#[test]
fn shortest_paths_and_lines_of_sight_agree_with_the_reference() {
    let mut solver = Solver::new();
    let mut turning = 0;
    for seed in 0..400 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let grid = patchy_grid(random, &[]);
        let free = free_cells(&grid);
        let plain = Map::new(grid.clone(), Moves::Eight);
        let mut prepared = plain.clone();
        prepared.prepare_any_angle();
        for _ in 0..100 {
            let (a, b) = (any_point(random, &free), any_point(random, &free));
            assert_eq!(line_of_sight(&plain, a, b), sees(&grid, a, b), "seed {seed}: {a} to {b}");
        }
        for count in [1, 1, 1, random.random_range(2..40)] {
            let start = any_point(random, &free);
            let exits: Vec<_> = (0..count).map(|_| any_point(random, &free)).collect();
            let least = shortest(&grid, start, &exits);
            for map in [&plain, &prepared] {
                let path = solver.solve(map, start, &exits, &Limits::none()).unwrap().outcome.solved();
                let found = path.as_ref().map(|path| path.cost());
                let is_right = found.zip(least).map_or(found == least, |(found, least)| (found - least).abs() < 1e-7);
                assert!(is_right, "seed {seed}: {start} to {exits:?}: {path:?}, not {least:?}");
                turning += usize::from(path.is_some_and(|path| path.points().len() > 3));
            }
        }
    }
    assert!(turning > 500, "only {turning} paths turned twice");
}

#[test]
fn walls_that_touch_by_a_corner_let_nothing_through() {
    let maze: Maze = "S#\n#E".parse().unwrap();
    let map = Map::of_maze(&maze, Moves::Eight);
    let start = Point::centre(maze.start());
    for exit in [Point::centre(maze.exits()[0]), Point::corner(maze.exits()[0])] {
        assert!(!line_of_sight(&map, start, exit));
        assert_eq!(Solver::new().solve(&map, start, &[exit], &Limits::none()).unwrap().outcome, Outcome::Unsolvable);
    }
}

#[test]
fn a_change_is_heeded_and_makes_the_old_path_fail_its_check() {
    let mut map = Map::new(Grid::filled(5, 3, Terrain::FREE).unwrap(), Moves::Eight);
    map.set(Cell::new(2, 0), Terrain::WALL).unwrap();
    map.prepare_any_angle();
    let (start, exits) = (Point::corner(Cell::new(0, 0)), [Point::corner(Cell::new(4, 0))]);
    let solve = |map: &Map, limits| Solver::new().solve(map, start, &exits, &limits).map(|solution| solution.outcome);
    let old = solve(&map, Limits::none()).unwrap().solved().unwrap();
    assert_eq!(solve(&map, Limits::none().max_expansions(1)), Ok(Outcome::Stopped(Stop::Expansions)));

    map.set(Cell::new(2, 1), Terrain::WALL).unwrap();
    assert!(map.checker().polyline(start, &exits, &old).is_err());
    let new = solve(&map, Limits::none()).unwrap().solved().unwrap();
    assert!((new.cost() - (8_f64.sqrt() + 1.0 + 5_f64.sqrt())).abs() < 1e-9, "{new:?}");

    map.set(Cell::new(0, 2), Terrain::new(2.0).unwrap()).unwrap();
    assert_eq!(solve(&map, Limits::none()), Err(SolveError::Input(RulesError::NotAnyAngle)));
}
