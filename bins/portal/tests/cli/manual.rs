//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(
        PROGRAM,
        &[
            ("no-way.txt --time-each 30", "no-way.txt --time-each 0.1"),
            ("rival-hinders.txt\n", "rival-hinders.txt; test $? = 1"),
        ],
    );
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}

#[test]
fn the_discussion_has_the_real_figures() {
    harness::docs::check_expansions(PROGRAM);
}
