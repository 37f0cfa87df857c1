//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(
        PROGRAM,
        &[
            ("mastermind compare\n", "mastermind compare --colours 5"),
            ("optimal --threads 1", "optimal --threads 1 --colours 6"),
        ],
    );
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}
