//! In a real terminal.

use harness::Desk;
use harness::terminal;

use crate::PROGRAM;

#[test]
fn ctrl_c_keeps_the_best_season() {
    let desk = Desk::new(PROGRAM);
    let ending = terminal::interrupt(&desk, "solve wishes.toml --time-limit 60 -o season.csv", "Ctrl-C keeps");
    assert_eq!((ending.status, desk.run("check wishes.toml season.csv").status), (Some(0), 0), "{ending:?}");
}
