//! Reading and writing.

use maze::format::{self, Format};
use maze::{Cell, ErrorKind, Maze};
use proptest::prelude::*;

use crate::support::{any_maze, seeded};

const FACTS: &str =
    "% two rows\nnum_righe(2). num_colonne(3).\niniziale(pos(1,1)).\nfinale(pos(2, 3)).\noccupata(pos(1,2)).\n";
const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
const SCENARIO: &str = "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t3\n";

fn error(text: &str) -> String {
    text.parse::<Maze>().unwrap_err().to_string()
}

#[test]
fn the_three_formats_describe_one_grid() {
    let maze: Maze = "S#.\n..E".parse().unwrap();
    assert_eq!(FACTS.parse(), Ok(maze.clone()));
    assert_eq!(&format::read(MAP).unwrap().grid, maze.grid());
    assert_eq!("\n; a note\n  s#. \n\n..e\n\n".parse(), Ok(maze));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let cases = [
        ("S..\n..\n..E".to_owned(), "line 2: this row has 2 cells, but the first row has 3"),
        ("...\n..E".to_owned(), "the maze has no start"),
        ("S..".to_owned(), "the maze has no exit"),
        ("S.E\n.S.".to_owned(), "line 2, column 2: this is a second start"),
        ("S.E\n.0.".to_owned(), "line 2, column 2: '0' is not a cell"),
        ("S E".to_owned(), "a space inside a row"),
        (" \n".to_owned(), "empty"),
        ("; maze format 2\nSE".to_owned(), "line 1: this file is in maze format 2"),
        (SCENARIO.to_owned(), "this is a scenario file"),
        (MAP.replace("height 2", "height 3"), "line 2: the header gives a height of 3, but the map has 2 rows"),
        (MAP.replace("height 2", "height 1"), "line 2: the header gives a height of 1, but the map has 2 rows"),
        (MAP.replace("width 3", "width 4"), "line 5: this row has 3 cells, but the header gives a width of 4"),
        (MAP.replace("height 2", "height 99999999999"), "line 2: a maze has 1 to 268435456 cells"),
        (FACTS.replace("pos(1,2)", "pos(1,1)"), "the start pos(1,1) is blocked"),
        (FACTS.replace("pos(1,2)", "pos(0,2)"), "line 5: pos(0,2) is outside"),
        (FACTS.replace("occupata", "ocupata"), "did you mean `occupata`?"),
        (FACTS.to_owned() + "occupata(pos(2,C)) :- C < 3.", "line 6: `occupata` is defined by a rule"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).contains(expected), "{text:?} gave {:?}", error(&text));
    }
}

#[test]
fn errors_have_their_kinds() {
    let cases = [
        ("S.x".to_owned(), ErrorKind::Malformed),
        ("S..".to_owned(), ErrorKind::Invalid),
        ("; maze format 2\nSE".to_owned(), ErrorKind::UnsupportedVersion),
        (MAP.replace("height 2", "height 99999999999"), ErrorKind::TooLarge),
        (MAP.replace("height 2", "height 0"), ErrorKind::Invalid),
        (FACTS.replace("occupata", "ocupata"), ErrorKind::UnknownName),
    ];
    for (text, kind) in cases {
        assert_eq!(text.parse::<Maze>().unwrap_err().kind(), kind, "{text:?}");
    }
    let grid = format::read(MAP).unwrap().grid;
    assert_eq!(format::read_scenario("version 2", &grid).unwrap_err().kind(), ErrorKind::UnsupportedVersion);
}

#[test]
fn scenarios_are_held_against_their_map() {
    let grid = format::read(MAP).unwrap().grid;
    for text in [SCENARIO.to_owned(), SCENARIO.replace('\t', " ").replace('\n', "\r\n\r\n").replace("n 1", "n 1.0")] {
        let query = format::read_scenario(&text, &grid).unwrap().queries()[0];
        assert_eq!((query.start, query.goal, query.length), (Cell::new(0, 0), Cell::new(2, 1), 3.0));
    }
    let error = |from, to| format::read_scenario(&SCENARIO.replace(from, to), &grid).unwrap_err().to_string();
    assert!(error("3\t2\t", "2\t3\t").contains("for a map 2 wide and 3 high"));
    assert!(error("\t3\n", "\n").contains("this line has 8"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(plain in any_maze(1), hilly in any_maze(9)) {
        prop_assert_eq!(format::write(&plain, Format::Prolog).unwrap().parse(), Ok(plain.clone()));
        prop_assert_eq!(&format::read(&format::write(&plain, Format::MovingAi).unwrap()).unwrap().grid, plain.grid());
        match format::write(&hilly, Format::Text) {
            Ok(text) => prop_assert_eq!(text.parse(), Ok(hilly)),
            Err(_) => prop_assert!(hilly.exits().contains(&hilly.start())),
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn damaged_files_are_read_or_refused_with_a_line_that_exists(
        sample in proptest::sample::select(vec![FACTS, MAP, SCENARIO, "; c\nS#.\n.5E\n", "+-+-+\n|S E|\n+-+-+\n", "2 2\n0 0\n1 1\n0,1\n0,0\n", "####\n#A B\n####\n"]),
        edits in proptest::collection::vec((any::<usize>(), 0..4_usize, "[ -~\t\r\né€]{0,3}|9{1,22}"), 1..4),
    ) {
        let mut characters: Vec<char> = sample.chars().collect();
        for (at, removed, added) in edits {
            let at = at % (characters.len() + 1);
            characters.splice(at..characters.len().min(at + removed), added.chars());
        }
        let text: String = characters.into_iter().collect();
        let errors = [text.parse::<Maze>().err(), format::read_scenario(&text, &format::read(MAP).unwrap().grid).err()];
        for line in errors.into_iter().flatten().filter_map(|error| error.line()) {
            prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
        }
    }
}

#[test]
fn walls_under_another_name_are_refused() {
    for clause in ["muro(1,2).", "occupato(pos(R,2)) :- between(1,2,R)."] {
        let text = format!("num_righe(2). num_colonne(3). iniziale(pos(1,1)). finale(pos(1,3)). {clause}");
        assert!(maze::format::read(&text).unwrap_err().to_string().contains("did you mean `occupata`"));
    }
}
