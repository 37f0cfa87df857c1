//! The `hitman` executable.

mod cases;
#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

use harness::Desk;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hitman");

/// The status, the output and the notices of a run among the fixtures.
fn hitman(arguments: &str, input: &str) -> (Option<i32>, String, String) {
    let run = Desk::new(PROGRAM).feed(arguments, input);
    (Some(run.status), run.out, run.err)
}

/// The status, and then the values at some JSON pointers.
fn fields(arguments: &str, pointers: &[&str]) -> Value {
    let (status, out, err) = hitman(&format!("{arguments} --json"), "");
    let object: Value = serde_json::from_str(&out).expect(&err);
    [json!(status)].into_iter().chain(pointers.iter().map(|pointer| object.pointer(pointer).unwrap().clone())).collect()
}

#[test]
fn plan_says_what_it_has_proved() {
    let plan = |arguments: &str| fields(arguments, &["/outcome", "/optimal"]);
    assert_eq!(fields("plan", &["/penalty", "/optimal"]), json!([0, 46, true]));
    assert_eq!(plan("plan witnesses.map --planner staged"), json!([0, "solved", false]));
    assert_eq!(plan("plan crowded.map --time-limit 0"), json!([0, "solved", false]));
    assert_eq!(plan("plan impossible.map"), json!([1, "unsolvable", false]));
}

#[test]
fn a_plan_passes_check_and_half_of_it_does_not() {
    let plan = fields("plan", &["/plan"])[1].as_str().unwrap().to_owned();
    assert_eq!(fields(&format!("check --plan {plan}"), &["/valid", "/penalty"]), json!([0, true, 46]));
    assert_eq!(fields(&format!("check --plan K{}", &plan[..20]), &["/valid", "/failed"]), json!([1, false, [1]]));
}

#[test]
fn explore_and_run_report_the_map() {
    assert_eq!(fields("explore", &["/cells", "/cells_right", "/complete"]), json!([0, 42, 42, true]));
    assert_eq!(fields("explore --explorer frontier --budget 0", &["/plan", "/complete"]), json!([0, "", false]));
    assert_eq!(fields("run", &["/phase1/cells_right", "/phase2/penalty"]), json!([0, 42, 46]));
    assert!(hitman("explore --dimacs -", "").1.contains("\np cnf "));
    assert!(hitman("explore --animate", "").1.contains("~ unknown\nstart\n"));
    assert_eq!(fields("compare witnesses.map", &["/runs/5/strategy", "/runs/5/penalty"]), json!([0, "whole", 106]));
}

#[test]
fn the_referee_answers_each_line() {
    let (status, out, _) = hitman("referee", "{\"action\":\"start_phase1\"}\nnonsense\n\n{\"action\":\"move\"}");
    let answers: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, answers.len()), (Some(0), 3));
    assert_eq!((&answers[1]["error"], &answers[2]["status"]["position"]), (&json!("invalid_call"), &json!([0, 1])));
}

#[test]
fn a_person_can_play_both_phases() {
    let plan = fields("plan", &["/plan"])[1].as_str().unwrap().to_owned();
    let (_, out, _) = hitman("play", &format!("mrf{plan}"));
    assert!(out.contains("cells right") && out.contains("Penalty 46 (+1). Mission complete."), "{out}");
}

#[test]
fn generated_maps_and_tuned_weights_are_read_back() {
    let (_, map, _) = hitman("generate --width 8 --height 8 --seed 3", "");
    assert!(hitman("plan -", &map).1.contains("proved cheapest"));
    assert!(hitman("pddl -", &map).1.contains("(at c0-0)"));
    let (_, weights, _) = hitman("tune --explorer frontier --maps 2 --trials 3", "");
    assert_eq!(hitman("explore --explorer frontier --weights -", &weights).0, Some(0));
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, input, cause) in [
        ("plan -", "size 1 1\nstart 0 0 N\nQ", "standard input: line 3, column 1"),
        ("plan -", "world = [[HC.WALL, HC.PIANO_WIRE, HC.TARGET]]", "choose another cell with --start"),
        ("generate --width 500", "", "sides run from 1 to 128"),
        ("check --plan MX", "", "column 2"),
        ("referee -", "", "must be a file"),
        ("explore --svg - --json", "", "only one of"),
        ("plan crowded.map --svg crowded.map", "", "would be lost"),
    ] {
        let (status, _, err) = hitman(arguments, input);
        assert!(status == Some(2) && err.contains(cause), "{arguments}: {err}");
    }
}
