//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Game};

use crate::PROGRAM;

#[test]
fn play_answers_a_move() {
    let (ready, keys, reply) = ("2.\n>", "f5\n", "3.\n>");
    Game { arguments: "play --level 1", ready, keys, reply, has_colour: true }.drive(&Desk::new(PROGRAM));
}

#[test]
fn gtp_answers_a_line() {
    let (ready, keys, reply) = ("", "name\n", "= Searchlight");
    Game { arguments: "gtp", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn nboard_answers_a_line() {
    let (ready, keys, reply) = ("", "ping 7\n", "pong 7");
    Game { arguments: "nboard", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn ctrl_c_keeps_the_deepest_analysis() {
    let ending = terminal::interrupt(&Desk::new(PROGRAM), "analyse f5 --depth 60", "s depth");
    assert!(ending.status == Some(0) && ending.screen.contains("estimates from depth"), "{ending:?}");
}
