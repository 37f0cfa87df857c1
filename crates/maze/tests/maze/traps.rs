//! Faults that other grid searches have had.

use maze::{
    Algorithm, Cell, Grid, Limits, Map, Maze, Moves, Options, Outcome, RulesError, SolveError, Solver, Stop, Terrain,
};

use crate::support::solve;

fn open_grid(side: u32, walls: &[(u32, u32)]) -> Grid {
    Grid::from_fn(side, side, |cell| if walls.contains(&(cell.x, cell.y)) { Terrain::WALL } else { Terrain::FREE })
        .unwrap()
}

#[test]
fn no_corner_is_cut() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(solve("S#\n#E", Moves::Eight, algorithm).outcome, Outcome::Unsolvable, "{algorithm}");
        assert_eq!(solve("S#\n.E", Moves::Eight, algorithm).outcome.solved().unwrap().cost(), 2.0, "{algorithm}");
    }
}

#[test]
fn the_nearer_of_two_exits_is_chosen() {
    let maze = Maze::new(open_grid(10, &[(1, 1)]), Cell::new(0, 0), vec![Cell::new(9, 9), Cell::new(2, 2)]).unwrap();
    for moves in [Moves::Four, Moves::Eight] {
        for algorithm in Algorithm::ALL.iter().copied().filter(|&algorithm| algorithm != Algorithm::Dfs) {
            let route =
                maze::solve(&maze, moves, &Options::default().algorithm(algorithm)).unwrap().outcome.solved().unwrap();
            assert_eq!((route.end(), route.steps()), (Cell::new(2, 2), 4), "{algorithm}");
        }
    }
}

#[test]
fn a_start_on_an_exit_is_a_route_of_no_steps() {
    let maze = Maze::new(open_grid(3, &[]), Cell::new(1, 1), vec![Cell::new(1, 1)]).unwrap();
    for &algorithm in Algorithm::ALL {
        let route = maze::solve(&maze, Moves::Eight, &Options::default().algorithm(algorithm))
            .unwrap()
            .outcome
            .solved()
            .unwrap();
        assert_eq!((route.cells().collect::<Vec<_>>(), route.cost()), (vec![maze.start()], 0.0), "{algorithm}");
    }
}

#[test]
fn iterative_deepening_proves_by_search_that_no_exit_can_be_reached() {
    let walls = [(48, 49), (49, 48), (48, 0), (49, 1)];
    let maze = Maze::new(open_grid(50, &walls), Cell::new(0, 0), vec![Cell::new(49, 49), Cell::new(49, 0)]).unwrap();
    let reachable = 50 * 50 - 6;
    for (algorithm, max_expanded) in [(Algorithm::Iddfs, 200_000), (Algorithm::IdaStar, 100_000)] {
        let solution = maze::solve(&maze, Moves::Four, &Options::default().algorithm(algorithm)).unwrap();
        assert_eq!(solution.outcome, Outcome::Unsolvable);
        assert!((reachable..max_expanded).contains(&solution.stats.expanded), "{algorithm}: {:?}", solution.stats);
        assert!(solution.stats.iterations > 1);
    }
}

#[test]
fn a_stopped_search_is_not_a_proof_and_leaves_nothing_behind() {
    let map = Map::new(open_grid(9, &[(4, 4)]), Moves::Four);
    let mut solver = Solver::new();
    let first = Cell::new(0, 0);
    let last = Cell::new(8, 8);
    for &algorithm in Algorithm::ALL {
        let cut_short = Options::default().algorithm(algorithm).limits(Limits::none().max_expansions(0));
        assert_eq!(solver.solve(&map, first, &[last], &cut_short).unwrap().outcome, Outcome::Stopped(Stop::Expansions));
        for (start, exit) in [(last, first), (first, last)] {
            assert_eq!(
                solver.solve(&map, start, &[exit], &Options::default()).unwrap().outcome.solved().unwrap().steps(),
                16
            );
        }
    }
}

#[test]
fn a_bad_end_point_is_an_error() {
    let map = Map::prepared(open_grid(3, &[(1, 1)]), Moves::Eight);
    let error = |start, exits: &[Cell]| Solver::new().solve(&map, start, exits, &Options::default()).unwrap_err();
    let free = Cell::new(0, 0);
    let wall = Cell::new(1, 1);
    assert_eq!(error(wall, &[free]).to_string(), "the start (1, 1) is blocked by a wall");
    assert!(error(free, &[Cell::new(3, 0)]).to_string().starts_with("the exit (3, 0) is outside"));
    assert_eq!(error(free, &[]), SolveError::Input(RulesError::NoExit));
}

#[test]
fn the_example_has_three_exits_and_one_is_walled_off() {
    let maze: Maze = maze::EXAMPLE.parse().unwrap();
    let in_reach = |exit| crate::support::least_cost(maze.grid(), Moves::Four, maze.start(), exit).is_some();
    assert_eq!(maze.exits().chunks(1).map(in_reach).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_paused_search_is_not_resumed_on_a_changed_map_or_for_another_exit() {
    let mut map = Map::new(Grid::filled(9, 2, Terrain::FREE).unwrap(), Moves::Four);
    let options = Options::default().algorithm(Algorithm::AStar);
    let slice = options.clone().limits(Limits::none().max_expansions(5));
    let mut solver = Solver::new();
    let mut steps = |map: &Map, x, options| {
        let solution = solver.advance(map, Cell::new(0, 0), &[Cell::new(x, 0)], options, |_| ()).unwrap();
        solution.outcome.solved().map(|route| route.steps())
    };
    assert_eq!([steps(&map, 8, &slice), steps(&map, 2, &options), steps(&map, 8, &slice)], [None, Some(2), None]);
    map.set(Cell::new(1, 0), Terrain::WALL).unwrap();
    assert_eq!(steps(&map, 8, &options), Some(10));
}
