use maze::benchmark::Benchmark;
use maze::format::{self, Format, Reader};
use maze::report::CheckReport;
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

#[test]
fn other_peoples_files_hold_one_maze_and_its_route() -> Checked {
    let maze: Maze = "#S###\n#...#\n###E#".parse()?;
    for text in [
        stored!("maze/a-to-b.txt"),
        stored!("maze/pacman.lay"),
        stored!("maze/cells.csv"),
        stored!("maze/array.json"),
        stored!("maze/zero-one.txt"),
    ] {
        assert_eq!(text.parse::<Maze>()?, maze, "{text}");
    }
    for bytes in [&stored!(bytes "maze/robot.pgm")[..], &stored!(bytes "maze/picture.png")[..]] {
        assert_eq!(Reader::default().read_image(bytes)?.into_maze()?, maze);
    }
    for text in [stored!("maze/plan.txt"), stored!("maze/positions.txt")] {
        let report =
            CheckReport::new(&maze, Moves::Four, &format::read_answer(text, Moves::Four)?, &Options::default())?;
        assert_eq!((report.optimal, report.steps), (true, 4), "{text}");
    }
    Ok(())
}

#[test]
fn stored_thin_walls_water_and_patches_open_whole() -> Checked {
    let thin: Maze = stored!("maze/thin-walls.txt").parse()?;
    assert!(thin.grid().has_thin_wall(thin.start(), thin.exits()[0]));
    assert_eq!(maze::solve(&thin, Moves::Four, &Options::default())?.outcome.solved().unwrap().steps(), 3);

    let water = format::read(stored!("maze/water.map"))?.water.unwrap();
    assert_eq!([0, 1, 2, 3].map(|x| water.is_free(Cell::new(x, 0))), [false, true, true, false]);

    let script = format::read_dynamic(stored!("maze/dynamic-2.scen"))?;
    assert_eq!(script.patch_file(), "dynamic.patch");
    let scenario = script.with_patches(format::read_patches(stored!("maze/dynamic.patch"))?)?;
    let report = Benchmark::run_dynamic(&scenario, &Options::default(), |_| ())?;
    assert_eq!((report.lengths, report.mismatches), (vec![Some(3.0), None, Some(2.0)], vec![]));
    Ok(())
}
