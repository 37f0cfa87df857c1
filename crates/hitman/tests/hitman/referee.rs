//! The referee's prices and its protocol.

use hitman::check;
use hitman::format::read_plan;
use hitman::referee::Referee;
use serde_json::{Value, json};

use crate::map;

#[test]
fn each_action_has_its_price() {
    for (rows, plan, expected) in [
        // Every action in sight pays, and stepping out of sight does not.
        (". GS ./. . ./. . .", "MRLM", vec![6, 6, 6, 1]),
        // A wall stops a move, and a thing in between stops a guard's sight.
        ("GS ./D ./. #", "M", vec![1]),
        // A civilian hides him from guards, and is one witness.
        (". GS ./D CN .", "DMU", vec![1, 1, 101]),
        // The suit waives turning and killing, but not taking or neutralizing.
        (". GS GS/D P T", "DUMPRLMK", vec![1, 1, 1, 6, 1, 1, 1, 101]),
        // A guard whose view the victim blocked is a witness.
        (". GN GW", "G", vec![121]),
        // One who faces Hitman cannot be neutralized.
        (". GW", "G", vec![6]),
    ] {
        let route = check::replay(&map(rows), &read_plan(plan).unwrap()).route;
        let totals: Vec<_> = [0].into_iter().chain(route.steps().iter().map(|step| step.penalty)).collect();
        assert_eq!(totals.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(), expected, "{rows}");
    }
}

#[test]
fn a_game_goes_on_after_bad_calls() {
    let mut referee = Referee::new(map("GS ./. P"));
    let mut call = |line: &str| serde_json::from_str::<Value>(&referee.answer(line)).unwrap();
    for line in [
        "",
        "move",
        "[\"move\", null]",
        "{\"action\":3}",
        "{\"action\":\"send_content\"}",
        r#"{"action":"send_content","guess":[[0,0,"X"]]}"#,
    ] {
        assert_eq!(call(line)["error"], "invalid_call", "{line}");
    }
    assert!(call(r#"{"action":"mvoe"}"#)["message"].as_str().unwrap().ends_with("did you mean `move`?"));
    let mut act = |name: &str| call(&json!({ "action": name, "guess": [[1, 0, "P"], [-1, 0, "."]] }).to_string());
    assert_eq!(act("move")["error"], "invalid_phase");
    assert_eq!(act("start_phase1")["status"]["is_in_guard_range"], false, "the flag is not yet evaluated");
    assert_eq!(act("turn_clockwise")["status"]["is_in_guard_range"], true);
    for refused in ["start_phase1", "get_map", "take_weapon"] {
        assert_eq!(act(refused)["error"], "invalid_phase");
    }
    assert_eq!(act("end_phase1")["result"], json!({ "ok": false }));
    assert_eq!(act("send_content")["result"], json!({ "ok": false }));
    assert_eq!(act("send_content")["error"], "already_guessed");
    assert_eq!(act("end_phase1")["result"], json!({ "ok": true, "score": -4, "actions": 1 }));
    assert_eq!(act("get_map")["result"]["map"][2], json!([0, 1, "GS"]));
    assert_eq!(act("start_phase2")["status"]["penalties"], 0);
    assert_eq!(act("start_phase2")["error"], "invalid_phase");
}

#[test]
fn a_map_that_was_read_cannot_be_handed_in() {
    let mut referee = Referee::new(map(". P"));
    referee.start_phase2().unwrap();
    let copied: Vec<_> = referee.get_map().unwrap().cells().collect();
    assert!(referee.send_content(copied).is_err());
}

#[test]
fn he_sees_three_cells_to_the_first_thing_and_hears_up_to_five_within_two() {
    let status = |rows| hitman::referee::Referee::new(map(rows)).start_phase1().unwrap();
    assert_eq!([". . . . .", ". . P . .", ". # . . .", ". ."].map(|rows| status(rows).vision.len()), [3, 2, 1, 1]);
    let crowds = ["CN . . ./. . . ./. . . ./. . . CN", ". . GN/. . ./. . CN", "CN CN CN/CN CN CN/. CN CN"];
    assert_eq!(crowds.map(|rows| status(rows).hear), [0, 2, 5]);
}
