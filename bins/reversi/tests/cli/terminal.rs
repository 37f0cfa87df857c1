//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Game};

use crate::PROGRAM;

#[test]
fn play_answers_a_move() {
    let ready = "2.\n>";
    let keys = "f5\n";
    let reply = "3.\n>";
    Game { arguments: "play --level 1", ready, keys, reply, has_colour: true }.drive(&Desk::new(PROGRAM));
}

#[test]
fn gtp_answers_a_line() {
    let ready = "";
    let keys = "name\n";
    let reply = "= Searchlight";
    Game { arguments: "gtp", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn nboard_answers_a_line() {
    let ready = "";
    let keys = "ping 7\n";
    let reply = "pong 7";
    Game { arguments: "nboard", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn ctrl_c_keeps_the_deepest_analysis() {
    let ending = terminal::interrupt(&Desk::new(PROGRAM), "analyse f5 --depth 60", "s depth");
    assert!(ending.status == Some(0) && ending.screen.contains("estimates from depth"), "{ending:?}");
}
