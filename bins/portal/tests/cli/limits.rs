//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    let (_, answer) = desk.json("solve long.txt");
    let check = format!("check long.txt {}", answer["plan"]);
    harness::limits::walk(
        &desk,
        &[
            "solve no-way.txt --algorithm iddfs",
            "compare no-way.txt",
            "generate --moves 150",
            "states long.txt --rule objects=all",
            &check,
        ],
    );
}
