//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(PROGRAM, &[("--time-limit 60", "--first")]);
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}
