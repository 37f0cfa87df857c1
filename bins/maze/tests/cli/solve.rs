//! `maze solve`.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{maze, maze_with};

#[test]
fn without_a_file_it_solves_the_example_and_says_so() {
    let run = maze("solve");
    assert_eq!(run.status, 0);
    assert!(run.err.contains("built-in example") && run.out.contains("proved shortest") && !run.out.contains('\x1b'));
}

#[test]
fn json_has_the_fixed_fields() {
    let answer = maze_with("solve - --json", &[], "S2\n#E").json();
    let fields = ["version", "outcome", "optimal", "steps", "cost", "path"].map(|name| answer[name].clone());
    assert_eq!(json!(fields), json!([1, "solved", true, 2, 3, [[0, 0], [1, 0], [1, 1]]]));
    assert_eq!(maze_with("solve - --json --diagonal", &[], "S.\n.E").json()["steps"], 1);
    assert_eq!(maze("solve two-exits.pl --json").json()["steps"], 9);
    assert_eq!(maze("solve yard.map --start 0,4 --exit 7,4 --json").json()["steps"], 11);
}

#[test]
fn only_a_proved_route_is_optimal() {
    let optimal = |algorithm: &str| maze(&format!("solve hills.txt --json -a {algorithm}")).json()["optimal"] == true;
    assert!(["auto", "astar", "IDAstar", "bidirectional", "jps"].into_iter().all(optimal));
    assert!(!["bfs", "dfs", "iddfs", "greedy"].into_iter().any(optimal));
    assert!(maze("solve hills.txt -a jps").out.contains("jps expanded"));
}

#[test]
fn impossible_and_stopped_are_kept_apart() {
    for algorithm in ["auto", "iddfs", "idastar"] {
        let run = maze(&format!("solve no-way-out.txt --json -a {algorithm}"));
        assert_eq!((run.status, &run.json()["outcome"]), (1, &json!("unsolvable")));
    }
    let run = maze("solve no-way-out.txt --json --time-limit 0");
    assert_eq!((run.status, &run.json()["outcome"], &run.json()["path"]), (3, &json!("stopped"), &json!([])));
}

#[test]
fn routes_are_counted_and_listed() {
    let answer = maze_with("solve - --json --count --routes 3", &[], "S.\n2E").json();
    let paths = [[[0, 0], [1, 0], [1, 1]], [[0, 0], [0, 1], [1, 1]]];
    assert_eq!(json!([answer["routes"], answer["costs"], answer["paths"]]), json!(["1", [2, 3], paths]));
    let out = maze_with("solve - --count --routes 2 -d", &[], "S..\n..E").out;
    assert!(out.contains("exactly 2 shortest routes") && out.contains("to (2, 1): 1SE 1E"), "{out}");

    let row = ".".repeat(70);
    let open = format!("S{row}\n{}{row}E", format!(".{row}\n").repeat(69));
    assert_eq!(
        maze_with("solve - --json --count", &[], open).json()["routes"],
        "93820969697840041204785894580506297666600"
    );

    let none = maze("solve no-way-out.txt --json --count --routes 2");
    assert_eq!(json!([none.status, none.json()["routes"], none.json()["costs"]]), json!([1, "0", []]));
    let stopped = maze("solve hills.txt --json --count --routes 2 --time-limit 0").json();
    assert!(stopped["routes"].is_null() && stopped["count_reason"].is_string() && stopped["routes_reason"].is_string());
    assert_eq!(maze("solve --routes 0").status, 2);
}

#[test]
fn a_trace_lists_g_h_and_f() {
    let out = maze_with("solve - -a astar --trace", &[], "S3E").out;
    let rows: Vec<Vec<_>> = out.lines().take(3).map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows, [["#", "x", "y", "g", "h", "f"], ["1", "0", "0", "0", "2", "2"], ["2", "1", "0", "3", "1", "4"]]);
}

#[test]
fn bad_input_names_its_cause() {
    let cases = [
        ("solve -", "S.\n...E", "standard input: line 2: this row has 4 cells"),
        ("solve -", "..E", "no start; mark a cell `S`"),
        ("solve -", "", "standard input: it is empty"),
        ("solve yard.map", "", "a map needs --start X,Y"),
        ("solve yard.map --start 1,1 --exit 0,0", "", "yard.map: the start (1, 1) is blocked"),
        ("solve hill.txt", "", "did you mean `hills.txt`?"),
        ("solve -a astra", "", "'astar'"),
        ("solve --time-limit -1", "", "expected seconds"),
    ];
    for (arguments, input, expected) in cases {
        let run = maze_with(arguments, &[], input);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(expected), "{arguments}: {}", run.err);
    }
}

#[test]
fn utf16_is_read() {
    let bytes: Vec<u8> = "\u{feff}S.E\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(maze_with("solve - --json", &[], bytes).json()["steps"], 2);
}

#[test]
fn a_picture_replaces_a_file_only_on_success_and_never_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old");
    fs::write(&file, "SE").unwrap();
    assert_eq!(maze_with("solve - --svg", &[&file], "ragged").status, 2);
    assert_eq!(maze_with("solve --svg", &[&file, &file], "").status, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "SE");
    assert_eq!(maze_with("solve --animate --svg", &[&file], "").status, 0);
    assert!(roxmltree::Document::parse(&fs::read_to_string(&file).unwrap()).is_ok());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(crate::PROGRAM);
    let output = command.args(["generate"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
