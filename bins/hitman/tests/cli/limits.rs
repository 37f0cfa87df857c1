//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    desk.expect("generate --width 128 --height 128 -o large.map", 0, "");
    desk.write("staged.txt", desk.json("plan large.map --planner staged").1["plan"].as_str().unwrap());
    harness::limits::walk(
        &desk,
        &[
            "explore large.map --json",
            "plan large.map --json",
            "run large.map --json",
            "compare large.map",
            "compare --generated 60000",
            "tune --maps 200 --threads 1",
            "tune --maps 60000",
            "train -o policy.json --force",
            "check large.map --plan-file staged.txt --json",
        ],
    );
}
