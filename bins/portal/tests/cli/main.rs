//! The `portal` executable.

#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

use harness::Desk;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_portal");

/// The status, the output and the notices.
fn portal(arguments: &str, input: &str) -> (i32, String, String) {
    let run = Desk::new(PROGRAM).feed(arguments, input);
    (run.status, run.out, run.err)
}

fn fields(arguments: &str, names: &str) -> (i32, Value) {
    let (status, out, err) = portal(&format!("{arguments} --json"), "");
    let object: Value = serde_json::from_str(&out).expect(&err);
    (status, names.split(' ').map(|name| object[name].clone()).collect())
}

#[test]
fn solve_tells_the_three_outcomes_apart() {
    let solve = |arguments| fields(&format!("solve {arguments}"), "outcome optimal moves");
    assert_eq!(fields("solve", "plan"), (0, json!(["SESEN"])));
    assert_eq!(solve("--bonus --algorithm IDAstar"), (0, json!(["solved", true, 19])));
    assert_eq!(solve("--bonus --rule ice=smash"), (0, json!(["solved", true, 18])));
    assert_eq!(solve("long.txt --no-rival"), (0, json!(["solved", true, 44])));
    assert_eq!(solve("rival-hinders.txt"), (1, json!(["unsolvable", false, null])));
    assert_eq!(solve("no-way.txt --time-limit 0"), (3, json!(["stopped", false, null])));
}

#[test]
fn states_are_counted() {
    assert_eq!(fields("states no-way.txt --no-rival", "states"), (0, json!([70_643])));
    assert_eq!(fields("states --time-limit 0", "outcome states"), (3, json!(["stopped", null])));
}

#[test]
fn check_judges_a_plan() {
    let check = |arguments| fields(&format!("check {arguments}"), "valid standing optimal");
    assert_eq!(check("sesen"), (0, json!([true, "won", true])));
    assert_eq!(check("SSESEN"), (0, json!([true, "won", false])));
    assert_eq!(check("SESE"), (1, json!([false, "playing", false])));
    assert_eq!(check("SESENN"), (1, json!([false, "won", false])));
    assert_eq!(check("SESEN --bonus"), (1, json!([false, "won", false])));
    assert_eq!(check("rival-hinders.txt NWNE --no-rival"), (0, json!([true, "won-bonus", true])));
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, input, cause) in [
        ("solve -", "M.P", "standard input: line 1, column 4"),
        ("solve lng.txt", "", "did you mean `long.txt`"),
        ("solve --rule ice=smsh", "", "ice=smash"),
        ("solve --rule portal=stop --rule objects=all", "", "do not go together"),
        ("solve --level 0", "", "there is no level 0"),
        ("solve long.txt --svg long.txt", "", "would be lost"),
        ("check SEXN", "", "`sexn`, is no move"),
        ("check long.txt", "", "the last argument is the plan"),
        ("play -", "", "name a file"),
    ] {
        let (status, _, err) = portal(arguments, input);
        assert!(status == 2 && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn play_hints_warns_and_undoes() {
    let (status, out, _) = portal("play", "h w u\nsesen");
    assert!(status == 0 && out.contains("Hint: tilt south") && out.contains("in the fewest tilts possible"), "{out}");
    let folder = tempfile::tempdir().unwrap();
    let trap = folder.path().join("trap.txt");
    std::fs::write(&trap, format!("###P####\n...M....\n{}", "########\n".repeat(6))).unwrap();
    assert!(portal(&format!("play {}", trap.display()), "e").1.contains("Lost: there is no way to win from here"));
}

#[test]
fn a_generated_board_solves_in_the_length_asked_for() {
    let (_, board, _) = portal("generate --moves 15 --rival --seed 2", "");
    assert!(portal("solve -", &board).1.contains("in 15 tilts"));
    assert_eq!(fields("generate --moves 900 --time-limit 0.05", "outcome"), (3, json!(["stopped"])));
}

#[test]
fn the_first_levels_come_from_their_commands() {
    let file = include_str!("../../../../crates/portal/data/levels.txt");
    for level in file.split("; portal ").skip(1).take(8) {
        assert_eq!(portal(level.lines().next().unwrap(), "").1.trim(), format!("; portal {level}").trim());
    }
}

#[test]
fn compare_runs_every_algorithm() {
    let (status, runs) = fields("compare long.txt rival-hinders.txt --no-rival", "runs");
    let steps: Vec<_> = runs[0].as_array().unwrap().iter().map(|run| run["steps"].as_u64().unwrap()).collect();
    assert_eq!((status, steps), (0, vec![44, 44, 44, 44, 4, 4, 4, 4]));
}

#[test]
fn a_plan_is_checked_as_a_student_prints_it() {
    assert_eq!(portal("check [sud,est,sud,est,nord]", "").0, 0);
    let (status, out, _) = portal("check -", "Mosse = [nord, est, sud, est, sud].\n");
    assert!(status == 1 && out.contains("Read backwards, it would win. The shortest win takes 5."), "{out}");
}

#[test]
fn a_plan_after_a_board_needs_no_quotes() {
    Desk::new(PROGRAM).expect("check no-way.txt S E2", 1, "3 tilts");
}

#[test]
fn the_claim_that_there_is_no_win_is_marked() {
    let desk = Desk::new(PROGRAM);
    desk.expect("check rival-hinders.txt false", 0, "The answer is right");
    desk.expect("check false", 1, "there is a win in 5 tilts");
}
