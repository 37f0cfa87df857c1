//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    desk.write("state.txt", crate::STATE);
    desk.write("many.txt", format!("{}\n", reversi::EXAMPLE).repeat(3000));
    let against_a_program = format!("match level=1 \"nboard@60:'{PROGRAM}' nboard --no-book\" --force -o outside.ggf");
    let with_quick_games = format!("match level=1 \"nboard@1:'{PROGRAM}' nboard\" --games 20000");
    harness::limits::walk(
        &desk,
        &[
            "analyse f5 --depth 50",
            "review --depth 30",
            "coach game.ggf --colour black --depth 30",
            "coach many.txt --colour black --depth 4 --exact 8",
            "solve f5",
            "perft 30",
            "match level=3 level=4 --games 20000",
            "match depth=40,book=none depth=40,book=none",
            &against_a_program,
            &with_quick_games,
            "tournament state.txt white",
            "play --level 10 --colour white --no-book",
            "nboard --no-book < set depth 60\ngo\n",
            "gtp --no-book < genmove black\n",
            "train --depth 1 --passes 100 --force -o w.bin",
            "train --depth 12 --force -o w.bin",
            "selfplay --depth 12 -o s.games",
            "book --depth 40 --force -o b.bin",
        ],
    );
}
