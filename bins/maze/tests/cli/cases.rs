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
