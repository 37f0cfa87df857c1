//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Colours, Game, SMALL, Terminal};

use crate::PROGRAM;

#[test]
fn play_draws_tiles() {
    let ready = "Guess 1 of 6";
    let keys = "crane\n";
    let reply = "Guess 2 of 6";
    Game { arguments: "play --answer pouty", ready, keys, reply, has_colour: true }.drive(&Desk::new(PROGRAM));
}

#[test]
fn assist_takes_a_row() {
    let ready = ">";
    let keys = "crane BBBBB\n";
    let reply = "more";
    Game { arguments: "assist --top 1", ready, keys, reply, has_colour: true }.drive(&Desk::new(PROGRAM));
}

#[test]
fn boards_are_never_wrapped() {
    let arguments = "play --answer pouty --answer crane --answer moist";
    let mut terminal = Terminal::start(&Desk::new(PROGRAM), arguments, SMALL, Colours::Refused);
    let screen = terminal.wait_for("Guess 1").press("pouty\n").wait_for("Guess 2").screen();
    assert!(screen.lines().any(|line| line.trim() == "[P][O][U][T][Y]"), "{screen}");
}

#[test]
fn ctrl_c_stops_the_proof_over_all_openers() {
    let ending = terminal::interrupt(&Desk::new(PROGRAM), "optimal", "openers tried");
    assert!(ending.status == Some(0) && ending.screen.contains("but not proved"), "{ending:?}");
}
