//! The `maze` executable.

mod cases;
#[cfg(unix)]
mod limits;
mod manual;
#[cfg(unix)]
mod terminal;

mod games;
mod others;
mod solve;

use std::path::Path;

use harness::{Desk, Run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_maze");

/// `arguments` are split at spaces, and `files` follow them whole.
fn maze_with(arguments: &str, files: &[&Path], input: impl Into<Vec<u8>>) -> Run {
    let words = arguments.split_whitespace().map(Path::new).chain(files.iter().copied());
    Desk::finish(Desk::new(PROGRAM).command(words), input)
}

fn maze(arguments: &str) -> Run {
    maze_with(arguments, &[], "")
}
