//! Units, terrain, any angle, fields and regions.

use serde_json::json;

use crate::{maze, maze_with};

const GAP: &str = "S..#E.\n......\n...#..\n......\n......";

#[test]
fn a_larger_unit_goes_round_a_narrow_gap_and_lists_its_moves() {
    let solve = |flags: &str| maze_with(&format!("solve - --json {flags}"), &[], GAP);
    assert_eq!([&solve("").json()["steps"], &solve("--size 2").json()["steps"]], [6, 10]);
    assert_eq!(maze_with("solve - --json -d", &[], "S..\n#.E").json()["moves"], json!(["east", "south-east"]));
    let refused = solve("--size 3");
    assert!(refused.status == 2 && refused.err.contains("does not fit at the exit (4, 0)"), "{}", refused.err);
    let one_of_two = solve("--size 2 --exit 5,4 --exit 4,0");
    assert!(one_of_two.status == 0 && one_of_two.err.contains("the exit (5, 4) is too narrow"));
    assert_eq!(maze_with("field - --size 2 --exit 5,4 --exit 4,0", &[], GAP).status, 0);
    assert!(maze_with("solve - --set 0,0=wall", &[], "ES.E").err.contains("the exit (0, 0) is walled up"));
}

#[test]
fn characters_cells_and_patches_take_any_cost() {
    let solve = |flags: &str| maze_with(&format!("solve - --json {flags}"), &[], "S~-.E");
    assert_eq!(solve("--cost ~=2.5 --cost -=0.25").json()["cost"], 4.75);
    assert_eq!(solve("--cost ~=1 --cost -=1 --set 3,0=1000").json()["cost"], 1003);
    assert_eq!(solve("--cost ~=wall --cost -=1").status, 1);
    for (flags, cause) in [
        ("--cost ~=0", "a cost is a number from 0.001"),
        ("--cost ~=2,5", "a decimal point"),
        ("--cost e=2", "mark the start and the exits"),
        ("--cost w=2 --cost W=wall", "is given two costs"),
        ("--cost é=2", "cannot stand for a terrain"),
        ("--cost ~=1 --cost -=1 --set 9,0=2", "(9, 0) is outside"),
        ("--cost ~=1 --cost -=1 --patch 0,0=hills.txt", "hills.txt: the patch's bottom right"),
        ("--cost ~=2 --cost -=1 --any-angle", "use --diagonal --smooth"),
    ] {
        let run = solve(flags);
        assert!(run.status == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
    assert_eq!(maze_with("solve yard.map --start 0,0 --exit 1,0 --patch 1,0=- --json", &[], "7").json()["cost"], 7);
}

#[test]
fn any_angle_is_proved_and_smoothing_is_not() {
    let open = "S....\n.....\n.....\n....E";
    let exact = maze_with("solve - --any-angle --json", &[], open).json();
    assert_eq!(
        [&exact["optimal"], &exact["cost"], &exact["points"]],
        [&json!(true), &json!(5.0), &json!([[0.5, 0.5], [4.5, 3.5]])]
    );
    let smoothed = maze_with("solve - --smooth", &[], open).out;
    assert!(
        smoothed.contains("Smoothed: 1 straight line to the exit at (4, 3), cost 5: checked, but not proved shortest.")
    );
    assert_eq!(maze("solve no-way-out.txt --any-angle").status, 1);
    assert!(maze_with("sight -", &[], "E.S.#E").out.starts_with("E*S.#E"));
    let seen = maze_with("sight - --json", &[], "E.S#E").json();
    assert_eq!([&seen["visible"], &seen["hidden"]], [&json!([[0.5, 0.5]]), &json!([[4.5, 0.5]])]);
}

#[test]
fn a_click_on_a_wall_leads_beside_it() {
    let run = maze_with("solve - --toward 4,0 --json", &[], "S..##E");
    assert_eq!(run.json()["path"], json!([[0, 0], [1, 0], [2, 0]]));
    assert!(maze_with("solve - --toward 4,0", &[], "S..##E").out.starts_with("S*E#X."));
    assert!(run.err.contains("(4, 0) cannot be reached"));
    assert_eq!(maze_with("solve - --toward 3,1 --json", &[], ".999\nS###\n....").json()["cost"], 4);
}

#[test]
fn fields_and_regions_are_listed_and_drawn() {
    let field = maze_with("field - --json", &[], "E2.#.").json();
    assert_eq!(
        [&field["distances"], &field["moves"]],
        [&json!([[0, 1, 3, null, null]]), &json!([[null, "west", "west", null, null]])]
    );
    assert!(maze_with("field -", &[], "E2.#.").out.starts_with("E←←#."));
    assert_eq!(maze_with("regions - --json", &[], "..#.").json()["labels"], json!([[0, 0, null, 1]]));
    for command in [
        "sight",
        "solve --toward 3,0",
        "field",
        "regions --size 2",
        "solve --any-angle",
        "solve --size 2 --smooth --set 1,1=0.5",
    ] {
        roxmltree::Document::parse(&maze_with(&format!("{command} - --svg -"), &[], GAP).out).unwrap();
    }
}

#[test]
fn a_dynamic_scenario_finds_its_patches_and_is_told_from_a_fixed_one() {
    let report = maze("scen gate.scen --json").json();
    assert_eq!(
        [&report["queries"], &report["mismatches"], &report["lengths"][1]],
        [&json!(3), &json!(0), &json!(null)]
    );
    assert!(maze("scen yard.map gate.scen").err.contains("give it alone"));
    assert!(maze("scen yard.map").err.contains("this is a map"));
    assert!(maze("scen yard.map.scen").err.contains("give the map's file before it"));
}
