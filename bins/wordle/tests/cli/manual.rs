//! What the docs show, and what earlier releases promised.

use crate::PROGRAM;

#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_work() {
    harness::docs::run_commands(
        PROGRAM,
        &[
            ("parallel wordle", "for shard in $(seq 8); do wordle"),
            (
                "{}/8 --journal part-{}.jsonl ::: $(seq 8)",
                "$shard/8 --journal part-$shard.jsonl --answers spanish.txt || exit; done",
            ),
            ("wordle merge", "wordle merge --answers spanish.txt"),
            ("--top 10", "--top 2"),
        ],
    );
}

#[test]
fn released_commands_and_files_keep_working() {
    harness::compatibility::run_commands(PROGRAM);
}
