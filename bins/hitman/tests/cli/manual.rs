//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(
        PROGRAM,
        &[
            ("--maps 100 --trials 100", "--maps 1 --trials 2"),
            ("--maps 300 --trials 100", "--maps 2 --trials 2"),
            ("--maps 120000", "--maps 4"),
            ("--generated 20", "--generated 1"),
        ],
    );
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}
