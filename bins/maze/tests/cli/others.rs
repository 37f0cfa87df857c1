//! `compare`, `generate`, `scen` and the help.

use std::fs;

use serde_json::json;

use crate::{maze, maze_with};

#[test]
fn compare_runs_every_algorithm_on_the_example() {
    let run = maze("compare");
    assert_eq!(run.status, 0);
    for algorithm in ["bfs", "iddfs", "astar", "idastar", "jps"] {
        assert!(
            run.out.lines().any(|line| line.starts_with(algorithm) && line.contains("best, proved")),
            "{}",
            run.out
        );
    }
}

#[test]
fn compare_writes_one_set_of_figures_three_ways() {
    let folder = tempfile::tempdir().unwrap();
    let csv = folder.path().join("a.csv");
    let chart = folder.path().join("a.svg");
    let arguments = "compare hills.txt no-way-out.txt -a bfs,astar --json --csv";
    let answer = maze_with(arguments, &[&csv, "--chart".as_ref(), &chart], "").json();
    let outcomes: Vec<_> =
        answer["runs"].as_array().unwrap().iter().map(|run| run["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["solved", "solved", "unsolvable", "unsolvable"]);
    let csv = fs::read_to_string(csv).unwrap();
    assert_eq!(csv.lines().skip(1).map(|line| line.split(',').nth(2).unwrap()).collect::<Vec<_>>(), outcomes);
    assert!(roxmltree::Document::parse(&fs::read_to_string(chart).unwrap()).is_ok());
    assert_eq!(maze("compare --time-limit 0").status, 3);
}

#[test]
fn a_generated_maze_solves_alike_from_text_and_from_facts() {
    let folder = tempfile::tempdir().unwrap();
    let facts = folder.path().join("a.PL");
    assert_eq!(maze_with("generate --seed 3 --output", &[&facts], "").status, 0);
    assert!(fs::read_to_string(&facts).unwrap().contains("num_righe(19)."));
    let from_text = maze_with("solve - --json", &[], maze("generate --seed 3").out).json();
    assert_eq!(from_text["outcome"], "solved");
    assert_eq!(maze_with("solve --json", &[&facts], "").json()["path"], from_text["path"]);
    assert_eq!(maze("generate --width 100000 --height 100000").status, 2);
}

#[test]
fn a_generated_map_comes_with_the_flags_for_all_its_exits() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("a.map");
    let notice = maze_with("generate --exits 3 --sealed-exits 2 --output", &[&map], "").err;
    let flags = notice.split_once("; try ").unwrap().1.lines().next().unwrap();
    assert_eq!(flags.matches("--exit").count(), 3);
    assert_eq!(maze_with(&format!("solve {flags}"), &[&map], "").status, 0);
}

#[test]
fn scen_checks_lengths_and_gives_them_even_on_a_mismatch() {
    let run = maze("scen yard.map yard.map.scen --json --threads 2");
    let answer = run.json();
    assert_eq!((run.status, &answer["queries"], &answer["mismatches"]), (0, &json!(3), &json!(0)));
    assert!(answer["mean_micros"].is_f64() && answer["preprocess_millis"].is_f64());

    let wrong = "version 1\n0 m 8 5 0 0 7 0 7.01\n0 m 8 5 0 0 0 0 0\n";
    let run = maze_with("scen yard.map - --json", &[], wrong);
    assert_eq!((run.status, &run.json()["mismatches"], &run.json()["lengths"]), (1, &json!(1), &json!([7.0, 0.0])));
    assert!(maze_with("scen yard.map -", &[], wrong).out.contains("7.0100"));
    assert_eq!(maze("scen yard.map yard.map.scen --time-limit 0").status, 3);
}

#[test]
fn every_command_shows_an_example() {
    for command in ["", "solve", "compare", "generate", "scen", "completions"] {
        assert!(maze(&format!("{command} --help")).out.contains("Example"), "{command}");
    }
    assert!(maze("completions bash").out.contains("--algorithm"));
    assert!(maze("--version").out.starts_with("maze "));
}
