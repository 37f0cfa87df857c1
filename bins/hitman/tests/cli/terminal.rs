//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Colours, Game, Terminal, USUAL};

use crate::PROGRAM;

#[test]
fn exploring_answers_the_arrows() {
    let game = Game { arguments: "play", ready: "Phase 1", keys: "\x1b[C\x1b[A", reply: "Penalty 2", has_colour: true };
    game.drive(&Desk::new(PROGRAM));
}

#[test]
fn the_mission_follows() {
    let game = Game { arguments: "play", ready: "Phase 1", keys: "fr", reply: "Phase 2. Penalty 1", has_colour: true };
    game.drive(&Desk::new(PROGRAM));
}

#[test]
fn hitman_stays_in_view_on_a_map_larger_than_the_screen() {
    let desk = Desk::new(PROGRAM);
    desk.write("wide.map", format!("size 60 40\nstart 0 0 E\n{}", format!("{}\n", ". ".repeat(60)).repeat(40)));
    let mut terminal = Terminal::start(&desk, "play wide.map --mission", USUAL, Colours::Allowed);
    terminal.wait_for("@>").press(&format!("{}l{}", "m".repeat(50), "m".repeat(30))).wait_for("Penalty 81");
    let screen = terminal.press("q").finish().screen;
    assert!(screen.contains("@^") && screen.contains("Enlarge the terminal"), "{screen}");
}

#[test]
fn the_animations_can_be_skipped() {
    let desk = Desk::new(PROGRAM);
    terminal::drive_animation(&desk, "explore --animate", "penalty", "cells right");
    terminal::drive_animation(&desk, "plan --animate", "penalty", "proved cheapest");
}
