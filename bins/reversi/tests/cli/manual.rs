//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(
        PROGRAM,
        &[
            ("--weights tools/compatibility/stored/reversi/weights-1.bin ", ""),
            ("--games 892100 --depth 6", "--games 10 --depth 1"),
            ("--games 300000 --depth 6", "--games 10 --depth 1"),
            ("--positions 2000 --depth 22", "--positions 5 --depth 4"),
            ("crates/reversi/data/", ""),
            ("--games 1000", "--games 2"),
            ("RELEASE gtp", "reversi gtp"),
            ("--games 400", "--games 4"),
            ("--games 200", "--games 2"),
            ("--games 100", "--games 2"),
            ("time=0.05 time=0.5", "time=0.001 time=0.01 --games 2"),
            ("level=7 level=8", "level=2 level=3"),
            ("gtp:gtp-rhino", "'gtp:reversi gtp --time-limit 0.001'"),
            ("nboard@14:ntest x", "nboard@2:reversi nboard"),
            (" --openings xot-large.txt", ""),
        ],
    );
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}
