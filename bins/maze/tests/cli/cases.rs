//! Inputs that invite a wrong result or the loss of a file.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn no_clause_that_may_hold_a_wall_is_passed_over() {
    let desk = Desk::with_cases(PROGRAM);
    for file in ["wall-rule.pl", "wall-list.pl", "wall-include.pl"] {
        desk.expect(&format!("solve {file}"), 2, &format!("{file}: line "));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_lack_of_memory_is_reported() {
    let desk = Desk::new(PROGRAM);
    desk.write(
        "wide.txt",
        format!("S{}\n{}E\n", format!("{}\n.", ".".repeat(3999)).repeat(3998) + &".".repeat(3999), ".".repeat(3999)),
    );
    let run = desk.shell("ulimit -v 150000; maze solve wide.txt --algorithm dijkstra --json");
    assert!(run.status == 3 && run.err.contains("not enough memory") && run.json()["outcome"] == "stopped", "{run:?}");
}

#[test]
fn peoples_own_mazes_are_solved() {
    let desk = Desk::with_cases(PROGRAM);
    for (arguments, steps) in [
        ("num-col.pl", 4),
        ("spaces.txt", 6),
        ("cs50.txt", 6),
        ("goal-g.txt", 5),
        ("pacman.lay", 2),
        ("01.csv --start 0,0 --exit 2,2", 4),
        ("lines.txt", 3),
        ("mouse.txt", 8),
        ("zero-one.txt", 6),
        ("map.pgm --start 0,1 --exit 4,1", 6),
        ("maze.png", 8),
        ("water.map --start 1,0 --exit 3,0", 2),
    ] {
        assert_eq!(desk.json(&format!("solve {arguments}")).1["steps"], steps, "{arguments}");
    }
    desk.expect("solve lines.txt", 0, "#####\n#S**#\n###*#\n#E**#\n#####\n");
    desk.expect("solve lines.txt", 0, "Moves: 1E 1S 1W");
    desk.expect("regions 01.csv", 2, "--cost 1=wall");
}

#[test]
fn a_query_stays_on_land_or_on_water_and_one_on_a_wall_is_passed_over() {
    let desk = Desk::with_cases(PROGRAM);
    let query = |from, to, length| format!("0 water.map 4 1 {from} 0 {to} 0 {length}\n");
    desk.write("more.scen", desk.read("water.map.scen") + &query(0, 1, 1) + &query(0, 0, 0) + &query(9, 1, 8));
    let (status, report) = desk.json("scen water.map more.scen");
    assert_eq!((status, &report["lengths"]), (0, &serde_json::json!([2.0, null, 0.0, null])));
    desk.expect("scen water.map more.scen", 0, "for an end off the map or only one end on water: line 3 and 5");
    desk.write("off.scen", "version 1\n".to_owned() + &query(9, 1, 8));
    desk.expect("scen water.map off.scen", 2, "every query has an end off the map;");
}

#[test]
fn an_exit_across_the_shore_or_off_the_map_is_not_called_a_wall() {
    let desk = Desk::with_cases(PROGRAM);
    desk.expect("solve water.map --start 1,0 --exit 0,0", 2, "the exit (0, 0) is off the water");
    desk.expect("solve water.map --start 0,0 --exit 1,0", 2, "the exit (1, 0) is on water");
    desk.expect("solve water.map --start 1,0 --exit 0,0 --exit 3,0", 0, "2 steps");
    desk.expect("solve water.map --start 1,0 --exit 9,0 --exit 3,0", 2, "the exit (9, 0) is outside");
}

#[test]
fn a_students_plan_is_marked() {
    let desk = Desk::with_cases(PROGRAM);
    desk.write("output.txt", "?- ida(X).\nX = [sud, sud, est, est] .\n");
    desk.expect("check num-col.pl output.txt", 0, "proved shortest");
    let (status, report) = desk.json("check num-col.pl [sud,est]");
    assert_eq!(desk.json("check num-col.pl sud est").1["failed_step"], report["failed_step"]);
    assert_eq!((status, &report["failed_step"], &report["shortest_steps"]), (1, &2.into(), &4.into()));
}
