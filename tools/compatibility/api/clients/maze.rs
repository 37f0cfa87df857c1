use maze::format::{self, Format};
use maze::{Cell, Grid, Map, Maze, Moves, Options, Solver, Terrain, check};

use crate::{Checked, ONE, stored};

#[test]
fn stored_mazes_open_whole() -> Checked {
    let hills: Maze = stored!("maze/text-1.txt").parse()?;
    // A cost of 1 is written as a dot.
    let rows = stored!("maze/text-1.txt").split_once('\n').unwrap().1.replace('1', ".");
    assert_eq!(format::write(&hills, Format::Text)?, rows);
    let facts: Maze = stored!("maze/facts.pl").parse()?;
    assert_eq!((facts.start(), facts.exits().len(), facts.grid().width()), (Cell::new(1, 2), 2, 8));

    let grid = format::read(stored!("maze/yard.map"))?.grid;
    let scenario = format::read_scenario(stored!("maze/yard.map.scen"), &grid)?;
    let report = scenario.run(&Map::prepared(grid, Moves::Eight), &Options::default(), ONE, |_| ())?;
    assert_eq!((report.lengths.len(), report.mismatches), (3, vec![]));
    Ok(())
}

#[test]
fn a_game_asks_for_a_route() -> Checked {
    let grid = Grid::from_fn(3, 3, |cell| if cell == Cell::new(1, 1) { Terrain::WALL } else { Terrain::FREE })?;
    let map = Map::new(grid, Moves::Four);
    let start = Cell { x: 0, y: 0 };
    let exits = [Cell::new(2, 2)];
    let mut seen = 0;
    let solution = Solver::new().solve_watched(&map, start, &exits, &Options::default(), |_| seen += 1)?;
    let route = solution.outcome.solved().unwrap();
    assert_eq!((check::route(map.grid(), map.moves(), start, &exits, route.cells())?, seen > 0), (4.0, true));
    Ok(())
}
