//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Game};

use crate::PROGRAM;

#[test]
fn play_scores_a_guess() {
    let (ready, keys, reply) = ("Try 1 of 10", "1234\n", "Try 2 of 10");
    Game { arguments: "play --secret 3618", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn assist_takes_a_score() {
    let (ready, keys, reply) = ("1. blue", "1 1\n", "2. ");
    Game { arguments: "assist", ready, keys, reply, has_colour: false }.drive(&Desk::new(PROGRAM));
}

#[test]
fn ctrl_c_keeps_a_tree() {
    let ending =
        terminal::interrupt(&Desk::new(PROGRAM), "optimal --pegs 3 --colours 13 --repeats --threads 1", "searching");
    assert!(ending.status == Some(0) && ending.screen.contains("but not proved"), "{ending:?}");
}
