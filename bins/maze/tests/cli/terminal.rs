//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Colours, Terminal, USUAL};

use crate::PROGRAM;

#[test]
fn the_animation_can_be_skipped() {
    terminal::drive_animation(&Desk::new(PROGRAM), "solve --algorithm bfs --animate", "explored", "proved shortest");
}

#[test]
fn ctrl_c_stops_a_search() {
    let desk = Desk::new(PROGRAM);
    desk.run("generate --width 900 --height 900 --terrain -o large.txt");
    let ending = terminal::interrupt(&desk, "solve large.txt --algorithm idastar --diagonal", "searching");
    assert!(ending.status == Some(3) && ending.screen.contains("may still exist"), "{ending:?}");
}

#[test]
fn a_maze_can_be_typed() {
    let mut terminal = Terminal::start(&Desk::new(PROGRAM), "solve -", USUAL, Colours::Refused);
    assert_eq!(terminal.press("S.E\n\x04").wait_for("2 steps").finish().status, Some(0));
}
