//! Counts and lists of routes against trying every route.

use maze::check::{self, Violation};
use maze::{Cell, Grid, Limits, Map, Maze, Moves, Terrain, alternatives};
use search_core::local::Random;

/// The costs of all the loopless routes that go on from `so_far`, by the checker.
fn every_cost(grid: &Grid, moves: Moves, exits: &[Cell], so_far: &mut Vec<Cell>, costs: &mut Vec<f64>) {
    let end = so_far[so_far.len() - 1];
    let Ok(cost) = check::route(grid, moves, so_far[0], &[end], so_far.iter().copied()) else { return };
    if exits.contains(&end) {
        return costs.push(cost);
    }
    for step in 0..9 {
        let next = Cell::new((end.x + step % 3).wrapping_sub(1), (end.y + step / 3).wrapping_sub(1));
        if !so_far.contains(&next) {
            so_far.push(next);
            every_cost(grid, moves, exits, so_far, costs);
            so_far.pop();
        }
    }
}

#[test]
fn counts_and_costs_are_those_of_trying_every_route() {
    let mut random = Random::new(1);
    for case in 0..400 {
        let moves = [Moves::Four, Moves::Eight][case % 2];
        let ends: Vec<_> =
            (0..2 + case % 3).map(|_| Cell::new(random.below(4) as u32, random.below(3) as u32)).collect();
        let terrain = |cell| match random.below(8) {
            0 if !ends.contains(&cell) => Terrain::WALL,
            1 => Terrain::with_cost(2).unwrap(),
            _ => Terrain::FREE,
        };
        let map = Map::new(Grid::from_fn(4, 3, terrain).unwrap(), moves);
        let mut costs = Vec::new();
        every_cost(map.grid(), moves, &ends[1..], &mut vec![ends[0]], &mut costs);
        costs.sort_by(f64::total_cmp);

        let count = alternatives::count(&map, ends[0], &ends[1..], &Limits::none()).unwrap();
        let shortest = costs.iter().filter(|&&cost| cost < costs[0] + 1e-9).count();
        assert_eq!(count.solved().map_or(Some(0), |count| count.to_u128()), Some(shortest as u128));
        let found = alternatives::cheapest(40, &map, ends[0], &ends[1..], &Limits::none()).unwrap();
        assert_eq!((found.routes.len(), found.stopped), (costs.len().min(40), None));
        assert!(found.routes.iter().zip(costs).all(|(route, cost)| (route.cost() - cost).abs() < 1e-9));
    }
}

#[test]
fn the_checker_refuses_a_repeat_a_fall_and_a_passed_exit() {
    let maze: Maze = "S.\n2E".parse().unwrap();
    let map = Map::new(maze.grid().clone(), Moves::Four);
    let routes = alternatives::cheapest(2, &map, maze.start(), maze.exits(), &Limits::none()).unwrap().routes;
    let check = |exits: &[Cell], order: [usize; 2]| {
        check::Checker::new(maze.grid(), Moves::Four).routes(maze.start(), exits, &order.map(|at| routes[at].clone()))
    };
    assert_eq!(check(maze.exits(), [0, 0]), Err(Violation::OutOfOrder(2)));
    assert_eq!(check(maze.exits(), [1, 0]), Err(Violation::OutOfOrder(2)));
    assert_eq!(check(&[Cell::new(1, 1), Cell::new(0, 1)], [0, 1]), Err(Violation::Detour(Cell::new(0, 1))));
}
