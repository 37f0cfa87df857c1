//! The `maze` executable.

mod others;
mod solve;

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

/// What a run left behind.
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }
}

/// Runs in the fixtures' folder. `arguments` are split at spaces, and `files` follow them whole.
fn maze_with(arguments: &str, files: &[&Path], input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/maze")).env_remove("CLICOLOR_FORCE");
    let output = command.args(arguments.split_whitespace()).args(files).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn maze(arguments: &str) -> Run {
    maze_with(arguments, &[], "")
}
