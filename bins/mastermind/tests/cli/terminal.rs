//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Game};

use crate::PROGRAM;

#[test]
fn play_scores_a_guess() {
    let ready = "Try 1 of 10";
    let keys = "1234\n";
    let reply = "Try 2 of 10";
    Game { arguments: "play --secret 3618", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn assist_takes_a_score() {
    let ready = "1. blue";
    let keys = "1 1\n";
    let reply = "2. ";
    Game { arguments: "assist", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn ctrl_c_stops_the_proof() {
    let ending = terminal::interrupt(&Desk::new(PROGRAM), "optimal --colours 10", "searching");
    // Whether the quick search finds a tree in its second depends on the machine.
    let verdict = if ending.status == Some(3) { "the search was cancelled" } else { "but not proved" };
    assert!(ending.screen.contains(verdict), "{ending:?}");
}
