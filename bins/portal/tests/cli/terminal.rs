//! In a real terminal.

use harness::Desk;
use harness::terminal::{self, Colours, Game, SMALL, Terminal, USUAL};

use crate::PROGRAM;

#[test]
fn play_answers_the_arrows() {
    let ready = "Reach the portal";
    let keys = "\x1b[B\x1b[C";
    let reply = "2 tilts SE";
    Game { arguments: "play", ready, keys, reply, has_colour: true }.drive(&Desk::new(PROGRAM));
}

#[test]
fn each_frame_replaces_the_last_even_on_a_small_screen() {
    for size in [USUAL, SMALL] {
        let mut terminal = Terminal::start(&Desk::new(PROGRAM), "play", size, Colours::Refused);
        let ending = terminal.wait_for("Reach the portal").press("sesen").wait_for("fewest tilts").press("q").finish();
        assert!(ending.status == Some(0) && ending.screen.matches("tilts").count() == 2, "{}", ending.screen);
    }
}

#[test]
fn the_animation_can_be_skipped() {
    terminal::drive_animation(&Desk::new(PROGRAM), "solve long.txt --animate", "start", "proved shortest");
}

#[test]
fn a_small_screen_keeps_the_monster_in_view() {
    let desk = Desk::new(PROGRAM);
    desk.write("low.txt", format!("P.......\n{}.......M\n", "........\n".repeat(6)));
    let mut terminal = Terminal::start(&desk, "play low.txt", SMALL, Colours::Refused);
    let screen = terminal.wait_for("Enlarge").screen();
    assert!(screen.contains(". . M"), "{screen}");
}
