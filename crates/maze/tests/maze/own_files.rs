//! The forms in which people have their mazes and their plans.

use maze::format::{self, Format, Reader};
use maze::report::CheckReport;
use maze::{Algorithm, Cell, FlowField, Grid, Map, Maze, Moves, Options, Point, Terrain, any_angle};
use proptest::prelude::*;

use crate::support::{any_moves, cells, least_cost, seeded};

#[test]
fn every_way_to_type_a_maze_gives_the_same_one() {
    let maze: Maze = "S.#\n#..\n#.E".parse().unwrap();
    for text in [
        "S #\n#\n# E",
        "  A #\n  #  \n  # B\n",
        "s.█\n█..\n█.g",
        "S . #\n# . .\n# . E",
        "S,.,#,\n#,.,.,\n#,.,E,\n,,,",
        "S;;#\n#;;\n#;;E",
        "S\t\t#\n#\t\t\n#\t\tE",
        "maze = [['S', ' ', '#'],\n  ['#', ' ', ' '],\n  ['#', ' ', 'E']\n]",
        "[\n [\n  \"S\",\n  \".\",\n  \"#\"\n ],\n [\"#\", \".\",\n \".\"], [\"#\", \".\", \"E\",]]",
        ";;\n; a;b\nS.#\n#..\n#.E",
        "S   #\n#    \n#   E",
        r##"["S #", "#  ", "# E"]"##,
        "[[S . #]\n [# . .]\n [# . E]]",
        r##"{"maze": [["S",".","#"],["#",".","."],["#",".","E"]], "scale": [1,1,1]}"##,
        "num_righe(3). % rows = 3\nnum_col(3). iniziale(pos(1,1)). finale(pos(3,3)).\noccupata(pos(1,3)). occupata(pos(2,1)). occupata(pos(3,1)).",
        "3 3\n0 0\n2 2\n0 0 1\n1 0 0\n1 0 0",
        "3 3\n0 0\n2 2\n110\n011\n011",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&maze), "{text}");
    }
}

#[test]
fn blank_rows_and_columns_are_free_cells() {
    for text in ["S#E\n   \n", "S\t#\tE\n\t\t\n", "S,#,E\n,,"] {
        assert_eq!(text.parse::<Maze>(), "S#E\n...".parse(), "{text}");
    }
    assert_eq!("S,,\n#,#,\nE,,".parse::<Maze>(), "S..\n##.\nE..".parse());
    let mud = Reader::default().cost(',', Terrain::with_cost(3).unwrap()).read("S,,\n,#,\n,,E").unwrap();
    assert_eq!(mud.into_maze().ok(), "S33\n3#3\n33E".parse().ok());
}

