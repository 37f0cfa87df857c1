//! maze, portal and hitman.

use maze::benchmark::Benchmark;
use maze::format::{self, Format};
use maze::report::CheckReport;
use maze::{Grid, Maze, Moves, Terrain};

pub fn maze(text: &str) {
    let _ = Grid::filled(8, 5, Terrain::FREE).map(|grid| format::read_scenario(text, &grid));
    let _ = format::read_patches(text);
    if let Ok(answer) = format::read_answer(text, Moves::Eight) {
        let maze = "#S###\n#...#\n###E#".parse().expect("a valid maze");
        CheckReport::new(&maze, Moves::Eight, &answer, &maze::Options::default()).expect("a verdict");
    }
    let _ = format::Reader::default().cost('~', Terrain::WALL).read(text);
    // A few digits can ask for the largest grid, which is slow to fill.
    if !text.as_bytes().windows(4).any(|window| window.iter().all(u8::is_ascii_digit)) {
        let patches =
            [(2, Terrain::WALL), (1, Terrain::FREE)].map(|(height, terrain)| Grid::filled(1, height, terrain));
        let patches = patches.into_iter().flatten().collect();
        if let Ok(scenario) = format::read_dynamic(text).and_then(|script| script.with_patches(patches))
            && scenario.grid().width() * scenario.grid().height() <= 1000
        {
            Benchmark::run_dynamic(&scenario, &maze::Options::default(), |_| ()).expect("checked answers");
        }
    }
    let Ok(maze) = text.parse::<Maze>() else { return };
    if maze.grid().width() * maze.grid().height() <= 1000 {
        maze::solve(&maze, Moves::Eight, &maze::Options::default()).expect("a checked answer");
        maze::FlowField::new(&maze::Map::of_maze(&maze, Moves::Eight), maze.exits()).expect("a checked field");
        for written in [Format::Text, Format::Prolog].into_iter().flat_map(|to| format::write(&maze, to)) {
            let again: Maze = written.parse().expect("what we write is read");
            assert_eq!((again.grid(), again.start()), (maze.grid(), maze.start()));
        }
    }
}

pub fn portal(text: &str) {
    let _ = text.parse::<portal::Switch>();
    if let Ok(plan) = text.parse::<portal::Plan>() {
        if plan.len() <= 1000 {
            let board = portal::EXAMPLE.parse().expect("a valid board");
            assert!(portal::check::replay(&board, portal::Rules::default(), &plan).plan().len() <= plan.len());
        }
        assert_eq!(plan.to_string().parse(), Ok(plan));
    }
    let Ok(board) = text.parse::<portal::Board>() else { return };
    assert_eq!(board.to_string().parse(), Ok(board));
    let options = portal::Options::default().limits(portal::Limits::none().max_expansions(200));
    assert!(portal::solve(&board, portal::Rules::default(), &options).is_ok());
}

pub fn hitman(text: &str) {
    let _ = hitman::format::read_plan(text);
    let _ = text.parse::<hitman::explore::Policy>();
    if let Ok(log) = text.parse::<hitman::explore::TrialLog>() {
        assert_eq!(log.to_string().parse().as_ref(), Ok(&log));
    }
    if let Ok(weights) = text.parse::<hitman::explore::Weights>() {
        assert_eq!(weights.to_string().parse().as_ref(), Ok(&weights));
        let map = "size 3 2\nstart 0 0 N\nT GS P\n. . CW".parse().expect("a valid map");
        hitman::explore::explore(&map, &hitman::explore::Options::default().weights(weights).without_sat())
            .expect("a checked map");
    }
    let Ok(map) = text.parse::<hitman::Map>() else { return };
    assert_eq!(map.to_string().parse().as_ref(), Ok(&map));
    if map.cells().count() <= 16 {
        hitman::plan::plan(&map, &hitman::plan::Options::default()).expect("a checked mission");
    }
}

pub fn referee(text: &str) {
    let mut referee = hitman::referee::Referee::new(hitman::EXAMPLE.parse().expect("a valid map"));
    text.lines().for_each(|line| assert!(!referee.answer(line).contains('\n')));
}