#[test]
fn a_doubt_is_refused() {
    for (text, cause) in [
        ("1111\n1S1E\n1   ", "--cost 1=wall"),
        ("1,S,1,E\n1,,,", "--cost 1=wall"),
        ("a = [[S,0],[0,E]]\nb = [[0,0],[0,0]]", "second array"),
        ("0,1,2\n0,1,0\n0,0,0", "remove any heading"),
    ] {
        assert!(text.parse::<Maze>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn only_the_end_points_or_a_cost_say_whether_one_is_a_wall() {
    let walls = |reader: Reader, text| {
        reader.read(text).map(|read| cells(&read.grid).filter(|&cell| !read.grid.is_free(cell)).count())
    };
    let from = |x| Reader::default().start(Cell::new(x, 0));
    assert_eq!(walls(from(0), "[[0, 1], [0, 0]]"), Ok(1));
    assert_eq!(walls(from(1), "[[0, 1], [0, 0]]"), Ok(3));
    assert_eq!(walls(Reader::default().cost('0', Terrain::WALL), "S0\n1E"), Ok(1));
    for (reader, text) in [(Reader::default(), "S0\n1E"), (from(0).exit(Cell::new(1, 0)), "01\n00")] {
        assert!(walls(reader, text).unwrap_err().to_string().contains("--cost 1=wall"), "{text}");
    }
}

#[test]
#[cfg(feature = "image")]
fn an_image_is_refused_by_its_header_or_for_a_doubt() {
    let read = |bytes: &[u8]| Reader::default().read_image(bytes);
    assert_eq!(read(b"P5 9000 9000 255\n").unwrap_err().kind(), maze::ErrorKind::TooLarge);
    assert!(read(b"P3 0 5 255\n").unwrap_err().to_string().contains("no pixels"));
    let light_walls = b"P2 5 3 1\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n";
    assert!(read(light_walls).unwrap_err().to_string().contains("--invert"));
    let maze = Reader::default().invert().read_image(light_walls).unwrap().into_maze();
    assert_eq!(maze.ok(), "#S###\n#...#\n###E#".parse().ok());
}

#[test]
#[cfg(feature = "image")]
fn a_coloured_pixel_is_refused_and_a_grey_or_tinted_one_is_not() {
    let read =
        |middle| Reader::default().read_image(format!("P3 3 1 255\n255 255 255 {middle} 255 255 255\n").as_bytes());
    for colour in ["255 0 0", "0 0 255", "255 255 0"] {
        assert!(read(colour).unwrap_err().to_string().contains("the pixel (1, 0) is coloured"), "{colour}");
    }
    let is_free = |middle| read(middle).unwrap().grid.is_free(Cell::new(1, 0));
    assert_eq!(["205 205 205", "250 245 225"].map(is_free), [false, true]);
}

#[test]
fn a_plan_is_marked_where_it_goes_wrong() {
    let verdict = |maze: &str, plan| {
        let answer = format::read_answer(plan, Moves::Four).unwrap();
        CheckReport::new(&maze.parse().unwrap(), Moves::Four, &answer, &Options::default()).unwrap().to_string()
    };
    for (plan, expected) in [
        ("[sud,est]", "It is proved shortest"),
        ("S E W E", "in 4 steps, at a cost of 4. The shortest route takes 2 steps"),
        ("[est,sud]", "step 1, east from (0, 0), runs into a wall; read backwards, it would be valid"),
        ("SS", "step 2, south from (0, 1), leaves the maze"),
        ("south", "it ends at (0, 1), which is not an exit"),
        ("S1 E1", "It is proved shortest"),
        ("(0,0), (0,1), (1,1)", "as (x, y) from 0.\nThe plan reaches"),
        ("Start: (0, 0)\nPath: [[0, 0], [1, 0], [1, 1]]", "as (row, column) from 0.\nThe plan reaches"),
        ("P = [pos(1,1), pos(2,1), pos(2,2)].", "as (row, column) from 1.\nThe plan reaches"),
        ("(0,1) -> (1,1)", "It is proved shortest"),
        ("(0,0) (0,1) (2,1)", "step 2, from (0, 1) to (2, 1), is not to a neighbour"),
        ("(2,2) (2,1) (1,1)", "read backwards, it would be valid"),
        ("false.", "wrong: the exit at (1, 1) can be reached"),
    ] {
        assert!(verdict("S#\n.E", plan).contains(expected), "{}", verdict("S#\n.E", plan));
    }
    assert!(verdict("S#E", "false.").contains("The answer is right"));
    for (plan, cause) in [("(0,0) (0,1) (-1,1)", "after (0, 1)"), ("A: (0,0) (0,1)\nB: (0,0) (1,0)", "several")] {
        assert!(format::read_answer(plan, Moves::Four).unwrap_err().to_string().contains(cause), "{plan}");
    }
}

#[test]
fn thin_walls_block_sight_and_refuse_what_cannot_see_them() {
    let maze: Maze = "+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+".parse().unwrap();
    let map = Map::of_maze(&maze, Moves::Eight);
    let sees = |x, y| any_angle::line_of_sight(&map, Point::centre(maze.start()), Point::centre(Cell::new(x, y)));
    assert_eq!([sees(1, 0), sees(1, 1), sees(0, 1)], [false, false, true]);
    assert!(maze.clone().for_unit(2).is_err() && format::write(&maze, Format::Text).is_err());
    assert!(
        any_angle::Solver::new()
            .solve(&map, Point::centre(maze.start()), &[Point::centre(maze.exits()[0])], &maze::Limits::none())
            .is_err()
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// With four moves, the same maze with a cell for each wall and post has routes of twice the length.
    #[test]
    fn thin_walls_stop_every_search(walls in proptest::collection::vec(0..3_u8, 50), moves in any_moves()) {
        let mut grid = Grid::filled(5, 5, Terrain::FREE).unwrap();
        let mut doubled = Grid::from_fn(9, 9, |Cell { x, y }| if x % 2 + y % 2 == 2 { Terrain::WALL } else { Terrain::FREE }).unwrap();
        for (cell, rolls) in cells(&grid).zip(walls.chunks(2)) {
            for ((dx, dy), _) in [(1, 0), (0, 1)].into_iter().zip(rolls).filter(|&(_, &roll)| roll == 0) {
                if grid.add_thin_wall(cell, Cell::new(cell.x + dx, cell.y + dy)).is_ok() {
                    doubled.set(Cell::new(2 * cell.x + dx, 2 * cell.y + dy), Terrain::WALL).unwrap();
                }
            }
        }
        let maze = Maze::new(grid.clone(), Cell::new(0, 0), vec![Cell::new(4, 4)]).unwrap();
        prop_assert_eq!(format::write(&maze, Format::ThinWalls).unwrap().parse(), Ok(maze.clone()));
        let expected = least_cost(&doubled, Moves::Four, Cell::new(0, 0), &[Cell::new(8, 8)]).map(|cost| cost / 2.0);
        let map = Map::prepared(grid, moves);
        // The field's check proves it shortest, with diagonals too.
        let least = FlowField::new(&map, maze.exits()).unwrap().distance(maze.start());
        prop_assert_eq!(least.is_some(), expected.is_some());
        if moves == Moves::Four {
            prop_assert_eq!(least, expected);
        }
        prop_assert_eq!(map.regions().of(maze.start()) == map.regions().of(maze.exits()[0]), expected.is_some());
        for algorithm in [Algorithm::Auto, Algorithm::Jps, Algorithm::Bidirectional] {
            let solution = maze::Solver::new().solve(&map, maze.start(), maze.exits(), &Options::default().algorithm(algorithm));
            let cost = solution.unwrap().outcome.solved().map(|route| route.cost());
            prop_assert!((cost.unwrap_or(-1.0) - least.unwrap_or(-1.0)).abs() < 1e-6);
        }
    }
}
